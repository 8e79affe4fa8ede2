"""Gather rows into blocks. A block holds one grid, or several with nothing between them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from fp_puzzles.grids.reading.frames import has_spaces_for_blanks, likely_side
from fp_puzzles.grids.reading.records import Line, Record, Row
from fp_puzzles.grids.reading.rows import WIDEST_ROW, counts_up, rows

_TALLEST = 3600  # Every side divides this, so a long block can be cut here without harm.
_SHORT_TITLE = re.compile(r"[A-Za-z1-9]\S{0,7}|\.\.\.|\d\d?[-./]\d\d?[-./]20\d\d")

Item: TypeAlias = list[Row] | Line | Record


def blocks(lines: Iterable[Line | Record]) -> Iterator[Item]:
    """Blocks of rows, with the prose and the errors between them.

    A blank line ends a block, unless what stands before and after it fits in one grid.
    """
    held: list[Row] = []
    for item in _paragraphs(lines):
        if held and not (isinstance(item, list) and _fit_together(held, item)):
            yield from _unless_title(held)
            held = []
        if isinstance(item, list) and len(item[0].cells) <= WIDEST_ROW:
            held += item
        else:
            yield item
    yield from _unless_title(held)


def width(block: Sequence[Row]) -> int:
    """The number of cells in most rows. Where spaces may be blanks, what the bars suggest."""
    if has_spaces_for_blanks(block):
        return likely_side(block)
    counts = Counter(len(row.cells) for row in block)
    return max(counts, key=lambda cells: (counts[cells], cells))


def _paragraphs(lines: Iterable[Line | Record]) -> Iterator[Item]:
    """Rows that follow one another. A whole puzzle is a paragraph by itself."""
    paragraph: list[Row] = []
    for line in lines:
        found = rows(line) if isinstance(line, Line) else None
        if paragraph and (found is None or len(paragraph) >= _TALLEST):
            yield from _tidy(paragraph)
            paragraph = []
        if not isinstance(line, Line) or (found is None and line.text.strip()):
            yield line
        elif found and found[0].text != line.text and "olution" in line.text:
            yield line  # The words beside a puzzle may label it.
        for row in found or ():
            if len(row.cells) <= WIDEST_ROW:
                paragraph.append(row)
            elif not _is_dashes(row):
                yield from _tidy(paragraph)
                paragraph = []
                yield [row]
    yield from _tidy(paragraph)


def _tidy(paragraph: list[Row]) -> Iterator[list[Row]]:
    """Drop the rules and the titles that looked like rows, as their neighbours now show."""
    kept = [row for row in paragraph if not _is_dashes(row)]
    if not kept:
        return
    sure = [row for row in kept if "|" in row.text or not _may_be_title(row)] or kept
    side, marks = max(width(sure), 1), {cell for row in kept for cell in row.cells}
    if has_spaces_for_blanks(sure):
        kept = sure
    elif len(kept) % side:

        def fits(row: Row) -> bool:
            if _is_dashes(row):
                return len(row.cells) == side and row.cells[0] in marks
            return len(row.cells) == side or not _may_be_title(row)

        kept = list(filter(fits, paragraph))
    if kept:
        yield kept


def _fit_together(above: list[Row], below: list[Row]) -> bool:
    both = above + below
    alike = has_spaces_for_blanks(both) or width(above) == width(below)
    return alike and len(both) <= width(both) + counts_up(above[0].cells)


def _unless_title(block: list[Row]) -> Iterator[list[Row]]:
    if len(block) > 1 or any(any(row.cells) and not _may_be_title(row) for row in block):
        yield block


def _may_be_title(row: Row) -> bool:
    return len(row.cells) < 3 or bool(_SHORT_TITLE.fullmatch(row.text.strip()))


def _is_dashes(row: Row) -> bool:
    """A row of dashes may be a rule, or a row of blanks."""
    return bool(row.cells) and row.cells[0] in ("-", "_", "*") and len(set(row.cells)) == 1
