"""The sizes of grids, and questions about a line's cells that several steps ask."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import TypeAlias

from fp_puzzles.grids.grid import SYMBOLS, USUAL_BOX, Box
from fp_puzzles.sudoku.tokens import NO_GIVEN, is_cell

Cells: TypeAlias = Sequence[str]
"""A string, if each cell is one character; or else a list, which may have words in it too."""

SIDES = sorted(USUAL_BOX)
SMALLEST_SIDE, USUAL_SIDE, LARGEST_SIDE = 4, 9, 25
SQUARE_SIDES = (4, 9, 16, 25)  # Those with square boxes, which nearly all real puzzles have.

SIZES = [side * side for side in SIDES]
SMALLEST_SIZE, SIX_BY_SIX, USUAL_SIZE = 16, 36, 81
_LONGEST_LABEL = 3

SHORTEST_ROW = SMALLEST_SIDE - 1  # It has lost a cell, and must still be reported.
LONGEST_ROW = LARGEST_SIDE + 5  # It has labels and notes beside it.
SLIP = 2  # A line that is this near to a puzzle's size was meant as one.
SHORTEST_PUZZLE, LONGEST_SMALL_PUZZLE = SMALLEST_SIZE - SLIP, SMALLEST_SIZE + SLIP

LETTERS = ascii_uppercase[:LARGEST_SIDE]
SMALL_CELLS = NO_GIVEN | set("1234")
DIGIT_CELLS = NO_GIVEN | set("123456789")


def sides_for(box: Box | None) -> list[int]:
    """The sides that a grid may have, given what the user has said of its boxes."""
    return [box[0] * box[1]] if box else SIDES


def filled(cells: Cells) -> list[str]:
    """The cells that have something in them, without the words."""
    return [cell for cell in cells if cell and is_cell(cell)]


def symbols_in(lines: Iterable[Cells]) -> set[str]:
    """The different givens in some rows or columns."""
    fields: set[str] = set()
    for cells in lines:
        fields.update(cells)
    return set(filter(is_cell, fields - NO_GIVEN))


def without_end_words(cells: Cells) -> Cells:
    """The cells from the first to the last.

    >>> without_end_words(["Monday", "4", "oops", "", "3", "hard"])
    ['4', 'oops', '', '3']
    """
    start, end = 0, len(cells)
    while start < end and not is_cell(cells[start]):
        start += 1
    while start < end and not is_cell(cells[end - 1]):
        end -= 1
    return cells[start:end]


def repeats_a_symbol(cells: Cells) -> bool:
    """A whole puzzle nearly always does, and one row of a grid never should."""
    givens = set(cells) - NO_GIVEN
    return any(cells.count(given) > 1 and is_cell(given) for given in givens)


def counts_up(cells: Cells) -> bool:
    """Are these labels, with no gap? Words and empty fields at the ends do not matter.

    >>> counts_up(["", "0", "1", "2", "3"]), counts_up("ABCD"), counts_up("1243")
    (True, True, False)
    """
    places = [place for place, cell in enumerate(cells) if cell and _may_be_a_label(cell)]
    if len(places) < SMALLEST_SIDE:
        return False
    labels = [cell.upper() for cell in cells[places[0] : places[-1] + 1]]
    if labels[0] not in ("0", "1", "A"):
        return False
    count = len(labels)
    from_zero = [str(number) for number in range(count)]
    from_one = [str(number + 1) for number in range(count)]
    return labels in (from_zero, from_one, list(LETTERS[:count]), list(SYMBOLS[:count]))


def are_row_labels(column: Sequence[str]) -> bool:
    """Do they count up, once for each grid?

    >>> are_row_labels("12341234"), are_row_labels("12345123")
    (True, False)
    """
    of_one_grid = list(dict.fromkeys(column))
    if not all(of_one_grid) or not counts_up(of_one_grid):
        return False
    return list(column) == of_one_grid * (len(column) // len(of_one_grid))


def _may_be_a_label(cell: str) -> bool:
    """Is it a cell, or a number that could count the 625 cells of the largest grid?"""
    return is_cell(cell) or (cell.isdecimal() and len(cell) == _LONGEST_LABEL)
