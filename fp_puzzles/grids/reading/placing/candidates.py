"""Every place where grids could stand on a sheet, and the rules that choose among them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fp_puzzles.grids.grid import Box
from fp_puzzles.grids.reading.cells import SQUARE_SIDES, sides_for
from fp_puzzles.grids.reading.placing.sheet import Sheet
from fp_puzzles.sudoku.tokens import is_cell

_WIDEST_GAP = 3  # In rows, between stacked grids: a title, with an empty row on each side.


class Candidate(NamedTuple):
    """Grids one under another, that start at the rows ``tops``."""

    side: int
    tops: range
    columns: list[int]


def best_candidates(sheet: Sheet, box: Box | None) -> list[Candidate]:
    """A rule drops the candidates that break it, unless they all do."""
    candidates = list(_candidates(sheet, box))
    if len(candidates) <= 1:
        return candidates
    # A sheet of just the size of a grid is always one way to read it.
    exact = [each for each in candidates if _fills_the_sheet(sheet, each)]
    for rule in RULES:
        candidates = [each for each in candidates if rule(sheet, each)] or candidates
    if exact:
        return exact + [each for each in candidates if _rivals(sheet, each, exact[0])]
    return candidates


def _candidates(sheet: Sheet, box: Box | None) -> Iterator[Candidate]:
    """Each covers all of the rows and columns that are needed."""
    columns = sheet.open_columns
    # Here columns are counted among the open ones, since a grid may step over the others.
    first = columns.index(sheet.needed_columns[0])
    last = columns.index(sheet.needed_columns[-1])
    for side in sides_for(box):
        lefts = [left for left in _starts(first, len(columns), side) if last < left + side]
        if not lefts:
            continue
        for tops in _stacks(sheet.needed_rows, len(sheet.rows), side):
            for left in lefts:
                yield Candidate(side, tops, columns[left : left + side])


def _starts(place: int, length: int, side: int) -> range:
    """Where a grid can start, if it is to cover a place and stay on the sheet.

    >>> list(_starts(place=2, length=5, side=4))
    [0, 1]
    """
    return range(max(place - side + 1, 0), min(place, length - side) + 1)


def _stacks(needed: list[int], length: int, side: int) -> list[range]:
    """Each way to cover these rows with the fewest grids, at even steps."""
    stacks = []
    for top in _starts(needed[0], length, side):
        for step in range(side, side + _WIDEST_GAP + 1):
            tops = range(top, needed[-1] + 1, step)
            fits = tops[-1] + side <= length
            if fits and all((y - top) % step < side for y in needed):
                stacks.append(tops)
    fewest = min(map(len, stacks), default=0)
    return [tops for tops in dict.fromkeys(stacks) if len(tops) == fewest]


def covers_no_word(sheet: Sheet, candidate: Candidate) -> bool:
    """Notes stand beside a grid, and not in it."""
    for top in candidate.tops:
        for row in sheet.rows[top : top + candidate.side]:
            is_even = len(row.cells) == sheet.width
            if is_even and not all(is_cell(row.cells[x]) for x in candidate.columns):
                return False
    return True


def suits_its_symbols(sheet: Sheet, candidate: Candidate) -> bool:
    """A 6×6 has six symbols. A grid of a common size may lack one, or have one more by a slip."""
    lacking = candidate.side - sheet.symbol_count
    if candidate.side not in SQUARE_SIDES:
        return lacking == 0
    has_one_slip = lacking == -1 and len(candidate.tops) == 1
    return lacking in (0, 1) or has_one_slip


RULES: list[Callable[[Sheet, Candidate], bool]] = [covers_no_word, suits_its_symbols]


def _fills_the_sheet(sheet: Sheet, candidate: Candidate) -> bool:
    """The sheet has just its size, and that size is a common one."""
    is_a_common_size = candidate.side in SQUARE_SIDES
    return is_a_common_size and candidate.side == len(sheet.rows) == len(sheet.open_columns)


def _rivals(sheet: Sheet, candidate: Candidate, exact: Candidate) -> bool:
    """A smaller grid inside it is another way only if that uses every one of its symbols."""
    return candidate != exact and candidate.side == sheet.symbol_count
