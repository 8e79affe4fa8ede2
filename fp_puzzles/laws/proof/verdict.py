"""From the cases of an equation to a proof, or to the reason that there is none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from fp_puzzles.laws.definition.equation import Equation
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.proof.cases import Case, Changed, cases
from fp_puzzles.laws.proof.unknown import LikeAMapping, LikeASequence, Looked
from fp_puzzles.laws.report.errors import describe, place, source_line
from fp_puzzles.laws.report.text import cut
from fp_puzzles.laws.run.results import Finding

_MOST_CASES = 1_000
_MOST_CASES_SHOWN = 8

_LOOKED = """A method that looks at a value may treat one value unlike the others.
If it only took apart a pair or the like, have shapes= spell out those parts."""
_RAISED = "Something here cannot take an unknown, even if the method catches the error."
_CHANGED = "A method must not change its container."
_DIFFER = """The sides come to different terms. Either the law is broken, or it holds for a reason
that terms do not show, such as an observe that hides the difference.
A function with optional parameters cannot be read, and is equal only to itself."""


def compare_terms(subject: Subject[Any], equation: Equation) -> Finding | list[str]:
    """The term to which both sides come in each case, as lines; or what stands in the way."""
    for disguise in LikeASequence, LikeAMapping:
        all_cases = list(islice(cases(subject, equation, disguise), _MOST_CASES + 1))
        for case in all_cases:
            if (obstacle := _obstacle(case)) is not None:
                return obstacle
    if len(all_cases) > _MOST_CASES:
        return Finding({}, {}, f"There are more than {_MOST_CASES:,} cases.")
    return list(_lines(all_cases))


def _obstacle(case: Case) -> Finding | None:
    match case.outcome:
        case Looked() as look:
            where = {"looked at": str(look.term), "at": place(look), "line": source_line(look)}
            return Finding(case.shapes, where, _LOOKED)
        case BaseException() as error:
            return Finding(case.shapes, {"raised": describe(error), "at": place(error)}, _RAISED)
        case Changed(name, after):
            return Finding(case.shapes, {f"{name}, after": str(after)}, _CHANGED)
        case left, right if left != right:
            return Finding(case.shapes, {"left": str(left), "right": str(right)}, _DIFFER)
        case _:
            return None


def _lines(all_cases: Sequence[Case]) -> Iterator[str]:
    for case in all_cases[:_MOST_CASES_SHOWN]:
        assert isinstance(case.outcome, tuple)
        both = f"both sides: {cut(str(case.outcome[0]))}"
        if len(all_cases) == 1:
            yield both
        else:
            shapes = " and ".join(f"{name} = {shape}" for name, shape in case.shapes.items())
            yield f"if {cut(shapes)},"
            yield f"  {both}"
    if len(all_cases) > _MOST_CASES_SHOWN:
        yield f"and so on, for all {len(all_cases):,} cases"
