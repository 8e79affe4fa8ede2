"""Run one check: find how much of it is right, and shrink and explain the first case that fails."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from fp_puzzles.compare.checks.cases import Case, Check, Right, Verdict, Wrong
from fp_puzzles.compare.ghc.session import Fault, Session
from fp_puzzles.compare.marking.faults import explain
from fp_puzzles.compare.reports.report import Result
from fp_puzzles.compare.scheme import INSTANCES
from fp_puzzles.sudoku import show

MAY_BE_SLOW = "it is right wherever it answers in time, so it may only be slow; try --timeout"

_SHORT_ANSWER = 200  # Characters: a board or two.
_MOST_FOR_A_SMALL_CASE = 1_000_000_000  # Bytes allocated.
_MOST_TRIES = 200  # While shrinking. A count, not a time, so that reports do not vary.
_ENOUGH_TO_TELL = 5  # Different right answers, before one answer to them all is called a constant.
_MOST_LIMITS = 3  # A check stops when so many cases run out of time or memory. The rest are wrong.
_NO_END = ("limit", "loop")
_IN_OUR_WORDS = {
    "compile": "does not compile",
    "throw": "throws an exception",
    "limit": "breaks a limit, so the call may never end",
    "loop": "never returns",
}


@dataclass(frozen=True)
class Answer:
    """What the submission made of one case. ``outcome`` is a value or a ``Fault``."""

    case: Case
    outcome: object
    verdict: Verdict

    @property
    def is_wrong(self) -> bool:
        return isinstance(self.verdict, Wrong)

    @property
    def kind(self) -> str:
        return self.outcome.kind if isinstance(self.outcome, Fault) else "value"

    @property
    def is_late(self) -> bool:
        return isinstance(self.outcome, Fault) and "time limit" in self.outcome.message


ShowFailure: TypeAlias = Callable[[Result, Answer], Result]
"""Puts a failure's cause and details in a result: ``showing``, or ``withholding``."""


def first_failure(session: Session, check: Check) -> Answer | None:
    answers = (_ask(session, case) for case in check.cases)
    return next((answer for answer in answers if answer.is_wrong), None)


def soon_loops(session: Session, check: Check) -> Answer | None:
    """The first of its small cases that shows no sign of ending, if there is one."""
    small = [case for case in check.cases if len(case.expected) < _SHORT_ANSWER]
    answers = (_ask(session, replace(case, most_bytes=_MOST_FOR_A_SMALL_CASE)) for case in small)
    return next((answer for answer in answers if answer.kind == "loop"), None)


def first_answer(session: Session, check: Check) -> Answer:
    return _ask(session, check.cases[0])


def run_check(session: Session, check: Check, show_failure: ShowFailure) -> Result:
    answers = list(_ask_each(session, check))
    result = _scored(check, answers)
    failures = [answer for answer in answers if answer.is_wrong]
    if not failures:
        return result

    failure = _shrink(session, failures[0])
    result = show_failure(result, failure)
    if failure.kind == "value" and (mistake := _mistake_behind(answers)):
        return replace(result, cause=mistake)
    if result.credit and all(failure.is_late for failure in failures):
        return replace(result, notes=[MAY_BE_SLOW])
    return result


def is_constant(session: Session, checks: Sequence[Check]) -> bool:
    """Do all of their cases get one answer? An empty list does not count: that is said already."""
    cases = [case for check in checks for case in check.cases]
    if len({case.expected for case in cases}) < _ENOUGH_TO_TELL:
        return False
    outcomes = (_ask(session, case, _brief_timeout(session)).outcome for case in cases)
    first = next(outcomes)
    if isinstance(first, Fault) or first == []:
        return False
    return all(outcome == first for outcome in outcomes)


def _ask(session: Session, case: Case, seconds: float | None = None) -> Answer:
    outcome = session.evaluate(case.expression, case.haskell_type, seconds, case.most_bytes)
    verdict = Wrong() if isinstance(outcome, Fault) else case.judge(outcome)
    if isinstance(verdict, Wrong) and case.left_open:
        verdict = Right([case.left_open])
    return Answer(case, outcome, verdict)


def _ask_each(session: Session, check: Check) -> Iterator[Answer]:
    """Until more answers would show nothing, or take too long."""
    limits = 0
    for case in check.cases:
        answer = _ask(session, case, _brief_timeout(session) if limits else None)
        yield answer
        if not answer.is_wrong or answer.kind == "value":
            continue
        limits += answer.kind == "limit"
        if limits == _MOST_LIMITS or answer.kind == "compile":
            return
        if check.part in INSTANCES:  # It is right or wrong as a whole.
            return


def _brief_timeout(session: Session) -> float:
    """The time for an input whose outcome matters less: a tenth of the usual, or one second."""
    return min(session.settings.timeout, max(1, session.settings.timeout / 10))


def _scored(check: Check, answers: Sequence[Answer]) -> Result:
    """A case is idle if doing nothing gets it right. It earns nothing, but counts if wrong."""
    not_asked = check.cases[len(answers) :]
    credit, counted = 0.0, sum(not case.left_open for case in not_asked)
    differences: list[str] = []
    arrangements: list[str] = []
    for answer in answers:
        case = answer.case
        match answer.verdict:
            case Right() as right:
                differences += right.differences
                arrangements += right.arrangements
                if not case.left_open and not case.is_idle:
                    credit, counted = credit + 1, counted + 1
            case Wrong() as wrong:
                credit += 0 if case.is_idle else wrong.credit
                counted += 1
    result = Result(check.part, check.name, "pass", credit, counted)
    return replace(result, differences=differences, arrangements=arrangements)


def _mistake_behind(answers: Sequence[Answer]) -> str | None:
    """The one known mistake that would give every one of these answers, if there is just one."""
    answers = [answer for answer in answers if not answer.case.left_open]
    if any(answer.kind != "value" for answer in answers):
        return None
    suspects: set[str] | None = None
    for answer in answers:
        if answer.case.mistakes is None:
            if answer.is_wrong:
                return None
            continue
        fitting = set(answer.case.mistakes(answer.outcome))
        suspects = fitting if suspects is None else suspects & fitting
    return suspects.pop() if suspects and len(suspects) == 1 else None


def _shrink(session: Session, failure: Answer) -> Answer:
    """Move to a smaller case that fails in the same way, for as long as there is one."""
    if failure.kind in ("limit", "compile"):
        return failure  # Each try would cost the whole limit again, or show nothing new.
    candidates = iter(failure.case.smaller())
    for _ in range(_MOST_TRIES):
        if (case := next(candidates, None)) is None:
            break
        answer = _ask(session, case, _brief_timeout(session))
        if answer.kind == "limit":
            break
        if _fails_alike(answer, failure):
            failure, candidates = answer, iter(case.smaller())
    return failure


def _fails_alike(smaller: Answer, larger: Answer) -> bool:
    """A smaller case is no better if it shows less, or shows something else."""
    match smaller.verdict, larger.verdict:
        case Wrong(cause), Wrong(larger_cause) if smaller.kind == larger.kind:
            return larger_cause in (cause, Wrong().cause)
        case _:
            return False


def showing(
    session: Session, wrong_types: Sequence[str], result: Result, failure: Answer
) -> Result:
    case, outcome, verdict = failure.case, failure.outcome, failure.verdict
    assert isinstance(verdict, Wrong)
    if isinstance(outcome, Fault):
        cause, actual = explain(session, outcome, result.part, wrong_types)
    else:
        cause, actual = verdict.cause, show(outcome)
    if case.method and failure.kind in _NO_END:
        cause = f"has a method, {case.method}, that {cause}"
    return replace(
        result,
        status="error" if failure.kind in _NO_END else "fail",
        cause=cause,
        input=case.expression,
        board=case.board,
        expected=verdict.expected or case.expected,
        actual=actual,
        notes=verdict.notes,
        has_value=failure.kind == "value",
    )


def withholding(result: Result, failure: Answer) -> Result:
    """The input and the kind of failure, with nothing that the submission gave or said."""
    assert isinstance(failure.verdict, Wrong)
    return replace(
        result,
        status="error" if failure.kind in _NO_END else "fail",
        cause=_IN_OUR_WORDS.get(failure.kind, failure.verdict.cause),
        input=failure.case.expression,
        board=failure.case.board,
        expected=failure.verdict.expected or failure.case.expected,
    )


def gives_the_same(session: Session, answer: Answer) -> bool:
    again = _ask(session, answer.case, _brief_timeout(session))
    return again.outcome == answer.outcome or (again.is_late and answer.is_late)
