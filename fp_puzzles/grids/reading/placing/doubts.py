"""Signs that a grid which can be read is not the one that was meant. Each gives an error."""

from collections.abc import Callable
from dataclasses import dataclass

from fp_puzzles.grids.grid import SYMBOLS
from fp_puzzles.grids.reading.cells import SIDES, SMALLEST_SIDE, SQUARE_SIDES, USUAL_SIDE, filled
from fp_puzzles.grids.reading.items import Row, Table, Written
from fp_puzzles.grids.reading.placing.sheet import Sheet
from fp_puzzles.grids.reading.records import ReadError
from fp_puzzles.grids.reading.symbols import meanings
from fp_puzzles.sudoku.tokens import NO_GIVEN


@dataclass(frozen=True)
class Window:
    """The part of a sheet that one grid covers. Its ``rows`` are cut to its columns."""

    sheet: Sheet
    top: int
    rows: Table

    @property
    def side(self) -> int:
        return len(self.rows)

    def spare_rows(self) -> list[int]:
        """Those that need not be part of a grid: titles, empty rows and headers."""
        return [y for y in range(self.side) if self._is_spare(y)]

    def _is_spare(self, y: int) -> bool:
        row = self.rows[y]
        if not isinstance(row, Row) or not any(row.cells):
            return True
        is_common_as_a_row = self.sheet.width == SMALLEST_SIDE  # Many a 4×4 starts with 1234.
        return self.top + y in self.sheet.headers and not is_common_as_a_row

    def margin_or_row(self, row: Written) -> ReadError:
        return row.fault(f"a margin or title, or a row of a {self.side}×{self.side}? Give --box")


def cuts_a_header(window: Window) -> ReadError | None:
    """The grid starts with only a part of a header. So it has lost a row, or a column."""
    if window.top not in window.sheet.headers:
        return None
    header, first = window.sheet.rows[window.top], window.rows[0]
    return window.margin_or_row(first) if filled(header.cells) != filled(first.cells) else None


def takes_in_a_margin(window: Window) -> ReadError | None:
    """A 12×12 with an empty row, and no symbol past 9, may be a 9×9 with margins."""
    if window.side in SQUARE_SIDES or window.sheet.has_marked_blanks:
        return None
    count = window.sheet.symbol_count
    has_enough_symbols = count >= window.side - 1  # A proper puzzle may lack one.
    has_those_of_a_9x9 = count == USUAL_SIDE < window.side
    if has_enough_symbols and not has_those_of_a_9x9:
        return None
    spare = window.spare_rows()
    return window.margin_or_row(window.rows[spare[0]]) if spare else None


def takes_in_a_title(window: Window) -> ReadError | None:
    """A title or a header at the edge clashes with the columns. So the grid has lost a row."""
    for y in sorted({0, window.side - 1}.intersection(window.spare_rows())):
        for column in zip(*(row.cells for row in window.rows), strict=True):
            if column[y] not in NO_GIVEN and column.count(column[y]) > 1:
                return window.margin_or_row(window.rows[y])
    return None


def could_be_small_grids_side_by_side(window: Window) -> ReadError | None:
    """An 8×8 with no digit past 4 may be four 4×4s. So may a 9×9 with an empty middle column."""
    has_no_gaps = window.rows[0].text.strip() == window.rows[0].cells
    if has_no_gaps:
        return None
    for small in SIDES:
        if _splits_into(window, small):
            both = f"one {window.side}×{window.side}, or {small}×{small} puzzles side by side"
            return window.rows[0].fault(f"{both}? Give --box, or put them one under another")
    return None


def _splits_into(window: Window, small: int) -> bool:
    """Two or more grids of that side fit across, with givens in the first two."""
    if 2 * small > window.side:
        return False
    symbols = meanings(SYMBOLS[:small])
    if not all(symbols.keys() >= set(row.cells) for row in window.rows):
        return False
    columns = list(zip(*(row.cells for row in window.rows[:small]), strict=True))
    for gap in range(window.side - 2 * small + 1):
        step = small + gap
        if (window.side + gap) % step != 0:
            continue
        first, between, second = columns[:small], columns[small:step], columns[step : step + small]
        if _has_givens(first) and _has_givens(second) and not any(map(any, between)):
            return True
    return False


def _has_givens(columns: list[tuple[str, ...]]) -> bool:
    """If not, these columns are only an empty part of a large grid."""
    return any(not NO_GIVEN.issuperset(column) for column in columns)


DOUBTS: list[Callable[[Window], ReadError | None]] = [
    cuts_a_header,
    takes_in_a_margin,
    takes_in_a_title,
    could_be_small_grids_side_by_side,
]
