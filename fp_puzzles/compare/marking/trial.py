"""Run one check: find how much of it is right, and shrink the first case that fails."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fp_puzzles.compare.checks.cases import Case, Check, Right, Wrong
from fp_puzzles.compare.ghc.session import Fault, Session
from fp_puzzles.compare.marking.causes import explain
from fp_puzzles.compare.reports.report import Result
from fp_puzzles.compare.scheme import INSTANCES
from fp_puzzles.sudoku import show

MAY_BE_SLOW = "it is right wherever it answers in time, so it may only be slow; try --timeout"

_MOST_TRIES = 200  # While shrinking. A count, not a time, so that reports do not vary.
_MOST_LIMITS = 3  # That one check may break, before its other cases count as wrong.


@dataclass(frozen=True)
class _Failure:
    case: Case
    outcome: object
    verdict: Wrong

    @property
    def kind(self) -> str:
        return self.outcome.kind if isinstance(self.outcome, Fault) else "value"

    @property
    def is_late(self) -> bool:
        return isinstance(self.outcome, Fault) and "time limit" in self.outcome.message


def brief_timeout(session: Session) -> float:
    """The time for an input whose outcome matters less: a tenth of the usual, but a second."""
    return min(session.settings.timeout, max(1, session.settings.timeout / 10))


def first_failure(session: Session, check: Check) -> object:
    """Something that is equal for two programs if they first fail alike, or else ``None``."""
    tried = (_try(session, case) for case in check.cases)
    return next((each for each in tried if isinstance(each, _Failure)), None)


def run_check(session: Session, check: Check, misfits: Sequence[str]) -> Result:
    """A case that an idle function gets right earns nothing, but counts if it is wrong."""
    tried = list(_try_each(session, check))
    credit, counted = 0.0, 0
    for n, case in enumerate(check.cases):
        outcome = tried[n] if n < len(tried) else None
        if case.left_open or (case.is_idle and isinstance(outcome, Right)):
            continue
        counted += 1
        if outcome and not case.is_idle:
            credit += 1 if isinstance(outcome, Right) else outcome.verdict.credit
    found = [text for each in tried if isinstance(each, Right) for text in each.differences]
    result = Result(check.part, check.name, "pass", credit, counted, differences=found)
    failures = [each for each in tried if isinstance(each, _Failure)]
    if not failures:
        return result
    result = _failed(session, result, _shrink(session, failures[0]), misfits)
    if credit and all(each.is_late for each in failures):
        return replace(result, notes=[MAY_BE_SLOW])
    return result


def _try_each(session: Session, check: Check) -> Iterator[Right | _Failure]:
    limits = 0
    for case in check.cases:
        yield (tried := _try(session, case, brief_timeout(session) if limits else None))
        if isinstance(tried, _Failure):
            limits += tried.kind == "limit"
            if limits == _MOST_LIMITS or tried.kind == "compile" or check.part in INSTANCES:
                return  # An instance is right or wrong as a whole.


def _try(session: Session, case: Case, seconds: float | None = None) -> Right | _Failure:
    outcome = session.evaluate(case.expression, case.haskell_type, seconds)
    verdict = Wrong() if isinstance(outcome, Fault) else case.judge(outcome)
    if isinstance(verdict, Right):
        return verdict
    return Right([case.left_open]) if case.left_open else _Failure(case, outcome, verdict)


def _shrink(session: Session, failure: _Failure) -> _Failure:
    """Move to a smaller case that fails in the same way, for as long as there is one."""
    if failure.kind in ("limit", "compile"):
        return failure  # Each try would cost the whole limit again, or show nothing new.
    candidates = iter(failure.case.smaller())
    for _ in range(_MOST_TRIES):
        if (case := next(candidates, None)) is None:
            break
        if isinstance(tried := _try(session, case, brief_timeout(session)), _Failure):
            if tried.kind == "limit":
                break
            if tried.kind == failure.kind and _shows_as_much(tried.verdict, failure.verdict):
                failure, candidates = tried, iter(case.smaller())
    return failure


def _shows_as_much(smaller: Wrong, larger: Wrong) -> bool:
    """A smaller case is no better if it hides a known mistake, or looks like another."""
    return larger.cause in (smaller.cause, Wrong().cause)


def _failed(session: Session, result: Result, failure: _Failure, misfits: Sequence[str]) -> Result:
    case, outcome, verdict = failure.case, failure.outcome, failure.verdict
    if isinstance(outcome, Fault):
        cause, actual = explain(session, outcome, result.part, misfits)
    else:
        cause, actual = verdict.cause, show(outcome)
    return replace(
        result,
        status="error" if failure.kind == "limit" else "fail",
        cause=cause,
        input=case.expression,
        board=case.board,
        expected=case.expected,
        actual=actual,
        notes=verdict.notes,
        has_value=failure.kind == "value",
    )
