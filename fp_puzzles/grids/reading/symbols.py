"""From cells to a puzzle: its size, its box, and what its symbols mean."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from math import isqrt
from operator import itemgetter

from fp_puzzles.grids.grid import BOXES, SYMBOLS, USUAL_BOX, Box, Grid
from fp_puzzles.grids.reading.cells import BLANKS, LETTERS
from fp_puzzles.grids.reading.records import Line, Puzzle, ReadError, Record, Row

_FROM_ZERO = "0" + SYMBOLS
_BARE = re.compile("[0-9]{81}|[1-9.]{81}")
_SIZES = [side * side for side in USUAL_BOX]


def shortcut(line: Line | ReadError) -> Line | Record:
    """Nearly all long files are bare 9×9 lines. Read here, they only pass through the stages."""
    if isinstance(line, Line) and _BARE.fullmatch(line.text):
        numbers = itemgetter(*line.text)(_meanings(SYMBOLS[:9]))
        return Puzzle(line.line, Grid((3, 3), numbers), False)
    return line


def whole(row: Row, box: Box | None) -> Record:
    """The puzzle that is all on one line."""
    sizes = [(box[0] * box[1]) ** 2] if box else _SIZES
    if len(row.cells) in sizes:
        return puzzle([row], box)
    size = min(sizes, key=lambda size: abs(size - len(row.cells)))
    side, found = isqrt(size), len(row.cells)
    if found < 13:
        return ReadError(row.line, f"a row of {found} cells, with no others to make a puzzle")
    return ReadError(row.line, f"{found:,} cells, where a {side}×{side} puzzle has {size}")


def puzzle(rows: Sequence[Row], box: Box | None) -> Record:
    """The puzzle in these rows, which hold the right number of cells."""
    cells = rows[0].cells if len(rows) == 1 else [cell for row in rows for cell in row.cells]
    side = isqrt(len(cells))
    symbols = _symbols(cells, side)
    if symbols is None:
        return ReadError(rows[0].line, "0 could be a blank or a digit; use one mark for blanks")
    meanings = _meanings(symbols[:side])
    try:
        numbers = itemgetter(*cells)(meanings)
    except KeyError:
        return _stray(rows, set(meanings), symbols[:side])
    # Where other blanks have a mark, a few empty fields are lost cells.
    if not isinstance(cells, str) and 0 < cells.count("") < min(side + 1, numbers.count(None)):
        return _stray(rows, set(meanings) - {""}, symbols[:side])
    usual = USUAL_BOX[side]
    known = box or (usual if usual[0] == usual[1] else _drawn_box(rows, side))
    return Puzzle(rows[0].line, Grid(known or usual, numbers, symbols), not known)


@cache
def _meanings(symbols: str) -> dict[str, int | None]:
    """Every spelling of a blank and of each number: in either case, or in decimal."""
    meanings: dict[str, int | None] = dict.fromkeys(["", "0", "00", *BLANKS])
    for number, symbol in enumerate(symbols, start=1):
        meanings[symbol] = meanings[symbol.lower()] = number
        if symbols[0].isdigit():
            meanings[f"{int(symbol, 36):02}"] = number
    return meanings


def _stray(rows: Sequence[Row], good: set[str], symbols: str) -> ReadError:
    """The first cell that means nothing."""
    numbered = ((row.line, n, cell) for row in rows for n, cell in enumerate(row.cells, start=1))
    line, place, cell = next(entry for entry in numbered if entry[2] not in good)
    if not cell:
        return ReadError(line, f"cell {place} is empty, where other blanks have a mark")
    size, expected = len(symbols), f"a blank, or {symbols[0]} to {symbols[-1]}"
    return ReadError(line, f"cell {place} is {cell!r}; a {size}×{size} puzzle has {expected}")


def _symbols(cells: Sequence[str], side: int) -> str | None:
    """A grid larger than 9×9 counts from 1, from 0 or from A. ``None`` if it is unclear which."""
    used = {cell.upper() or "." for cell in set(cells)}
    has_letters = side > 9 and used & set(LETTERS) - {"X"}
    if has_letters and not any(cell.strip("0").isdecimal() for cell in used):
        return LETTERS
    zeros = cells.count("0") + (cells.count("00") if "00" in used else 0)
    if not 0 < zeros <= side:  # No digit is there more often than that.
        return SYMBOLS
    has_last, has_marks = {SYMBOLS[side - 1], str(side)} & used, used & set(BLANKS)
    if side <= 9:
        return None if has_marks and not has_last else SYMBOLS
    if has_marks:
        return None if has_last else _FROM_ZERO
    return _FROM_ZERO if zeros == side and not has_last else SYMBOLS


def _drawn_box(rows: Sequence[Row], side: int) -> Box | None:
    """The box that bars, or else spaces, mark out in every row."""
    for separator in ("|", None):
        counts = {sum(map(bool, row.text.strip().split(separator))) for row in rows}
        for high, wide in BOXES:
            if counts == {high} and high * wide == side and len(rows) == side:
                return high, wide
    return None
