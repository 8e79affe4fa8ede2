"""What a person should look at before awarding the marks. None of it costs any."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from fp_puzzles.compare.checks.solving import growing_searches
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.scheme import TYPES

# Four more blanks give brute force 256 times the boards to try, and a search 3 times the steps.
_BRUTE_GROWTH = 30
_UNSAFE = {"unsafePerformIO", "unsafeDupablePerformIO", "unsafeLocalState"}

_searches = cache(growing_searches)


def source_notes(program: Program, misfits: Sequence[str]) -> Iterator[str]:
    if program.derived:
        yield f"derived instances, not written out: {', '.join(program.derived)}"
    if any(module.uses_templates for module in program.modules):
        yield "uses Template Haskell"
    if any(module.uses_cpp for module in program.modules):
        yield "uses CPP, the C preprocessor"
    for name in sorted({name for each in program.declarations for name in each.uses} & _UNSAFE):
        yield f"uses {name}"
    if misfits:
        missing = len(misfits) > 1 and f"types {', '.join(misfits)} are not"
        yield f"{missing or f'`{TYPES[misfits[0]]}` is not'} as in the assignment"


def is_brute_force(session: Session, part: str) -> bool:
    """Does its effort grow with the number of ways to fill the blanks?"""
    effort: list[int] = []
    for case in _searches().get(part, []):
        work = session.evaluate(f"P'.work (({case.expression}) :: {case.haskell_type})", "Int")
        if not isinstance(work, int):
            return False
        effort.append(work)
    return bool(effort) and effort[1] > _BRUTE_GROWTH * effort[0]
