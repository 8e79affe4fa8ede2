"""Part a run of rows into tables: at the titles in it, and at its widest gaps."""

from collections.abc import Callable, Iterator
from itertools import groupby

from fp_puzzles.reading.cells import MARKS, YEAR, counts_up, is_cell, is_written
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, RULE, Form, Row, Words
from fp_puzzles.reading.records import ReadError
from fp_puzzles.reading.tables.margins import columns_in_use, from_the_top, may_be_a_gap


def parts(rows: list[Row]) -> Iterator[list[Row] | Words | ReadError]:
    if len(rows) == 1:
        yield rows
        return
    runs = [(are_titles, list(run)) for are_titles, run in groupby(rows, _title_test(rows))]
    if any(_is_a_scrap(run) for are_titles, run in runs if not are_titles):
        runs = [(False, rows)]  # Those words are inside a grid, so they are no title.
    for are_titles, run in runs:
        if are_titles:
            yield from (Words(" ".join(row.cells)) for row in run)
        else:
            yield from _at_the_widest_gaps(run)


def _is_a_scrap(rows: list[Row]) -> bool:
    """Cells of a sheet, in too few rows for any grid."""
    is_too_short = rows[0].form is Form.SHEET and len(rows) < FEWEST_IN_A_ROW - 1
    return is_too_short and not all(map(may_be_a_gap, rows))


def _title_test(rows: list[Row]) -> Callable[[Row], bool]:
    if rows[0].form is Form.SHEET:
        columns = columns_in_use(rows)
        return lambda row: _has_words_in(columns, row)
    has_other_blanks = any(not (MARKS - {"0"}).isdisjoint(row.cells) for row in rows)
    years_are_titles = has_other_blanks or all(map(_is_a_year, rows))
    return lambda row: years_are_titles and _is_a_year(row)


def _is_a_year(row: Row) -> bool:
    return row.form is Form.TOUCHING and YEAR.fullmatch("".join(row.cells)) is not None


def _has_words_in(columns: range, row: Row) -> bool:
    """As ``Level,3,,`` has, above a grid. A note in the margin makes no title of its row."""
    written = [cell for cell in row.cells[columns.start : columns.stop] if cell]
    starts_with_a_note = bool(written) and not is_cell(written[0])
    return starts_with_a_note and sum(map(is_written, row.cells)) <= 1


def _at_the_widest_gaps(rows: list[Row]) -> Iterator[list[Row] | ReadError]:
    """A piece as high as it is wide stands alone. Shorter ones may be parts of one grid."""
    pieces = _pieces(rows)
    if len(pieces) == 1:
        yield rows
        return
    if not _is_a_heading(pieces[0]) and _are_grids_ruled_alike(rows):
        yield rows
        return
    side = rows[0].width
    if _could_be_cut_two_ways(pieces, side):
        cause = "these gaps could be between grids, or between the bands of one"
        yield rows[0].refusal(f"{cause}; put a title above each grid").error
        return
    for are_short, run in groupby(pieces, lambda piece: len(piece) < side):
        if are_short:
            yield from _joined(list(run), side)
        else:
            for piece in run:
                yield from _at_the_widest_gaps(piece)


def _pieces(rows: list[Row]) -> list[list[Row]]:
    widest = max([row.gap for row in rows[1:]], default=0)
    pieces = [rows[:1]]
    for row in rows[1:]:
        if widest and row.gap == widest:
            pieces.append([])
        pieces[-1].append(row)
    return pieces


def _are_grids_ruled_alike(rows: list[Row]) -> bool:
    """Counted from the top, are they several grids, each with its gaps in the same places?"""
    side = rows[0].width
    if len(rows) % side != 0 or len(rows) == side:
        return False
    grids = from_the_top(rows)
    inner_gaps = {tuple(row.gap for row in grid[1:]) for grid in grids}
    if len(inner_gaps) > 1:
        return False
    widest = max(inner_gaps.pop())
    stand_apart = all(grid[0].gap for grid in grids[1:])
    return widest == RULE.size or (widest > RULE.size and stand_apart)


def _could_be_cut_two_ways(pieces: list[list[Row]], side: int) -> bool:
    """Pieces of 2, 4 and 2 rows are two 4×4s in bands, or one between two that are broken."""
    first, *middle, last = map(len, pieces)
    ends_make_one_grid = abs(first + last - side) <= 1 and max(first, last) < side
    return ends_make_one_grid and any(height >= side for height in middle)


def _joined(pieces: list[list[Row]], side: int) -> Iterator[list[Row]]:
    """Short pieces go together if they are bands of boxes, or have rows for only one grid."""
    is_ruled_all_through = all(len(piece) == 1 for piece in pieces)
    if not is_ruled_all_through and _is_a_heading(pieces[0]):
        yield pieces[0]
        pieces = pieces[1:]

    rows = [row for piece in pieces for row in piece]
    if len(rows) <= side or all(len(piece) <= side // 2 for piece in pieces):
        yield rows
    else:
        yield from pieces


def _is_a_heading(piece: list[Row]) -> bool:
    """A line that stands apart, and is a number, or labels, or Markdown's empty header."""
    if len(piece) != 1:
        return False
    [row] = piece
    written = [cell for cell in row.cells if is_written(cell)]
    return row.is_a_number or not written or counts_up(written)
