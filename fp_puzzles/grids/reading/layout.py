"""Find the grids in a block of rows, among the labels and the empty margins of a sheet."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from math import isqrt

from fp_puzzles.grids.grid import USUAL_BOX, Box
from fp_puzzles.grids.reading.blocks import are_small_puzzles, width
from fp_puzzles.grids.reading.cells import counts_up, is_header
from fp_puzzles.grids.reading.frames import by_position, has_spaces_for_blanks
from fp_puzzles.grids.reading.records import ReadError, Record, Row
from fp_puzzles.grids.reading.symbols import puzzle, whole


def records(block: list[Row], box: Box | None) -> Iterator[Record]:
    """The puzzles in a block, or what is wrong with them."""
    if len(block) == 1:
        yield whole(block[0], box)
    elif has_spaces_for_blanks(block):
        yield from by_position(block, box)
    elif small := (box == (2, 2) and width(block) > 13) if box else are_small_puzzles(block):
        yield from (whole(row, (2, 2)) for row in block if not is_header(row.cells))
    elif small is None:
        cause = "these lines could be 4×4 puzzles or rows of a 16×16; give --box 2x2 or 4x4"
        yield ReadError(block[0].line, cause)
    else:
        yield from _grids(block, box)


def _grids(block: list[Row], box: Box | None) -> Iterator[Record]:
    """Take the largest grids that leave out nothing but labels and empty cells."""
    block = _less_trailing_commas(block)
    across = width(block)
    spare_rows = [not any(row.cells) or counts_up(row.cells) for row in block]
    body = [row.cells for row in block[spare_rows[0] :] if len(row.cells) == across]
    columns = list(zip(*body, strict=True)) or [()] * across
    spare_columns = [not any(c) or (x == 0 and counts_up(c)) for x, c in enumerate(columns)]
    # A 9×9 grid with a margin is likelier than a 10×10 one with an empty edge.
    sides = sorted(USUAL_BOX, key=lambda side: -side - 1.5 * (isqrt(side) ** 2 == side))
    for side in [box[0] * box[1]] if box else sides:
        lefts = [starts[0] for starts in _tilings(spare_columns, side) if len(starts) == 1]
        tops = _tilings(spare_rows, side)
        if len(lefts) * len(tops) > 1:
            cause = f"the empty rows or columns here leave room for a {side}×{side} grid in more"
            yield ReadError(block[0].line, f"{cause} than one place; write its blanks as 0")
            return
        if lefts and tops:
            for top in tops[0]:
                yield _grid(block[top : top + side], across, lefts[0], box)
            return
    # Nothing regular fits. Empty rows may still part the good grids from the bad.
    parts = [list(part) for filled, part in groupby(block, lambda row: any(row.cells)) if filled]
    if len(parts) > 1 and any(len(part) >= across for part in parts):
        for part in parts:
            yield from records(part, box)
    elif parts:
        yield _misfit(block, across, box)


def _grid(rows: list[Row], across: int, left: int, box: Box | None) -> Record:
    for row in rows:
        if len(row.cells) != across:
            return ReadError(row.line, f"{len(row.cells)} cells, where other rows have {across}")
        if left and rows[-1].cells[0] and not row.cells[0]:
            return ReadError(row.line, "this row has no label, unlike those below: is one missing?")
    return puzzle([row._replace(cells=row.cells[left : left + len(rows)]) for row in rows], box)


def _misfit(block: list[Row], across: int, box: Box | None) -> ReadError:
    found = f"{len(block):,} rows of {across} cells"
    if box:
        rule = f"these boxes make a puzzle {box[0] * box[1]} by {box[0] * box[1]}"
    else:
        rule = f"a puzzle is square, with a side of {', '.join(map(str, sorted(USUAL_BOX)))}"
    return ReadError(block[0].line, f"{found}, where {rule}")


def _tilings(spare: list[bool], side: int) -> list[range]:
    """Each way to cover all that is not spare with the fewest grids, at even steps."""
    needed = [place for place, is_spare in enumerate(spare) if not is_spare]
    if not needed:
        return [range(1)] if len(spare) == side else []
    found = {
        range(first, needed[-1] + 1, side + gap)
        for first in range(max(needed[0] - side + 1, 0), needed[0] + 1)
        for gap in range(4)
    }
    ways = [
        starts
        for starts in found
        if starts[-1] + side <= len(spare)
        and all((place - starts[0]) % starts.step < side for place in needed)
        and needed[-1] < starts[-1] + side
    ]
    fewest = min(map(len, ways), default=0)
    return [starts for starts in ways if len(starts) == fewest]


def _less_trailing_commas(block: list[Row]) -> list[Row]:
    """Where blanks have a mark, a row may end in a comma though the last row does not."""
    *others, last = block
    if all(last.cells) and all(row.cells[len(last.cells) :] == [""] for row in others):
        return [row._replace(cells=row.cells[: len(last.cells)]) for row in block]
    return block
