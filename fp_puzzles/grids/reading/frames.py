"""Frames with spaces for blanks, where only its position says which cell a symbol is in.

+-----+-----+
| 4   |     |
| 2   |   3 |
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from fp_puzzles.grids.grid import Box
from fp_puzzles.grids.reading import symbols
from fp_puzzles.grids.reading.cells import SMALLEST_SIDE, USUAL_SIDE, sides_for
from fp_puzzles.grids.reading.items import Row
from fp_puzzles.grids.reading.records import Record

_MARKS = frozenset(".-_*?x")  # A capital X may be a symbol of a 25×25.
_USUAL_CELL, _WIDE_CELL = 2, 3  # In characters: a space, and a symbol of one digit or of two.


def has_spaces_for_blanks(rows: Sequence[Row]) -> bool:
    """Is this a frame with no mark for a blank, whose rows are short of cells?"""
    if len(rows) <= 1 or not all("|" in row.text for row in rows):
        return False
    if any(not _MARKS.isdisjoint(row.cells) for row in rows):
        return False
    if sum(row.cells.count("0") for row in rows) > len(rows):  # Too many to be a symbol.
        return False
    length, *other_lengths = {len(row.cells) for row in rows}
    if other_lengths:
        return True
    length_if_full = max(SMALLEST_SIDE, min(len(rows), USUAL_SIDE))  # At least; grids may stack.
    return length < length_if_full


def could_be_one_grid(rows: Sequence[Row]) -> bool:
    """Going by how many boxes there are across."""
    across = max(len(_boxes(rows)), 2)
    return len(rows) <= across * across


def records(rows: Sequence[Row], box: Box | None) -> list[Record]:
    """Each box is cut into equal cells that keep its symbols apart."""
    boxes = _boxes(rows)
    error = rows[0].fault(f"{len(rows)} rows do not make a puzzle")
    for side in _possible_sides(len(rows), boxes, box):
        cut = [_cut(row, boxes, side) for row in rows]
        strays = [row for row in cut if len(row.cells) != side or _bars(row) != _bars(rows[0])]
        if not strays:
            tops = range(0, len(rows), side)
            return [symbols.from_rows(cut[top : top + side], box) for top in tops]
        error = strays[0].fault("spaces are blanks here, but this row is out of line")
    return [error]


def _possible_sides(height: int, boxes: Sequence[slice], box: Box | None) -> list[int]:
    """The likeliest comes first."""
    if not boxes:
        return []
    room = sum(each.stop - each.start - 1 for each in boxes)

    def oddities(side: int) -> tuple[bool, bool, bool]:
        has_a_bar_after_each_cell = side == len(boxes) == SMALLEST_SIDE
        has_unusual_cells = room != _USUAL_CELL * side
        has_very_wide_cells = room > _WIDE_CELL * side
        return has_a_bar_after_each_cell, has_unusual_cells, has_very_wide_cells

    fitting = [side for side in sides_for(box) if height % side == 0 and side % len(boxes) == 0]
    return sorted(fitting, key=oddities)


def _boxes(rows: Sequence[Row]) -> list[slice]:
    """The stretches between bars, and those outside them if there is no outer frame."""
    bars = _bars(rows[0])
    inner = _between(bars)
    outside = "".join(row.text[: bars[0]] + row.text[bars[-1] + 1 :] for row in rows)
    if not outside.strip():
        return inner
    step = inner[0].stop - inner[0].start + 1 if inner else bars[0] + 1
    return _between([max(bars[0] - step, -1), *bars, bars[-1] + step])


def _between(bars: Sequence[int]) -> list[slice]:
    return [slice(left + 1, right) for left, right in pairwise(bars) if right > left + 1]


def _bars(row: Row) -> list[int]:
    return [bar.start() for bar in re.finditer(r"\|", row.text)]


def _cut(row: Row, boxes: Sequence[slice], side: int) -> Row:
    """The row, cut into equal cells. It has none if that would lose a symbol."""
    cells: list[str] = []
    for each in boxes:
        cells += _cut_box(row.text.ljust(each.stop)[each], side // len(boxes))
    keeps_every_symbol = "".join(cells) == re.sub(r"[\s|]", "", row.text)
    return Row(row.line, row.form, cells if keeps_every_symbol else [], row.text)


def _cut_box(text: str, count: int) -> list[str]:
    """A symbol is in the cell where it ends.

    >>> _cut_box(" 4   2 ", 3), _cut_box(" 12     2 ", 3)
    (['4', '', '2'], ['12', '', '2'])
    """
    if len(text) < count:
        return []
    has_room_for_two_digits = len(text) + 1 >= _WIDE_CELL * count
    cells = [""] * count
    for symbol in re.finditer(r"\d\d|\S" if has_room_for_two_digits else r"\S", text):
        cells[(symbol.end() - 1) * count // len(text)] = symbol[0]
    return cells
