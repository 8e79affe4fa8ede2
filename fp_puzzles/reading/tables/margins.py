"""Where the grids stand, when their blanks look like the margins or the rules round them."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from fp_puzzles.reading.cells import MARKS, is_cell, is_written, symbols_in
from fp_puzzles.reading.items import Form, Row

_DASHES = frozenset("-_*")
_USUAL_SIDES = (4, 9, 16, 25)


def may_be_a_gap(row: Row) -> bool:
    """``,,,`` and ``----`` may each be a row of blanks, or only stand between rows."""
    if row.form is Form.SHEET:
        return not any(map(is_written, row.cells))
    return row.form not in (Form.LIST, Form.COLUMNS) and _DASHES.issuperset(row.cells)


def trimmed(rows: list[Row]) -> list[Row]:
    """Without the rows and the outer columns that cannot be part of a grid."""
    sure = [row for row in rows if any(row.cells) and not may_be_a_gap(row)]
    marks = MARKS.intersection(cell for row in sure for cell in row.cells)
    if marks:
        rows = [row for row in rows if _may_be_a_row(row, marks)]

    start, stop = 0, rows[0].width
    while start < stop and _is_a_margin([row.cells[start] for row in rows], marks):
        start += 1
    while start < stop and _is_a_margin([row.cells[stop - 1] for row in rows], marks):
        stop -= 1
    return rows if stop - start == rows[0].width else cut(rows, range(start, stop))


def _may_be_a_row(row: Row, marks: frozenset[str]) -> bool:
    if may_be_a_gap(row) or (row.form is Form.FRAME and not any(row.cells)):
        return not marks.isdisjoint(row.cells)
    return True


def _is_a_margin(column: list[str], marks: frozenset[str]) -> bool:
    """An empty column may be all blanks, unless blanks have a mark, or it holds a note."""
    return not any(map(is_written, column)) and (bool(marks) or any(column))


def in_a_sheet(rows: list[Row], sides: Collection[int]) -> list[list[Row]]:
    """The grids in a sheet whose blanks are empty, if there is just one place for them."""
    used = columns_in_use(rows)
    found: list[list[Row]] = []
    where = ""
    for side in _likely(sides, rows):
        lefts = range(max(used.stop - side, 0), min(used.start, rows[0].width - side) + 1)
        for left in lefts:
            for grids in _between_notes(cut(rows, range(left, left + side))):
                here = f"a {side}×{side} from line {grids[0][0].line}, column {left + 1}"
                if found:
                    raise found[0][0].refusal(
                        f"this could be {where}, or {here}; write blanks as 0"
                    )
                found, where = grids, here
    is_eight_by_eight = any(len(grid) == 8 for grid in found)
    if is_eight_by_eight and rows[0].width == 9:
        cause = f"this could be {where}, or a 9×9 that has lost a row"
        raise found[0][0].refusal(f"{cause}; write blanks as 0")
    return found


def columns_in_use(rows: list[Row]) -> range:
    places = [x for row in rows for x, cell in enumerate(row.cells) if is_written(cell)]
    return range(min(places, default=0), max(places, default=0) + 1)


def cut(rows: list[Row], columns: range) -> list[Row]:
    return [row._replace(cells=row.cells[columns.start : columns.stop]) for row in rows]


def from_the_top(rows: list[Row]) -> list[list[Row]]:
    """The squares in rows that are known to add up, with none left between them."""
    side = rows[0].width
    return [rows[top : top + side] for top in range(0, len(rows), side)]


def _between_notes(rows: list[Row]) -> list[list[list[Row]]]:
    """Each way to place the grids. None holds a note, so all are in one run of rows without."""
    runs = [list(run) for _, run in groupby(rows, _has_a_note)]
    with_cells = [run for run in runs if not all(map(may_be_a_gap, run))]
    if len(with_cells) != 1 or _has_a_note(with_cells[0][0]):
        return []
    return placings(with_cells[0])


def _has_a_note(row: Row) -> bool:
    return not all(map(is_cell, row.cells))


def _likely(sides: Collection[int], rows: list[Row]) -> list[int]:
    """A 9×9 with a margin is no 10×10: an unusual size must show its last symbol."""
    used = symbols_in(cell for row in rows for cell in row.cells)
    largest = max([len(used), *(int(symbol) for symbol in used if symbol.isdecimal())])
    large_enough = [side for side in sides if side >= largest]
    return [side for side in large_enough if side == largest or side in _USUAL_SIDES]


def placings(rows: list[Row]) -> list[list[list[Row]]]:
    """The grids as low as they can stand and, if that differs, as high. None if they do not fit."""
    side = rows[0].width
    is_sure = [not may_be_a_gap(row) for row in rows]
    if _must_touch(is_sure, side):
        return [from_the_top(rows)]
    lowest = _lowest_tops(is_sure, side)
    highest = sorted(len(rows) - side - top for top in _lowest_tops(is_sure[::-1], side))
    if not lowest or lowest[0] < 0:
        return []
    if lowest == highest and not _are_evenly_parted(lowest, side):
        return []
    ways = [lowest] if lowest == highest else [lowest, highest]
    return [[rows[top : top + side] for top in tops] for tops in ways]


def _must_touch(is_sure: Sequence[bool], side: int) -> bool:
    """The rows add up, and too few may be gaps for there to be one between every two grids."""
    fewest_grids = sum(is_sure) / side
    return len(is_sure) % side == 0 and is_sure.count(False) < fewest_grids - 1


def _lowest_tops(is_sure: Sequence[bool], side: int) -> list[int]:
    """Start each grid at the next row that is sure. Then push up those that hang off the end."""
    tops: list[int] = []
    for y, sure in enumerate(is_sure):
        if sure and (not tops or y >= tops[-1] + side):
            tops.append(y)
    room = len(is_sure) - side * len(tops)
    return [min(top, room + n * side) for n, top in enumerate(tops)]


def _are_evenly_parted(tops: list[int], side: int) -> bool:
    """If only some grids touch the next, one of those has lost a row, and has taken in the gap."""
    return len({below - above == side for above, below in pairwise(tops)}) <= 1
