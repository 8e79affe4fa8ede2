"""Which full grids are solutions, to be passed over, and not puzzles."""

import re
from collections.abc import Iterable, Iterator

from fp_puzzles.reading.items import Words
from fp_puzzles.reading.records import Puzzle, ReadError, Record

# In a title, any of the words counts. In a name, "Target practice" must not.
_WORD = re.compile(r"(?<![a-z/])(solution|solved|answer|output|target)", re.IGNORECASE)
_NAME = re.compile(r"(?<![a-z/])(solution|solved|(answers?|output|target)[\W\d_]*$)", re.IGNORECASE)


def says_solution(text: str) -> bool:
    return _WORD.search(text) is not None


def is_named_a_solution(name: str, record: Record) -> bool:
    """Is this a full grid, under a name such as "solution" or "answer"?"""
    return isinstance(record, Puzzle) and record.is_full and _NAME.search(name) is not None


def solves(grid: Record, puzzle: Record) -> bool:
    if not isinstance(grid, Puzzle) or not isinstance(puzzle, Puzzle):
        return False
    if not grid.is_full or puzzle.is_full or len(grid.cells) != len(puzzle.cells):
        return False
    pairs = zip(puzzle.cells, grid.cells, strict=True)
    return all(given in (None, number) for given, number in pairs)


def without_solutions(found: Iterable[Record | Words]) -> Iterator[Record]:
    """Once a title has said "solution", a grid that solves the puzzle before it is passed over.

    If that puzzle could not be read, a full grid right under such a title is passed over too.
    """
    has_been_said = False
    title = ""
    last: Record | None = None
    for each in found:
        if isinstance(each, Words):
            title = each.text
            has_been_said = has_been_said or says_solution(title)
            continue
        if isinstance(last, ReadError):
            is_a_solution = is_named_a_solution(title, each)
        else:
            is_a_solution = has_been_said and last is not None and solves(each, last)
        title = ""
        if not is_a_solution:
            last = each
            yield each
