"""From the cells of one grid to a puzzle, or to the first cell that is wrong."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from math import isqrt
from operator import itemgetter

from fp_puzzles.grids.grid import BOXES, SYMBOLS, USUAL_BOX, Box, Grid
from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    LETTERS,
    SLIP,
    SQUARE_SIDES,
    USUAL_SIDE,
    Cells,
    sides_for,
    without_end_words,
)
from fp_puzzles.grids.reading.items import Plain, Written
from fp_puzzles.grids.reading.records import Puzzle, ReadError, Record
from fp_puzzles.grids.search import find_clash
from fp_puzzles.sudoku.tokens import BLANKS, NO_GIVEN, ZERO_IS_UNCLEAR, could_count_from_zero

TOO_LARGE = f"the largest puzzle is {LARGEST_SIDE}×{LARGEST_SIDE}"
LOST_ZEROS = "if it has lost its leading zeros, save it as text"

_FROM_ZERO = "0" + SYMBOLS
_LONGEST_LONE_ROW = 12  # A 12×12's. A longer line is more often a 4×4 that has lost cells.
_LONGEST_QUOTE = 40  # Characters of a bad cell that an error shows.


def from_line(line: Written, box: Box | None) -> Record:
    """The puzzle that is all on one line."""
    if isinstance(line, Plain) and box is None:
        numbers = itemgetter(*line.cells)(meanings("123456789"))
        return Puzzle(line.line, Grid((3, 3), numbers), box_assumed=False)

    sizes = [side * side for side in sides_for(box)]
    if len(line.cells) not in sizes:
        line = Written(line.line, line.form, without_end_words(line.cells))
    count = len(line.cells)
    if count in sizes:
        return from_rows([line], box)
    if count <= _LONGEST_LONE_ROW:
        return line.fault(f"a row of {count} cells, with no others to make a puzzle")
    if count >= (LARGEST_SIDE + 1) ** 2 - SLIP:
        return line.fault(f"{count:,} cells, but {TOO_LARGE}")
    side = isqrt(min(sizes, key=lambda size: abs(size - count)))
    cause = f"{count:,} cells, where a {side}×{side} puzzle has {side * side}"
    if count < side * side and _is_a_number(line.cells):
        cause += f"; {LOST_ZEROS}"
    return line.fault(cause)


def _is_a_number(cells: Cells) -> bool:
    """As a program would write one, with no leading zero."""
    return isinstance(cells, str) and cells.isdecimal() and not cells.startswith("0")


def from_rows(rows: Sequence[Written], box: Box | None, columns: Sequence[int] = ()) -> Record:
    """The puzzle in rows of the right length, whose cells stood in these ``columns``."""
    cells = rows[0].cells if len(rows) == 1 else [*chain.from_iterable(row.cells for row in rows)]
    side = isqrt(len(cells))
    symbols = _symbols(cells, side)
    if symbols is None:
        return rows[0].fault(ZERO_IS_UNCLEAR)

    numbers = meanings(symbols[:side])
    if bad := set(cells).difference(numbers):
        good = f"a {side}×{side} puzzle has a blank, or {symbols[0]} to {symbols[side - 1]}"
        row, column, cell = _first(bad, rows, columns)
        return row.fault(f"cell {column} is {cell[:_LONGEST_QUOTE]!r}; {good}")
    if _has_lost_a_cell(cells, numbers, side):
        row, column, _ = _first({""}, rows, columns)
        return row.fault(f"cell {column} is empty, where other blanks have a mark")

    known_box = box or _box_shown(rows, side)
    grid = Grid(known_box or USUAL_BOX[side], itemgetter(*cells)(numbers), symbols)
    return Puzzle(rows[0].line, grid, box_assumed=known_box is None)


def is_sound(cells: Cells) -> bool:
    """Are these a whole puzzle, with no clash? That helps to choose between two readings."""
    record = from_line(Written(0, "", cells), None)
    return not isinstance(record, ReadError) and find_clash(record.grid) is None


@cache
def meanings(symbols: str) -> dict[str, int | None]:
    """Every spelling of a blank and of each number: in either case, or in decimal."""
    numbers: dict[str, int | None] = dict.fromkeys(NO_GIVEN)
    for number, symbol in enumerate(symbols, start=1):
        decimal = f"{int(symbol, 36):02}" if symbols[0].isdigit() else symbol
        numbers |= dict.fromkeys([symbol, symbol.lower(), decimal], number)
    return numbers


def _symbols(cells: Cells, side: int) -> str | None:
    """A grid larger than 9×9 counts from 1, from 0 or from A. ``None`` if it is unclear which."""
    if side <= USUAL_SIDE:
        return None if could_count_from_zero(cells, side) else SYMBOLS

    used = {cell.upper() for cell in set(cells)}
    has_letters = not used.isdisjoint(LETTERS.replace("X", ""))
    has_digits = any(cell.strip("0").isdigit() for cell in used)
    if has_letters and not has_digits:
        return LETTERS

    zeros = cells.count("0") + cells.count("00")
    if not 0 < zeros <= side:  # No symbol is in a grid more often than that.
        return SYMBOLS
    has_another_blank = not used.isdisjoint(["", *BLANKS])
    goes_up_to_side = SYMBOLS[side - 1] in used or str(side) in used
    if has_another_blank:
        return None if goes_up_to_side else _FROM_ZERO
    is_full_from_zero = zeros == side and not goes_up_to_side
    return _FROM_ZERO if is_full_from_zero else SYMBOLS


def _has_lost_a_cell(cells: Cells, numbers: dict[str, int | None], side: int) -> bool:
    """Among marked blanks, a few empty fields are slips. Over a row's worth are blanks too."""
    used = set(cells)
    if "" not in used or cells.count("") > side:
        return False
    return any(numbers[cell] is None for cell in used - {""})


def _first(
    wanted: set[str], rows: Sequence[Written], columns: Sequence[int]
) -> tuple[Written, int, str]:
    """The first cell that is one of these, with its row and its column, counted from 1."""
    row = next(row for row in rows if not wanted.isdisjoint(row.cells))
    place, cell = next((place, cell) for place, cell in enumerate(row.cells) if cell in wanted)
    column = columns[place] if columns else place
    return row, column + 1, cell


def _box_shown(rows: Sequence[Written], side: int) -> Box | None:
    """A square box; or else the box that bars, or spaces, mark out in every row."""
    if side in SQUARE_SIDES:
        return USUAL_BOX[side]
    for separator in ("|", None):
        boxes_across = {_count_parts(row.text, separator) for row in rows}
        for high, wide in BOXES:
            if high * wide == len(rows) and boxes_across == {high}:
                return high, wide
    return None


def _count_parts(text: str, separator: str | None) -> int:
    return len([part for part in text.strip().split(separator) if part])
