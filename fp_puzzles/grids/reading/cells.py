"""Cells among words and labels, and the puzzle that cells make."""

from collections.abc import Sequence
from functools import cache
from math import isqrt
from operator import itemgetter

from fp_puzzles.grids.grid import BOXES, SYMBOLS, USUAL_BOX, Box, Grid
from fp_puzzles.grids.reading.records import Puzzle, Record, Row
from fp_puzzles.sudoku.parse import BLANKS, ZERO_IS_UNCLEAR, is_cell

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
SIZES = [side * side for side in USUAL_BOX]
SQUARES = (4, 9, 16, 25)  # The sides with square boxes, which are the likeliest.
NO_GIVEN = frozenset(["", "0", "00", *BLANKS])
DIGITS = NO_GIVEN | set("123456789")
_SERIES = [",".join(map(str, s)) + "," for s in (range(626), range(1, 626), LETTERS, SYMBOLS)]


def filled(cells: Sequence[str]) -> Sequence[str]:
    return cells if isinstance(cells, str) else [cell for cell in cells if cell and is_cell(cell)]


def core(cells: Sequence[str]) -> Sequence[str]:
    """The cells of a row, without the words at its ends."""
    if isinstance(cells, str) or (cells and len(cells[0]) < 2 > len(cells[-1])):
        return cells
    start = next((n for n, cell in enumerate(cells) if is_cell(cell)), len(cells))
    return cells[start : next((n for n in range(len(cells), 0, -1) if is_cell(cells[n - 1])), 0)]


def counts_up(cells: Sequence[str]) -> bool:
    """Are these labels: 0 1 2 3 ..., 1 2 3 4 ... or A B C D ..., with no gap?"""
    labels = [c if len(c) < 2 or (len(c) < 4 and c.isdecimal()) else "" for c in cells[:700]]
    text = ",".join(labels).strip(",").upper() + ","
    return text.count(",") > 3 and any(series.startswith(text) for series in _SERIES)


def whole(row: Row, box: Box | None) -> Record:
    """The puzzle that is all on one line."""
    sizes = [(box[0] * box[1]) ** 2] if box else SIZES
    row = row if len(row.cells) in sizes else row._replace(cells=core(row.cells))
    if (found := len(row.cells)) in sizes:
        return puzzle([row], box)
    if found < 13:
        return row.fault(f"a row of {found} cells, with no others to make a puzzle")
    side = isqrt(min(sizes, key=lambda size: abs(size - found)))
    return row.fault(f"{found:,} cells, where a {side}×{side} puzzle has {side * side}")


def puzzle(rows: Sequence[Row], box: Box | None, columns: Sequence[int] = range(625)) -> Record:
    """The puzzle in rows of the right length, whose cells stood in these ``columns``."""
    cells = rows[0].cells if len(rows) == 1 else [cell for row in rows for cell in row.cells]
    side, used = isqrt(len(cells)), set(cells)
    if (symbols := _symbols(cells, used, side)) is None:
        return rows[0].fault(ZERO_IS_UNCLEAR)
    numbers = meanings(symbols[:side])
    is_lost = "" in used and cells.count("") <= side and any(c and not numbers.get(c) for c in used)
    if bad := used.difference(numbers) or (is_lost and {""}):
        places = ((r, x, c) for r in rows for x, c in zip(columns, r.cells, strict=False))
        row, x, cell = next(place for place in places if place[2] in bad)
        good = f"a {side}×{side} puzzle has a blank, or {symbols[0]} to {symbols[side - 1]}"
        cause = f"{cell[:40]!r}; {good}" if cell else "empty, where other blanks have a mark"
        return row.fault(f"cell {x + 1} is {cause}")
    known = box or (USUAL_BOX[side] if side in SQUARES else _drawn_box(rows, side))
    grid = Grid(known or USUAL_BOX[side], itemgetter(*cells)(numbers), symbols)
    return Puzzle(rows[0].line, grid, not known)


@cache
def meanings(symbols: str) -> dict[str, int | None]:
    """Every spelling of a blank and of each number: in either case, or in decimal."""
    numbers: dict[str, int | None] = dict.fromkeys(NO_GIVEN)
    for number, symbol in enumerate(symbols, start=1):
        decimal = f"{int(symbol, 36):02}" if symbols[0].isdigit() else symbol
        numbers |= dict.fromkeys([symbol, symbol.lower(), decimal], number)
    return numbers


def _symbols(cells: Sequence[str], used: set[str], side: int) -> str | None:
    """A grid larger than 9×9 counts from 1, from 0 or from A. ``None`` if it is unclear which."""
    zeros, has_marks = sum(map(cells.count, used & {"0", "00"})), not used.isdisjoint(BLANKS)
    if side <= 9:  # No digit is there more often than ``side`` times.
        return None if has_marks and 0 < zeros <= side and str(side) not in used else SYMBOLS
    used = {cell.upper() for cell in used}
    if used & set(LETTERS) - {"X"} and not any(cell.strip("0").isdigit() for cell in used):
        return LETTERS
    has_last = {SYMBOLS[side - 1], str(side)} & used
    if 0 < zeros <= side and (has_marks or "" in used):
        return None if has_last else "0" + SYMBOLS
    return "0" + SYMBOLS if zeros == side and not has_last else SYMBOLS


def _drawn_box(rows: Sequence[Row], side: int) -> Box | None:
    """The box that bars, or else spaces, mark out in every row."""
    counts = [{sum(map(bool, row.text.strip().split(by))) for row in rows} for by in ("|", None)]
    boxes = [(high, wide) for high, wide in BOXES if high * wide == side == len(rows)]
    return next((box for count in counts for box in boxes if count == {box[0]}), None)
