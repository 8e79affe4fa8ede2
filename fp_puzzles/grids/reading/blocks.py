"""Gather rows into blocks, and decide what each is: whole puzzles, a frame of spaces, or grids."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from fp_puzzles.grids.grid import Box
from fp_puzzles.grids.reading.cells import DIGITS, NO_GIVEN, SIZES, core, counts_up, filled, whole
from fp_puzzles.grids.reading.forms import rows as text
from fp_puzzles.grids.reading.placing import grids, width
from fp_puzzles.grids.reading.records import END, GAP, RULE, Line, Puzzle, Record, Row

_COMMENT = re.compile(r"(#|//|%)\s*\S?")  # The first field of a row that is commented out.
_SMALL = NO_GIVEN | set("1234")


def records(items: Iterable[Row | Record], box: Box | None) -> Iterator[Record]:
    """A block ends at anything but a like row, and at a blank line unless a grid spans it."""
    block, rows, is_whole = list[Row](), list[Row](), False  # ``rows`` follow a blank line.
    for item in chain((item for item in items if item is not RULE), [END]):
        row = item if isinstance(item, Row) and item.line else None
        is_whole = row is not None and _is_whole(row, rows or block, is_whole, box)
        if rows and (not row or is_whole or not _are_alike(rows[-1], row)):
            if block and not _go_together(block, rows):
                yield from _read(block, box)
                block = []
            block += rows
            rows = []
        if row and not is_whole:
            rows.append(row)
        elif item is not GAP:
            yield from _read(block, box) if block else ()
            block = []
            if not isinstance(item, Row):
                yield item
            elif row and (isinstance(row.cells, str) or not counts_up(row.cells)):
                yield whole(row, box)


def _is_whole(row: Row, above: list[Row], after_whole: bool, box: Box | None) -> bool:
    """Is it too wide for a row? Or a 4×4 puzzle, which unlike a row of 16 has a digit twice?"""
    if not 14 <= len(cells := core(row.cells)) <= 18:
        return len(cells) in SIZES or any(cells[text.WIDEST_ROW :])
    if box or row.doubtful or not any(cells[9:]):
        return box == (2, 2) and len(cells) == 16 and not row.doubtful
    signs = (max(map(cells.count, "1234")) > 1) + _SMALL.issuperset(cells) + after_whole
    return signs > 1 and (not above or len(_past_four(above[-16:])) < 2)


def _past_four(rows: list[Row]) -> set[str]:
    """The symbols that no 4×4 puzzle has. One may be a slip; two show a larger grid."""
    rows = [row for row in rows if not row.doubtful and not counts_up(row.cells)]
    return {cell for row in rows for cell in filled(row.cells)} - _SMALL


def _are_alike(a: Row, b: Row) -> bool:
    short, long = sorted((len(core(a.cells)), len(core(b.cells))))
    return short < 4 or long - short < 5 or a.doubtful or b.doubtful or "|" in a.text + b.text


def _go_together(block: list[Row], rows: list[Row]) -> bool:
    """Do they fit in its last grid, or end it and start another? Or is it double spaced?"""
    if (block[-1].form == "a sheet") != (rows[0].form == "a sheet"):
        return False
    if text.has_spaces_for_blanks(both := [r for r in block[-30:] + rows if not r.doubtful]):
        return len(both) <= max(len(text.boxes(both)), 2) ** 2
    lacks = (counts_up(block[0].cells) - len(block)) % (side := width(rows) or 1)
    is_spaced = len(rows) == 1 and len(block) > 1 and block[-1].line - block[-2].line > 1
    fits = len(both) <= side or len(rows) <= lacks or len(rows) == 2 * lacks <= side
    return width(block[-30:]) == side and (fits or is_spaced)


def _read(block: list[Row], box: Box | None) -> list[Record]:
    if not any(filled(r.cells) for r in block if not r.doubtful):  # Are rows kept in one column?
        found = [text.row_of(Line(r.line, " ".join(r.cells))) for r in block if not r.doubtful]
        block = [row for row in found if row.line] or block
    across = width(block := list(_trusted(block)))
    sure = [row for row in block if not row.doubtful]
    if across == 9 and sum(len(c) > 2 and c.isdigit() for r in sure for c in core(r.cells)) > 3:
        return [sure[0].fault("these cells hold pencil marks; give each a digit or a blank")]
    if text.has_spaces_for_blanks(sure):
        return text.by_position(sure, box)
    others = [row for row in block if not text.is_dashes(row)]
    marks = {cell for row in others for cell in row.cells} & NO_GIVEN
    empty = [mark * across for mark in "-_*" if marks <= {mark}]
    block = [row for row in block if not text.is_dashes(row) or "".join(row.cells) in empty]
    if 14 <= across <= 18 and len(_past_four(block)) < 2 and any(any(r.cells[9:]) for r in sure):
        lines = [r for r in block if (marks if text.is_dashes(r) else not r.doubtful)]
        lines = [row for row in lines if any(row.cells) and not counts_up(row.cells)]
        if not box and lines and len(lines) % 16 == 0 and not _past_four(block):
            return [lines[0].fault("4×4 puzzles, or rows of a 16×16? Give --box 2x2 or 4x4")]
        if box == (2, 2) or (not box and len(block) % across and len(lines) % across):
            return [whole(row, box) for row in lines]
    kept = [r._replace(doubtful=False) if sure and text.is_dashes(r) else r for r in block]
    as_rows = grids(kept, box)  # A line of dashes may be a row of blanks, or a rule.
    as_rules = grids(others, box) if len(block) > len(others) > 0 else as_rows
    fit = [rs for rs in (as_rows, as_rules) if rs and all(isinstance(r, Puzzle) for r in rs)]
    if len(fit) == 2 and as_rows != as_rules:
        return [block[0].fault("the lines of dashes could be rules or rows; write blanks as dots")]
    return fit[0] if fit else as_rows


def _trusted(block: list[Row]) -> Iterator[Row]:
    """Four rows together of one length are no titles. Nor is a bare number as long as two rows,
    nor are three rows of a 4×4 in a short block."""
    lengths = Counter(len(row.cells) for row in block)
    numbers = {row.text for row in block if lengths[len(row.cells)] > 2 < len(row.cells)}
    sure = {bare for bare in numbers if bare and DIGITS.issuperset(bare.strip())}
    small = [row.text for row in block if len(row.cells) == 4 and _SMALL.issuperset(row.cells)]
    if 2 < len(small) <= len(block) < 6:
        sure.update(filter(None, small))
    for _, group in groupby(block, lambda r: (len(r.cells), r.doubtful and r.text not in sure)):
        for row in (run := list(group)):
            is_row = row.doubtful and (len(run) > 3 or row.text in sure)
            is_row = is_row and not text.is_dashes(row) and not _COMMENT.fullmatch(row.cells[0])
            yield row._replace(doubtful=False) if is_row else row
