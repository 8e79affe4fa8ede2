"""Frames with spaces for blanks, where only a symbol's position says which cell it is in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fp_puzzles.grids.grid import USUAL_BOX, Box
from fp_puzzles.grids.reading.records import ReadError, Record, Row
from fp_puzzles.grids.reading.symbols import puzzle


def has_spaces_for_blanks(block: Sequence[Row]) -> bool:
    """Is this a frame with no mark for a blank, whose rows are short of cells?"""
    if not all("|" in row.text and all(row.cells) for row in block):
        return False
    cells = [cell for row in block for cell in row.cells]
    marked = any(cell in ".-_*?x" for cell in cells) or cells.count("0") > len(block)
    counts = {len(row.cells) for row in block}
    return not marked and (len(counts) > 1 or counts.pop() < max(len(block[:9]), 4))


def likely_side(block: Sequence[Row]) -> int:
    """Two or three spaces between bars are boxes; more may be single cells."""
    spaces = max(len(_spaces(block)), 2)
    return spaces * spaces if spaces < 4 else spaces


def by_position(block: list[Row], box: Box | None) -> Iterator[Record]:
    """The puzzles in such a frame."""
    stacked = len(block) not in USUAL_BOX or len(block) > 5 * len(_spaces(block))
    side = box[0] * box[1] if box else likely_side(block) if stacked else len(block)
    for top in range(0, len(block), side):
        yield _puzzle(block[top : top + side], side, box)


def _puzzle(rows: list[Row], side: int, box: Box | None) -> Record:
    spaces = _spaces(rows)
    if len(rows) != side or side not in USUAL_BOX or not spaces or side % len(spaces):
        return ReadError(rows[0].line, f"{len(rows)} rows in this frame do not make a puzzle")
    placed = []
    for row in rows:
        text = row.text.ljust(spaces[-1].stop)
        boxes = [_cells(text[space], side // len(spaces)) for space in spaces]
        cells = [cell for cells in boxes for cell in cells]
        lost = "".join(cells) != re.sub(r"[\s|]", "", text)
        if lost or len(cells) != side or _bars(row) != _bars(rows[0]):
            return ReadError(row.line, "spaces are blanks here, but this row is out of line")
        placed.append(row._replace(cells=cells))
    return puzzle(placed, box)


def _bars(row: Row) -> list[int]:
    return [place for place, char in enumerate(row.text) if char == "|"]


def _spaces(rows: Sequence[Row]) -> list[slice]:
    """The stretches between bars, and those outside them if there is no outer frame."""
    bars = _bars(rows[0])
    spaces = [slice(a + 1, b) for a, b in pairwise(bars) if b > a + 1]
    if any(row.text[: bars[0]].strip() or row.text[bars[-1] + 1 :].strip() for row in rows):
        wide = spaces[0].stop - spaces[0].start if spaces else bars[0]
        first = slice(max(bars[0] - wide, 0), bars[0])
        return [first, *spaces, slice(bars[-1] + 1, bars[-1] + 1 + wide)]
    return spaces


def _cells(text: str, count: int) -> list[str]:
    """Cut the text into equal cells."""
    cells = [""] * count
    for symbol in re.finditer(r"\d\d|\S" if len(text) >= 3 * count - 1 else r"\S", text):
        cells[(symbol.end() - 1) * count // len(text)] = symbol[0]
    return cells[: len(text)]
