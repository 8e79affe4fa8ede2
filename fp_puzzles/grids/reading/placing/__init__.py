"""From a table to its puzzles: what kind of table is it, and where do its grids stand?"""

from collections.abc import Sequence
from math import isqrt

from fp_puzzles.grids.grid import Box
from fp_puzzles.grids.reading import frames, symbols
from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    LONGEST_ROW,
    LONGEST_SMALL_PUZZLE,
    SHORTEST_PUZZLE,
    SIZES,
    SMALL_CELLS,
    SMALLEST_SIDE,
    SMALLEST_SIZE,
    USUAL_SIDE,
    counts_up,
    filled,
    symbols_in,
    without_end_words,
)
from fp_puzzles.grids.reading.items import Dashes, Row, Table, Written, reaches_past, sure_rows
from fp_puzzles.grids.reading.placing.cutting import grids
from fp_puzzles.grids.reading.placing.tidying import tidied
from fp_puzzles.grids.reading.records import Puzzle, ReadError, Record
from fp_puzzles.grids.reading.tables import has_large_symbols, width
from fp_puzzles.sudoku.tokens import NO_GIVEN, is_cell

_MOST_SLIPS = 3  # More long numbers than this in a 9×9 are no slips.


def records(table: Table, box: Box | None) -> list[Record]:
    table = tidied(table)
    rows = sure_rows(table)
    length = width(table)
    if length == USUAL_SIDE and _has_pencil_marks(rows):
        return [rows[0].fault("these cells hold pencil marks; give each a digit or a blank")]
    if frames.has_spaces_for_blanks(rows):
        return frames.records(rows, box)

    table = _without_rules(table, length)
    lines = _lines_with_cells(table)
    if _is_too_large(lines, length):
        size = f"{len(lines):,} rows of {length:,} cells"
        return [ReadError(lines[0].line, f"{size}, but {symbols.TOO_LARGE}")]
    if box is None and _could_be_one_16x16(lines, length):
        return [lines[0].fault("4×4 puzzles, or rows of a 16×16? Give --box 2x2 or 4x4")]
    if _has_a_puzzle_on_each_line(lines, length, box):
        return [symbols.from_line(line, box) for line in lines]
    return _with_or_without_dashes(table, box)


def _has_pencil_marks(rows: Sequence[Row]) -> bool:
    """Cells such as 378, which list the digits that may go there."""
    count = 0
    for row in rows:
        count += sum(cell.isdigit() and not is_cell(cell) for cell in without_end_words(row.cells))
    return count > _MOST_SLIPS


def _without_rules(table: Table, length: int) -> Table:
    """Dashes may be a row only if they are as long as one, and the rows have no other blank."""
    blanks: set[str] = set()
    for row in sure_rows(table):
        blanks |= NO_GIVEN.intersection(row.cells)

    def is_a_rule(line: Written) -> bool:
        if not isinstance(line, Dashes):
            return False
        return len(line.cells) != length or not blanks <= set(line.cells)

    return [line for line in table if not is_a_rule(line)]


def _lines_with_cells(table: Table) -> Table:
    """Without titles and headers. Dashes count only beside a row that has them for blanks."""
    rows = sure_rows(table)
    has_blanks = any(not NO_GIVEN.isdisjoint(row.cells) for row in rows)
    kinds = (Row, Dashes) if has_blanks else (Row,)
    lines = [line for line in table if isinstance(line, kinds) and any(line.cells)]
    return [line for line in lines if not counts_up(line.cells)]


def _is_too_large(lines: Table, length: int) -> bool:
    """Long rows with more symbols than any puzzle has, or than a puzzle on one line would have."""
    if length <= LARGEST_SIDE or len(lines) < SMALLEST_SIDE:
        return False
    used = symbols_in(line.cells for line in lines)
    is_spread_out = any(reaches_past(line.cells, LONGEST_ROW) for line in lines)
    most = isqrt(length) if is_spread_out else LARGEST_SIDE
    return len(used) > most + 1  # One more is a slip or a label.


def _are_about_16_long(lines: Table, length: int) -> bool:
    """As a 4×4 on one line is, or a row of a 16×16. An empty margin does not count."""
    if not SHORTEST_PUZZLE <= length <= LONGEST_SMALL_PUZZLE:
        return False
    return any(reaches_past(line.cells, USUAL_SIDE) for line in lines)


def _could_be_one_16x16(lines: Table, length: int) -> bool:
    """Sixteen sparse 4×4s, each on a line, look just like a 16×16 with no symbol past 4."""
    if not _are_about_16_long(lines, length) or len(lines) % SMALLEST_SIZE:
        return False
    return all(SMALL_CELLS.issuperset(filled(line.cells)) for line in lines)


def _has_a_puzzle_on_each_line(lines: Table, length: int, box: Box | None) -> bool:
    """Such puzzles are here only if they are so sparse that no symbol is in them twice."""
    if any(reaches_past(without_end_words(line.cells), LONGEST_ROW) for line in lines):
        return True
    if length in SIZES and len(lines) < SMALLEST_SIDE and length > LONGEST_ROW:
        return True
    if not _are_about_16_long(lines, length):
        return False
    if box is not None:
        return box == (2, 2)
    return not has_large_symbols(lines) and len(lines) % length != 0


def _with_or_without_dashes(table: Table, box: Box | None) -> list[Record]:
    """Lines of dashes are rows of blanks, or are rules: whichever leaves whole grids."""
    without = [line for line in table if not isinstance(line, Dashes)]
    if len(without) == len(table) or not sure_rows(table):
        return grids(table, box)
    as_rows = grids([_dashes_as_row(line) for line in table], box)
    as_rules = grids(without, box)
    if not _are_all_puzzles(as_rules):
        return as_rows
    if _are_all_puzzles(as_rows) and as_rows != as_rules:
        return [table[0].fault("the lines of dashes could be rules or rows; write blanks as dots")]
    return as_rules


def _dashes_as_row(line: Written) -> Written:
    return line.as_row() if isinstance(line, Dashes) else line


def _are_all_puzzles(found: Sequence[Record]) -> bool:
    """There is at least one, and no error."""
    return bool(found) and all(isinstance(record, Puzzle) for record in found)
