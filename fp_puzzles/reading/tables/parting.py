"""Part a run of rows into tables: at the titles in it, and at its widest gaps."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from fp_puzzles.reading.cells import MARKS, is_cell, is_filled
from fp_puzzles.reading.items import Form, Row, Words
from fp_puzzles.reading.tables.margins import columns_in_use

_YEAR = re.compile(r"(19|20)\d\d")


def parts(rows: list[Row]) -> Iterator[list[Row] | Words]:
    if len(rows) == 1:
        yield rows
        return
    for are_titles, run in groupby(rows, _title_test(rows)):
        if are_titles:
            yield from (Words(" ".join(row.cells)) for row in run)
        else:
            yield from _at_the_widest_gaps(list(run))


def _title_test(rows: list[Row]) -> Callable[[Row], bool]:
    if rows[0].form is Form.SHEET:
        columns = columns_in_use(rows)
        return lambda row: _has_words_in(columns, row)
    has_other_blanks = any(not (MARKS - {"0"}).isdisjoint(row.cells) for row in rows)
    return lambda row: has_other_blanks and _is_a_year(row)


def _is_a_year(row: Row) -> bool:
    return row.form is Form.TOUCHING and _YEAR.fullmatch("".join(row.cells)) is not None


def _has_words_in(columns: range, row: Row) -> bool:
    """As ``Level,3,,`` has, above a grid. A note in the margin makes no title of its row."""
    written = [cell for cell in row.cells[columns.start : columns.stop] if cell]
    starts_with_a_note = bool(written) and not is_cell(written[0])
    return starts_with_a_note and sum(map(is_filled, row.cells)) <= 1


def _at_the_widest_gaps(rows: list[Row]) -> Iterator[list[Row]]:
    widest = max([row.gap for row in rows[1:]], default=0)
    pieces = [rows[:1]]
    for row in rows[1:]:
        if widest and row.gap == widest:
            pieces.append([])
        pieces[-1].append(row)

    if len(pieces) == 1 or _belong_together(pieces):
        yield rows
    else:
        for piece in pieces:
            yield from _at_the_widest_gaps(piece)


def _belong_together(pieces: list[list[Row]]) -> bool:
    """They do if they are bands of boxes, or if there is room in all for only one grid."""
    first = pieces[0][0]
    band = first.width // 2
    if 1 < len(pieces[0]) <= band or all(len(piece) <= band for piece in pieces):
        return True
    if len(pieces[0]) == 1 and first.is_a_number:  # A number that stands apart is a title.
        return False
    return sum(map(len, pieces)) <= first.width + 1
