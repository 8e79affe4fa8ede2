"""Frames with spaces for blanks, where only a symbol's position says which cell it is in.

The bars must line up. Each box is cut into the fewest equal cells that keep its symbols apart.
"""

import re
from itertools import pairwise

from fp_puzzles.grids.grid import USUAL_BOX, Box
from fp_puzzles.grids.reading.cells import puzzle
from fp_puzzles.grids.reading.records import Record, Row


def has_spaces_for_blanks(rows: list[Row]) -> bool:
    """Is this a frame with no mark for a blank, whose rows are short of cells?"""
    if len(rows) < 2 or not all("|" in row.text for row in rows):
        return False
    cells, counts = [cell for row in rows for cell in row.cells], {len(row.cells) for row in rows}
    marked = any(cell in ".-_*?x" for cell in cells) or cells.count("0") > len(rows)
    return not marked and (len(counts) > 1 or counts.pop() < max(len(rows[:9]), 4))


def by_position(rows: list[Row], box: Box | None) -> list[Record]:
    spaces, error = boxes(rows), rows[0].fault(f"{len(rows)} rows do not make a puzzle")
    sides = [box[0] * box[1]] if box else sorted(USUAL_BOX, key=lambda s: (s == len(spaces) < 6, s))
    for side in (s for s in sides if spaces and len(rows) % s == 0 == s % len(spaces)):
        placed = [_placed(row, spaces, side) for row in rows]
        if not (stray := [r for r in placed if len(r.cells) != side or _bars(r) != _bars(rows[0])]):
            return [puzzle(placed[top : top + side], box) for top in range(0, len(rows), side)]
        error = stray[0].fault("spaces are blanks here, but this row is out of line")
    return [error]


def boxes(rows: list[Row]) -> list[slice]:
    """The stretches between bars, and those outside them if there is no outer frame."""
    bars = _bars(rows[0])
    if any(row.text[: bars[0]].strip() or row.text[bars[-1] + 1 :].strip() for row in rows):
        wide = next((b - a for a, b in pairwise(bars) if b > a + 1), bars[0] + 1)
        bars = [max(bars[0] - wide, -1), *bars, bars[-1] + wide]
    return [slice(a + 1, b) for a, b in pairwise(bars) if b > a + 1]


def _bars(row: Row) -> list[int]:
    return [bar.start() for bar in re.finditer(r"\|", row.text)]


def _placed(row: Row, spaces: list[slice], side: int) -> Row:
    """The row, cut into equal cells. It has none if that would lose a symbol."""
    cells, count = list[str](), side // len(spaces)
    for space in spaces:
        text, part = row.text.ljust(space.stop)[space], [""] * count
        for symbol in re.finditer(r"\d\d|\S" if len(text) >= 3 * count - 1 else r"\S", text):
            part[(symbol.end() - 1) * count // len(text)] = symbol[0]
        cells += part[: len(text)]
    return row._replace(cells=cells if "".join(cells) == re.sub(r"[\s|]", "", row.text) else ())
