"""From cells to a puzzle: its size, its box, and what its symbols mean."""

from __future__ import annotations

from collections.abc import Sequence
from math import isqrt

from fp_puzzles.grids.grid import BOXES, SYMBOLS, USUAL_BOX, Box, Grid
from fp_puzzles.grids.reading.records import Puzzle, ReadError, Record, Row
from fp_puzzles.grids.reading.rows import BLANKS, LETTERS

_FROM_ZERO = "0" + SYMBOLS
_DECIMAL = {f"{n:02}": symbol for n, symbol in enumerate(_FROM_ZERO)}


def whole(row: Row, box: Box | None) -> Record:
    """The puzzle that is all on one line."""
    sizes = [(box[0] * box[1]) ** 2] if box else [side * side for side in USUAL_BOX]
    if len(row.cells) in sizes:
        return puzzle([row], box)
    size = min(sizes, key=lambda size: abs(size - len(row.cells)))
    side = isqrt(size)
    return ReadError(row.line, f"{len(row.cells):,} cells, where a {side}×{side} puzzle has {size}")


def puzzle(rows: Sequence[Row], box: Box | None) -> Record:
    """The puzzle in these rows, which hold the right number of cells."""
    cells = rows[0].cells if len(rows) == 1 else [cell for row in rows for cell in row.cells]
    side = isqrt(len(cells))
    spellings = {cell: _DECIMAL.get(cell, cell.upper() or ".") for cell in set(cells)}
    symbols = _symbols(set(spellings.values()), cells, side)
    if symbols is None:
        cause = f"0 could be a blank or a digit: there are other blanks, and a {SYMBOLS[side - 1]}"
        return ReadError(rows[0].line, cause)
    meanings: dict[str, int | None] = dict.fromkeys("0" + BLANKS)
    meanings.update(zip(symbols, range(1, side + 1), strict=False))
    numbers = {cell: meanings[name] for cell, name in spellings.items() if name in meanings}
    if "" in numbers and cells.count("") <= side and list(numbers.values()).count(None) > 1:
        del numbers[""]  # Other blanks have a mark, so these few empty fields are lost cells.
    if len(numbers) < len(spellings):
        return _stray(rows, set(numbers), symbols[:side])
    usual = USUAL_BOX[side]
    known = box or (usual if usual[0] == usual[1] else _drawn_box(rows, side))
    grid = Grid(known or usual, tuple(map(numbers.__getitem__, cells)), symbols)
    return Puzzle(rows[0].line, grid, box_assumed=not known)


def _stray(rows: Sequence[Row], good: set[str], symbols: str) -> ReadError:
    """The first cell that means nothing."""
    numbered = ((row.line, n, cell) for row in rows for n, cell in enumerate(row.cells, start=1))
    line, place, cell = next(entry for entry in numbered if entry[2] not in good)
    if not cell:
        return ReadError(line, f"cell {place} is empty, where other blanks have a mark")
    size, expected = len(symbols), f"a blank, or {symbols[0]} to {symbols[-1]}"
    return ReadError(line, f"cell {place} is {cell!r}; a {size}×{size} puzzle has {expected}")


def _symbols(used: set[str], cells: Sequence[str], side: int) -> str | None:
    """Up to 9×9 there are only digits. Larger grids count from 1, from 0 or from A."""
    if side <= 9:
        return SYMBOLS
    letters = [cell for cell in cells if cell.isalpha() and cell not in "xX"]
    if letters and used.isdisjoint("123456789"):
        return LETTERS
    zeros, has_last = cells.count("0") + cells.count("00"), SYMBOLS[side - 1] in used
    if not 0 < zeros <= side:  # No digit is there more often than that.
        return SYMBOLS
    if not used.isdisjoint(BLANKS):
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
