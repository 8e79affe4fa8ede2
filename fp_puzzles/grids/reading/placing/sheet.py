"""A table as rows and columns: which of them a grid must cover, and which it may leave out.

::

    Monday   1   2   3   4          a header
    1        4                      the first column holds labels
    2        2           3   hard   a note
    3                1
    4        1           4
                                    a margin
"""

from dataclasses import dataclass, replace

from fp_puzzles.grids.reading.cells import Cells, are_row_labels, counts_up, filled, symbols_in
from fp_puzzles.grids.reading.items import Row, Table, Written, sure_rows
from fp_puzzles.grids.reading.tables import width
from fp_puzzles.sudoku.tokens import NO_GIVEN, is_cell


@dataclass(frozen=True)
class Sheet:
    """Rows and columns are given by their places, from 0."""

    rows: Table
    width: int
    has_marked_blanks: bool  # Then an empty field is no blank, and no part of a grid.
    headers: set[int]
    needed_rows: list[int]
    needed_columns: list[int]
    open_columns: list[int]  # Those in which a grid may stand.
    symbol_count: int  # How many symbols the grids have, at the least.


def sheet_of(table: Table) -> Sheet:
    has_marked_blanks = _count_marks(table) > len(table)  # Fewer may be a column of notes.
    across = _width(table, has_marked_blanks)
    rows = [_trimmed(row, across, has_marked_blanks) for row in table]

    headers = _headers(rows, across)
    body = {y: row for y, row in enumerate(rows) if filled(row.cells) and y not in headers}
    needed_rows = [y for y, row in body.items() if isinstance(row, Row)]

    even_rows = [row.cells for row in body.values() if len(row.cells) == across]
    columns: list[Cells] = list(zip(*even_rows, strict=True))
    needed_columns = [x for x, column in enumerate(columns) if filled(column)]
    open_columns = list(needed_columns if has_marked_blanks else range(across))
    if _starts_with_labels(columns, needed_columns, headers):
        labels = needed_columns.pop(0)
        if headers:  # With both kinds of label, there is no doubt.
            open_columns = [x for x in open_columns if x > labels]

    count = _count_symbols([columns[x] for x in needed_columns])
    return Sheet(
        rows, across, has_marked_blanks, headers, needed_rows, needed_columns, open_columns, count
    )


def _count_marks(table: Table) -> int:
    count = 0
    for row in sure_rows(table):
        count += sum(cell in NO_GIVEN for cell in row.cells if cell)
    return count


def _width(table: Table, has_marked_blanks: bool) -> int:
    """Where blanks are marked, margins may be of any width."""
    is_ragged = len({len(row.cells) for row in table}) > 1
    if has_marked_blanks and is_ragged:
        return width([_without_margin(row, 0, has_marked_blanks) for row in table])
    return width(table)


def _trimmed(row: Written, across: int, has_marked_blanks: bool) -> Written:
    """A row that is too long gives up the margin at its end, and then the words at its start."""
    if len(row.cells) <= across:
        return row
    row = _without_margin(row, across, has_marked_blanks)
    start = 0
    while len(row.cells) - start > across and not is_cell(row.cells[start]):
        start += 1
    return replace(row, cells=row.cells[start:])


def _without_margin(row: Written, across: int, has_marked_blanks: bool) -> Written:
    def is_margin(field: str) -> bool:
        return not is_cell(field) if field else has_marked_blanks

    end = len(row.cells)
    while end > across and is_margin(row.cells[end - 1]):
        end -= 1
    return replace(row, cells=row.cells[:end])


def _headers(rows: Table, across: int) -> set[int]:
    """The rows that number the columns. Over stacked grids, they are all the same."""
    counting = [y for y, row in enumerate(rows) if counts_up(row.cells)]
    if not counting:
        return set()
    fullest = max((len(filled(row.cells)) for row in rows if len(row.cells) == across), default=0)
    shortest = fullest - 1  # A header has nothing over the labels of the rows.
    counting = [y for y in counting if len(filled(rows[y].cells)) >= shortest]

    sure = [y for y in counting if isinstance(rows[y], Row)]
    unlike_the_first = {y for y in sure if filled(rows[y].cells) != filled(rows[sure[0]].cells)}
    headers = set(counting) - unlike_the_first
    are_most_of_the_rows = len(headers) > len(rows) / 2 > 1
    return set() if are_most_of_the_rows else headers


def _starts_with_labels(columns: list[Cells], needed: list[int], headers: set[int]) -> bool:
    """Of the columns with anything in them, does the first only number the rows?"""
    fewest_columns = 1 if headers else 2  # A lone column may be all the givens there are.
    if len(needed) < fewest_columns:
        return False
    return are_row_labels(columns[needed[0]])


def _count_symbols(columns: list[Cells]) -> int:
    """The highest number or, if that is more, how many different symbols there are."""
    symbols = {symbol.upper() for symbol in symbols_in(columns)}
    numbers = [int(symbol) for symbol in symbols if symbol.isdecimal()]
    return max([len(symbols), *numbers])
