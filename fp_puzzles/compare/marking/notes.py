"""What a person should look at before awarding the marks. None of it costs any."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from fp_puzzles.compare.checks.cases import Right
from fp_puzzles.compare.checks.solving import growing_searches
from fp_puzzles.compare.ghc.session import Fault, Session
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.reports.report import NOT_WRITTEN, Report
from fp_puzzles.compare.scheme import TYPES

# Four more blanks give brute force 256 times the boards to try, and a search 3 times the steps.
_BRUTE_GROWTH = 30
_UNSAFE = {"unsafePerformIO", "unsafeDupablePerformIO", "unsafeLocalState"}

_searches = cache(growing_searches)


def source_notes(program: Program, wrong_types: Sequence[str]) -> Iterator[str]:
    if program.derived:
        yield f"derived instances, not written out: {', '.join(program.derived)}"
    if any(module.uses_templates for module in program.modules):
        yield "uses Template Haskell"
    if any(module.uses_cpp for module in program.modules):
        yield "uses CPP, the C preprocessor"
    for name in sorted({name for each in program.declarations for name in each.uses} & _UNSAFE):
        yield f"uses {name}"
    if len(wrong_types) == 1:
        yield f"`{TYPES[wrong_types[0]]}` is not as in the assignment"
    elif wrong_types:
        yield f"types {', '.join(wrong_types)} are not as in the assignment"


def notes_on_zeros(report: Report) -> Iterator[str]:
    """One wrong sign can fail every input, so a zero says little of how much is right."""
    for item in report.weights:
        failures = [result for result in report.results_for(item) if not result.earned]
        is_written = any(result.cause != NOT_WRITTEN for result in failures)
        if is_written and report.marks_in_scheme(item) == 0:
            yield f"{item} is written but earns nothing: look at it, as one slip can do that"


def is_brute_force(session: Session, part: str) -> bool:
    """Is it right on two puzzles, with an effort that grows with the ways to fill their blanks?"""
    efforts: list[int] = []
    for case in _searches().get(part, []):
        answer = session.evaluate(case.expression, case.haskell_type)
        if isinstance(answer, Fault) or not isinstance(case.judge(answer), Right):
            return False
        effort = session.evaluate(f"P'.work (({case.expression}) :: {case.haskell_type})", "Int")
        if not isinstance(effort, int):
            return False
        efforts.append(effort)
    return bool(efforts) and efforts[1] > _BRUTE_GROWTH * efforts[0]
