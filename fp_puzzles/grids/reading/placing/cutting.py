"""The grids of a table. One candidate is taken; of several, two are named; with none, the cause."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby

from fp_puzzles.grids.grid import Box
from fp_puzzles.grids.reading import symbols
from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    SMALLEST_SIDE,
    filled,
    sides_for,
    without_end_words,
)
from fp_puzzles.grids.reading.items import Table, Written
from fp_puzzles.grids.reading.placing.candidates import Candidate, best_candidates
from fp_puzzles.grids.reading.placing.doubts import DOUBTS, Window
from fp_puzzles.grids.reading.placing.sheet import Sheet, sheet_of
from fp_puzzles.grids.reading.records import ReadError, Record
from fp_puzzles.sudoku.tokens import NO_GIVEN


def grids(table: Table, box: Box | None) -> list[Record]:
    sheet = sheet_of(table)
    if not sheet.needed_rows or not sheet.needed_columns:
        return _empty_grid(sheet.rows, box)
    if _height(sheet) == 1 and len(sheet.rows) < SMALLEST_SIDE:
        return _lone_row(sheet.rows[sheet.needed_rows[0]], box)

    # 1. Titles part the table.
    if titles := _titles(sheet):
        return _in_parts(sheet, _split(sheet.rows, titles), box)

    # 2. Or the grids stand at even steps.
    ragged = _first_ragged_row(sheet)
    has_room_for_two = _height(sheet) >= 2 * _width(sheet)
    if ragged and not has_room_for_two:
        return [ragged]
    if candidates := best_candidates(sheet, box):
        best, *others = candidates
        if others:
            return [_two_readings(sheet, best, others[0])]
        return [_grid(sheet, top, best.columns, box) for top in best.tops]

    # 3. Or empty rows part them.
    empty_rows = {y for y, row in enumerate(sheet.rows) if not any(row.cells)}
    parts = _split(sheet.rows, empty_rows)
    has_a_square_part = len(parts) > 1 and max(map(len, parts)) == _width(sheet)
    if has_a_square_part or _are_bands_of_one_grid(sheet, parts):
        return _in_parts(sheet, parts, box)
    return [ragged or _not_square(sheet, box)]


def _height(sheet: Sheet) -> int:
    return sheet.needed_rows[-1] - sheet.needed_rows[0] + 1


def _width(sheet: Sheet) -> int:
    """From the first column with a cell to the last."""
    if sheet.has_marked_blanks:
        return len(sheet.needed_columns)
    return sheet.needed_columns[-1] - sheet.needed_columns[0] + 1


def _empty_grid(table: Table, box: Box | None) -> list[Record]:
    """A table with no sure givens is passed over, unless it is just the size of one grid."""
    blank_rows = [row for row in table if NO_GIVEN.issuperset(row.cells)]
    readings = [blank_rows]
    has_one_other_row = len(blank_rows) == len(table) - 1
    if has_one_other_row and table[0].cells[:1] == ["1"]:  # 1,2,3,4 was taken for a header.
        readings.append(table)
    for rows in readings:
        if len(rows) in sides_for(box) and all(len(row.cells) == len(rows) for row in rows):
            return [symbols.from_rows(rows, box)]
    return []


def _lone_row(row: Written, box: Box | None) -> list[Record]:
    """A few cells by themselves are a number, and no attempt at a puzzle."""
    if len(without_end_words(row.cells)) < SMALLEST_SIDE:
        return []
    return [symbols.from_line(row, box)]


def _titles(sheet: Sheet) -> set[int]:
    """The rows that no grid can use. Where there is only one grid, those inside it are slips."""
    first, last = sheet.needed_rows[0], sheet.needed_rows[-1]
    has_several_grids = len(sheet.needed_rows) > _width(sheet)
    in_grids = sheet.needed_rows if has_several_grids else range(first, last + 1)
    others = set(range(len(sheet.rows))).difference(in_grids)
    return {y for y in others if _cannot_be_a_row(sheet, sheet.rows[y])}


def _cannot_be_a_row(sheet: Sheet, row: Written) -> bool:
    """It has the wrong length, or it has no cell where a row would have one."""
    if len(row.cells) not in (sheet.width, sheet.width - 1):  # A row may have lost one cell.
        return True
    if filled(row.cells):
        return False
    if sheet.has_marked_blanks:
        return True
    # It is a row of blanks, unless it has a word among the grid's columns.
    inside = row.cells[sheet.needed_columns[0] : sheet.needed_columns[-1] + 1]
    would_leave_the_sheet_short = len(sheet.rows) == sheet.width
    return any(inside) and len(row.cells) == sheet.width and not would_leave_the_sheet_short


def _split(rows: Table, cuts: set[int]) -> list[Table]:
    groups = groupby(range(len(rows)), cuts.__contains__)
    return [[rows[y] for y in group] for is_cut, group in groups if not is_cut]


def _are_bands_of_one_grid(sheet: Sheet, parts: Sequence[Table]) -> bool:
    """Where blanks are marked, an empty row may be a rule between boxes."""
    are_all_short = all(len(part) < _width(sheet) for part in parts)
    return sheet.has_marked_blanks and len(parts) > 1 and are_all_short


def _in_parts(sheet: Sheet, parts: Sequence[Table], box: Box | None) -> list[Record]:
    if _are_bands_of_one_grid(sheet, parts):
        return grids(list(chain.from_iterable(parts)), box)
    return list(chain.from_iterable(grids(part, box) for part in parts))


def _first_ragged_row(sheet: Sheet) -> ReadError | None:
    """Among the rows that a grid must cover."""
    if _height(sheet) < _width(sheet):  # Then the lack of rows is the better thing to report.
        return None
    return _ragged([sheet.rows[y] for y in sheet.needed_rows], sheet.width)


def _ragged(rows: Table, width: int) -> ReadError | None:
    """The error for the first row that has another length."""
    for row in rows:
        if len(row.cells) != width:
            return row.fault(f"{len(row.cells)} cells, where other rows have {width}")
    return None


def _grid(sheet: Sheet, top: int, columns: list[int], box: Box | None) -> Record:
    uncut = sheet.rows[top : top + len(columns)]
    if ragged := _ragged(uncut, sheet.width):
        return ragged
    rows = uncut if len(columns) == sheet.width else [_cut(row, columns) for row in uncut]
    if box is None:  # Giving the box settles each of these.
        window = Window(sheet, top, rows)
        for doubt in DOUBTS:
            if error := doubt(window):
                return error
    return symbols.from_rows(rows, box, columns)


def _cut(row: Written, columns: list[int]) -> Written:
    return replace(row, cells=[row.cells[x] for x in columns])


def _two_readings(sheet: Sheet, one: Candidate, other: Candidate) -> ReadError:
    def describe(candidate: Candidate) -> str:
        line, column = sheet.rows[candidate.tops[0]].line, candidate.columns[0] + 1
        return f"a {candidate.side}×{candidate.side} from line {line}, column {column}"

    first = sheet.rows[sheet.needed_rows[0]]
    return first.fault(f"this could be {describe(one)} or {describe(other)}; write blanks as 0")


def _not_square(sheet: Sheet, box: Box | None) -> ReadError:
    height = max(_height(sheet), sum(1 for row in sheet.rows if filled(row.cells)))
    size = f"{height:,} rows of {_width(sheet)} cells"
    first = sheet.rows[sheet.needed_rows[0]]
    if min(height, _width(sheet)) > LARGEST_SIDE:
        return first.fault(f"{size}, but {symbols.TOO_LARGE}")
    sides = ", ".join(map(str, sides_for(box)))
    return first.fault(f"{size}, where a puzzle is square, with a side of {sides}")
