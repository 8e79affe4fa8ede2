"""Run one check, and shrink what fails."""

from __future__ import annotations

import re
from dataclasses import dataclass

from fp_puzzles.compare.cases import Case, Check, Right, Wrong
from fp_puzzles.compare.repair import not_written, unwritten
from fp_puzzles.compare.report import Result
from fp_puzzles.compare.session import Fault, Session
from fp_puzzles.sudoku import show

_MOST_TRIES = 300  # While shrinking. A count, not a time, so that reports do not vary.


@dataclass(frozen=True)
class _Failure:
    case: Case
    outcome: object
    verdict: Wrong

    @property
    def kind(self) -> str:
        return self.outcome.kind if isinstance(self.outcome, Fault) else "value"


def run_check(session: Session, check: Check) -> Result:
    """Try each case in turn, up to the first that fails."""
    differences: list[str] = []
    for case in check.cases:
        tried = _try(session, case)
        if isinstance(tried, _Failure):
            return _describe(check, _shrink(session, tried))
        differences += tried.differences
    return Result(check.part, check.name, "pass", earned=True, differences=differences)


def _try(session: Session, case: Case) -> Right | _Failure:
    outcome = session.evaluate(case.expression, case.haskell_type)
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
        if isinstance(tried := _try(session, case), _Failure):
            if tried.kind == "limit":
                break
            if tried.kind == failure.kind:
                failure, candidates = tried, iter(case.smaller())
    return failure


def _describe(check: Check, failure: _Failure) -> Result:
    case, outcome = failure.case, failure.outcome
    return Result(
        check.part,
        check.name,
        "error" if failure.kind == "limit" else "fail",
        input=case.expression,
        drawing=case.drawing,
        expected=case.expected,
        actual=_explain(outcome) if isinstance(outcome, Fault) else show(outcome),
        notes=failure.verdict.notes,
        comparable=failure.kind == "value" and not failure.verdict.notes,
    )


def _explain(fault: Fault) -> str:
    match fault.kind:
        case "compile":
            missing = unwritten(fault.message)
            return not_written(missing[0]) if missing else f"does not compile: {fault.message}"
        case "throw":
            stub = re.fullmatch(not_written(r"[\w' ]+"), fault.message)
            return fault.message if stub else f"exception: {fault.message}"
        case "limit":
            return fault.message
