"""Find the grids in a block of rows, among the labels and the empty margins of a sheet."""

from __future__ import annotations

from collections.abc import Iterator
from math import isqrt

from fp_puzzles.grids.grid import USUAL_BOX, Box
from fp_puzzles.grids.reading.blocks import width
from fp_puzzles.grids.reading.frames import by_position, has_spaces_for_blanks
from fp_puzzles.grids.reading.records import ReadError, Record, Row
from fp_puzzles.grids.reading.rows import BLANKS, counts_up
from fp_puzzles.grids.reading.symbols import puzzle, whole


def records(block: list[Row], box: Box | None) -> Iterator[Record]:
    """The puzzles in a block, or what is wrong with them."""
    if len(block) == 1:
        yield whole(block[0], box)
    elif has_spaces_for_blanks(block):
        yield from by_position(block, box)
    elif 14 <= width(block) <= 18 and (small := _are_small_puzzles(block, box)) is not False:
        if small:
            yield from (whole(row, box or (2, 2)) for row in block)
        else:
            cause = "these lines could be 4×4 puzzles or rows of a 16×16; give --box 2x2 or 4x4"
            yield ReadError(block[0].line, cause)
    else:
        yield from _grids(block, box)


def _are_small_puzzles(block: list[Row], box: Box | None) -> bool | None:
    """Is each line of 16 a 4×4 puzzle, not a row? ``None`` if nothing tells.

    Only a row has symbols past 4, and only a puzzle has a digit twice.
    """
    if box:
        return box == (2, 2)
    givens = [[cell for cell in row.cells if cell not in "0" + BLANKS] for row in block]
    large = sum(not set(cells) <= set("1234") for cells in givens)
    repeats = sum(set(cells) <= set("1234") and len(set(cells)) < len(cells) for cells in givens)
    if large or repeats:
        return repeats >= large or (len(block) % width(block) != 0 and large < len(block) / 2)
    return None if len(block) % 16 == 0 else len(block) != width(block)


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
    if any(any(row.cells) for row in block):
        yield _misfit(block, across, box)


def _grid(rows: list[Row], across: int, left: int, box: Box | None) -> Record:
    for row in rows:
        if len(row.cells) != across:
            return ReadError(row.line, f"{len(row.cells)} cells, where other rows have {across}")
        if left and rows[-1].cells[0] and not row.cells[0]:
            return ReadError(row.line, "this row has no label, unlike those below: is one missing?")
    return puzzle([row._replace(cells=row.cells[left : left + len(rows)]) for row in rows], box)


def _misfit(block: list[Row], across: int, box: Box | None) -> ReadError:
    sides = [box[0] * box[1]] if box else sorted(USUAL_BOX)
    found = f"{len(block)} rows of {across} cells"
    if across in sides:
        return ReadError(block[0].line, f"{found}, where a puzzle has {across} rows")
    return ReadError(block[0].line, f"{found}, where a row has {', '.join(map(str, sides))}")


def _tilings(spare: list[bool], side: int) -> list[range]:
    """Each way to start grids at even steps, so that they cover all that is not spare."""
    needed = [place for place, is_spare in enumerate(spare) if not is_spare]
    if not needed:
        return [range(1)] if len(spare) == side else []
    found = {
        range(first, needed[-1] + 1, side + gap)
        for first in range(max(needed[0] - side + 1, 0), needed[0] + 1)
        for gap in range(4)
    }
    return [
        starts
        for starts in found
        if starts[-1] + side <= len(spare)
        and all((place - starts[0]) % starts.step < side for place in needed)
        and needed[-1] < starts[-1] + side
    ]


def _less_trailing_commas(block: list[Row]) -> list[Row]:
    """Where blanks have a mark, a row may end in a comma though the last row does not."""
    *others, last = block
    if all(last.cells) and all(row.cells[len(last.cells) :] == [""] for row in others):
        return [row._replace(cells=row.cells[: len(last.cells)]) for row in block]
    return block
