"""From the cases of an equation to a proof, or to the reason that there is none."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from fp_puzzles.laws.definition.equation import Equation
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.probe.profile import Profile
from fp_puzzles.laws.proof.cases import MOST_CASES, Case, Changed, KeepsState, cases
from fp_puzzles.laws.proof.coverage import require_samples_to_fit
from fp_puzzles.laws.proof.generality import gap_in_shapes, shapes_as_terms
from fp_puzzles.laws.proof.unknown import (
    KeepsStateInside,
    LikeAMapping,
    LikeASequence,
    Looked,
    Obstacle,
)
from fp_puzzles.laws.report.errors import describe, place, source_line
from fp_puzzles.laws.report.text import cut
from fp_puzzles.laws.run.results import Finding

_MOST_CASES_SHOWN = 8

_LOOKED = """A method that looks at a value may treat one value unlike the others.
If it only took apart a pair or the like, have shapes= spell out those parts."""
_RAISED = "Something here cannot take an unknown, even if the method catches the error."
_CHANGED = """The container is changed in place, so the two sides do not start from the same one.
If it only fills a cache, the law may hold, but terms cannot tell a cache from a bug."""
_KEEPS_STATE = """A method changes this, or it is an iterator. So one run cannot speak for all.
If it is only a cache or a log, the law may hold, but terms cannot tell that."""
_KEEPS_STATE_INSIDE = """A function in the result holds an iterator, or changes what it holds.
So a second call may give something else, as when the branches of a traverse share one list."""
_DIFFER = """The sides come to different terms. Either the law is broken, or it holds for a reason
that terms do not show, such as an observe that hides the difference."""
_UNREAD = "A function with optional parameters cannot be read, and is equal only to itself."


def proof_of(profile: Profile, equation: Equation) -> Finding | list[str]:
    """The lines of a proof, which start with the values that it is for; or what is in the way."""
    require_samples_to_fit(profile)
    lines = compare_terms(profile.subject, equation)
    if isinstance(lines, Finding):
        return lines
    if (finding := gap_in_shapes(profile.subject)) is not None:
        return finding
    shapes = " or ".join(map(str, shapes_as_terms(profile.subject)))
    return [f"for any {cut(shapes)}", *lines]


def sides_differ(finding: Finding) -> bool:
    return finding.hint == _DIFFER


def compare_terms(subject: Subject[Any], equation: Equation) -> Finding | list[str]:
    """The term to which both sides come in each case, as lines; or what stands in the way."""
    # Both disguises must pass. Their terms are the same, so the last one's are shown.
    for disguise in LikeASequence, LikeAMapping:
        all_cases = list(islice(cases(subject, equation, disguise), MOST_CASES + 1))
        for case in all_cases:
            if (obstacle := _obstacle(case)) is not None:
                return obstacle
    if len(all_cases) > MOST_CASES:
        return Finding({}, {}, f"There are more than {MOST_CASES:,} cases.")
    return list(_lines(all_cases))


def _obstacle(case: Case) -> Finding | None:
    match case.outcome:
        case Looked() as look:
            where = {"looked at": str(look.term), "at": place(look), "line": source_line(look)}
            return Finding(case.shapes, where, _LOOKED)
        case Obstacle() as obstacle:
            where = {"at": place(obstacle), "line": source_line(obstacle)}
            return Finding(case.shapes, where, str(obstacle))
        case KeepsStateInside():
            return Finding(case.shapes, {}, _KEEPS_STATE_INSIDE)
        case KeepsState(name):
            return Finding(case.shapes, {"changed": name}, _KEEPS_STATE)
        case BaseException() as error:
            return Finding(case.shapes, {"raised": describe(error), "at": place(error)}, _RAISED)
        case Changed(name, after):
            return Finding(case.shapes, {f"{name}, after": str(after)}, _CHANGED)
        case left, right if left != right:
            finding = Finding(case.shapes, {"left": str(left), "right": str(right)}, _DIFFER)
            return finding.noting(_UNREAD) if "<function" in f"{left}{right}" else finding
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
