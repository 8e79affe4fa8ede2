"""Gather rows into blocks. A block holds one grid, or several with nothing between them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from fp_puzzles.grids.reading.cells import counts_up, givens
from fp_puzzles.grids.reading.frames import has_spaces_for_blanks, likely_side
from fp_puzzles.grids.reading.records import Line, Record, Row
from fp_puzzles.grids.reading.rows import WIDEST_ROW, rows

_BATCH = 1024  # Lines of 4×4 puzzles look like one endless block, so they go on in batches.
_SHORT_TITLE = r"[A-Za-z1-9]\S{0,7}|\.\.\.|\d\d?[-.]\d\d?[-.]20\d\d|([-*_]{2,}) \d+ \1"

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


def are_small_puzzles(block: Sequence[Row]) -> bool | None:
    """Is each line a 4×4 puzzle, and not a row of 16? ``None`` if nothing tells.

    Only a row has symbols past 4, and only a puzzle has a digit twice.
    """
    across = width(block)
    if not 14 <= across <= 18:
        return False
    lines = [givens(row.cells) for row in block]
    large = sum(not set(line) <= set("1234") for line in lines)
    repeats = sum(set(line) <= set("1234") and len(set(line)) < len(line) for line in lines)
    if large or repeats:
        return repeats >= large or (len(block) % across != 0 and large < len(block) / 2)
    return None if len(block) % 16 == 0 else len(block) != across


def _paragraphs(lines: Iterable[Line | Record]) -> Iterator[Item]:
    """Rows that follow one another, and are of a like width."""
    paragraph: list[Row] = []
    for line in lines:
        found = rows(line) if isinstance(line, Line) else None
        if paragraph and found is None:
            yield from _tidy(paragraph)
            paragraph = []
        if not isinstance(line, Line) or (found is None and line.text.strip()):
            yield line
        elif found and found[0].text != line.text and "olution" in line.text:
            yield line  # The words beside a puzzle may label it.
        for row in found or ():
            if paragraph and _starts_anew(paragraph, row):
                yield from _tidy(paragraph)
                paragraph = []
            if len(row.cells) <= WIDEST_ROW:
                paragraph.append(row)
            elif not _is_dashes(row):
                yield [row]
    yield from _tidy(paragraph)


def _starts_anew(paragraph: list[Row], row: Row) -> bool:
    if len(paragraph) % _BATCH == 0 and are_small_puzzles(paragraph[-_BATCH:]):
        return True
    if _is_dashes(row) or len(row.cells) > WIDEST_ROW:
        return not _is_dashes(row)
    last = paragraph[-1]
    comparable = not any("|" in r.text or _is_dashes(r) or len(r.cells) < 4 for r in (last, row))
    return comparable and abs(len(row.cells) - len(last.cells)) > 4


def _tidy(paragraph: list[Row]) -> Iterator[list[Row]]:
    """Drop the rules and the titles that looked like rows, as their neighbours now show."""
    kept = [row for row in paragraph if not _is_dashes(row)]
    if not kept:
        return
    sure = [row for row in kept if "|" in row.text or not _may_be_title(row)] or kept
    side, marks = max(width(sure), 1), {cell for row in kept for cell in row.cells}
    if has_spaces_for_blanks(sure):
        yield sure
        return

    def fits(row: Row) -> bool:
        if _is_dashes(row):
            return len(row.cells) == side and row.cells[0] in marks
        return len(row.cells) == side or not _may_be_title(row)

    # Readings, from the one that drops least. The first that comes out even is taken.
    near = [row for row in kept if abs(len(row.cells) - side) < 2 or not _may_be_title(row)]
    exact, with_blank = list(filter(fits, kept)), list(filter(fits, paragraph))
    certain = [row for row in with_blank if not row.doubtful] or with_blank
    readings = [near, exact, with_blank, certain]
    even = [reading for reading in readings if reading and len(reading) % side == 0]
    if best := (even or [certain])[0]:
        yield best


def _fit_together(above: list[Row], below: list[Row]) -> bool:
    both = above + below
    alike = has_spaces_for_blanks(both) or width(above) == width(below)
    return (
        alike
        and above[0].doubtful == below[0].doubtful
        and len(both) <= width(both) + counts_up(above[0].cells)
    )


def _unless_title(block: list[Row]) -> Iterator[list[Row]]:
    doubtful = all(row.doubtful for row in block) and len(block) < 4
    if not doubtful and (len(block) > 1 or (any(block[0].cells) and not _may_be_title(block[0]))):
        yield block


def _may_be_title(row: Row) -> bool:
    return row.doubtful or len(row.cells) < 3 or bool(re.fullmatch(_SHORT_TITLE, row.text.strip()))


def _is_dashes(row: Row) -> bool:
    """A row of dashes may be a rule, or a row of blanks."""
    return bool(row.cells) and row.cells[0] in ("-", "_", "*") and len(set(row.cells)) == 1
