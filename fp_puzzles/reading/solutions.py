"""Which full grids are solutions, to be passed over, and not puzzles."""

import re
from collections.abc import Iterable, Iterator

from fp_puzzles.reading.items import Words
from fp_puzzles.reading.records import Puzzle, ReadError, Record

_WORD = re.compile(r"(?<![a-z/])(solution|solved|answer|output|target)", re.IGNORECASE)


def is_named_a_solution(name: str, record: Record) -> bool:
    """Is this a full grid, under a name such as "solution" or "answer"?"""
    return isinstance(record, Puzzle) and record.is_full and _WORD.search(name) is not None


def solves(grid: Record, puzzle: Record) -> bool:
    if not isinstance(grid, Puzzle) or not isinstance(puzzle, Puzzle):
        return False
    if not grid.is_full or puzzle.is_full or len(grid.cells) != len(puzzle.cells):
        return False
    pairs = zip(puzzle.cells, grid.cells, strict=True)
    return all(given in (None, number) for given, number in pairs)


def without_solutions(found: Iterable[Record | Words]) -> Iterator[Record]:
    """Once a title has said "solution", a grid that solves the puzzle before it is passed over."""
    has_been_said = False
    last: Record | None = None
    for each in found:
        if isinstance(each, Words):
            has_been_said = has_been_said or _WORD.search(each.text) is not None
        elif not (has_been_said and last and _may_solve(each, last)):
            last = each
            yield each


def _may_solve(grid: Record, before: Record) -> bool:
    """A puzzle that could not be read still has its solution."""
    if isinstance(before, ReadError):
        return isinstance(grid, Puzzle) and grid.is_full
    return solves(grid, before)
