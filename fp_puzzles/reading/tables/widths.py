"""The rows of a table are all of one width."""

from collections import Counter

from fp_puzzles.reading.cells import MARKS, is_cell, is_written
from fp_puzzles.reading.items import Row
from fp_puzzles.reading.records import Refusal
from fp_puzzles.sizes import SIDE_OF


def of_one_width(rows: list[Row]) -> list[Row]:
    """A row of a sheet may run on with a note; or with empty fields, if blanks have a mark."""
    if len({row.width for row in rows}) == 1:
        return rows
    width = min(row.width for row in rows)
    has_marks = any(not MARKS.isdisjoint(row.cells[1:]) for row in rows[1:])
    for row in rows:
        extra = row.cells[width:]
        if any(map(is_written, extra)) or (not has_marks and "" in extra):
            raise ragged(rows)
        if not extra and not is_cell(row.cells[-1]):  # Its note has slid into the grid.
            raise ragged(rows)
    return [row._replace(cells=row.cells[:width]) for row in rows]


def ragged(rows: list[Row]) -> Refusal:
    usual = _usual_width(rows)
    odd = next(row for row in rows if row.width != usual)
    return odd.refusal(f"{odd.width} cells, where other rows have {usual}")


def _usual_width(rows: list[Row]) -> int:
    """The commonest. Of two that tie, a puzzle's length is the likelier."""
    counts = Counter(row.width for row in rows)
    return max(counts, key=lambda width: (counts[width], width in SIDE_OF))
