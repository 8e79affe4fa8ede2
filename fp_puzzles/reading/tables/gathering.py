"""Put together the rows that follow one another, and are written alike."""

from collections.abc import Iterable, Iterator

from fp_puzzles.reading import symbols
from fp_puzzles.reading.cells import counts_up, is_written
from fp_puzzles.reading.items import EMPTY_LINE, FEWEST_IN_A_LINE, RULE, Form, Gap, Item, Row, Words
from fp_puzzles.reading.names import says_row
from fp_puzzles.reading.records import Record
from fp_puzzles.reading.tables.margins import may_be_a_gap
from fp_puzzles.reading.tables.puzzle_lines import MOST_IN_DOUBT, are_whole_puzzles
from fp_puzzles.sizes import SIDE_OF

_WIDEST_GAP = 8
_FAR_TOO_WIDE = 10_000  # Such a line is refused with no look at its cells.
_SLIP = 3  # Cells that a row may have lost or gained.


def tables(items: Iterable[Item]) -> Iterator[list[Row] | Words | Record]:
    """A table is held until it ends, since only then is it known whether its rows add up."""
    table: list[Row] = []
    gap = 0
    for item in _with_gaps(items):
        if isinstance(item, Gap):
            gap = min(gap + item.size, _WIDEST_GAP)
            continue
        if table and not (isinstance(item, Row) and _goes_on(table, item, gap)):
            yield table
            table = []

        if not isinstance(item, Row):
            yield item
        elif item.width > _FAR_TOO_WIDE:
            yield symbols.from_line(item, None)
        elif item.is_too_long_for_a_row:
            yield [item]
        else:
            table.append(item._replace(gap=gap) if gap else item)
        gap = 0

        # A long list of small puzzles streams. What is kept back is too long to be one grid.
        if len(table) == 4 * MOST_IN_DOUBT and are_whole_puzzles(table):
            yield table[: 2 * MOST_IN_DOUBT]
            table = table[2 * MOST_IN_DOUBT :]
    if table:
        yield table


def _goes_on(table: list[Row], row: Row, gap: int) -> bool:
    last = table[-1]
    if row.is_too_long_for_a_row or row.width > _FAR_TOO_WIDE:
        return False
    if gap == 0 and _are_ragged(last, row):
        return True
    return _are_alike(last, row) and not (gap and _is_complete(table, gap))


def _are_alike(one: Row, other: Row) -> bool:
    if (one.form, one.width) != (other.form, other.width):
        return False
    return _kind_of_name(one) == _kind_of_name(other)


def _kind_of_name(row: Row) -> str:
    """Words before spaced cells may be a note. Before ``1234`` they make a title."""
    if row.width in SIDE_OF or not row.name:
        return "none"
    if says_row(row.name):
        return "a row's"
    return "none" if row.form in (Form.SPACED, Form.FRAME) else "some other"


def _are_ragged(one: Row, other: Row) -> bool:
    """Some rows stay together whatever their lengths, so that no part can pass for a puzzle.

    One row of a 16×16 could pass for a 4×4, and a corner of a sheet for a small grid with margins.
    """
    if one.form is not other.form:
        return False
    if counts_up(one.cells):  # A header may have no corner.
        return one.form is Form.SHEET
    if min(one.width, other.width) >= FEWEST_IN_A_LINE and abs(one.width - other.width) <= _SLIP:
        return one.width != other.width
    if one.form not in (Form.SHEET, Form.FRAME):
        return False
    return not all(map(is_written, [*one.cells, *other.cells]))


def _is_complete(table: list[Row], gap: int) -> bool:
    """Do the last rows make a square, with only narrower gaps than this one inside it?"""
    side = table[-1].width
    if len(table) % side != 0:
        return False
    first, *others = table[-side:]
    if may_be_a_gap(first) or counts_up(first.cells):  # The square may start a row lower.
        return False
    return all(row.gap < gap for row in others)


def _with_gaps(items: Iterable[Item]) -> Iterator[Item]:
    """A line such as ``----`` or ``,,,`` is a gap, unless it is written like the row next to it."""
    above: Item = Words()
    held: list[Row | Gap] = []
    for item in items:
        if isinstance(item, Row) and may_be_a_gap(item):
            held.append(item)
            continue
        if isinstance(item, Gap) and held:
            held.append(item)
            continue
        if held:
            yield from (_row_or_gap(each, above, item) for each in held)
            held = []
        if not isinstance(item, Gap):
            above = item
        yield item
    yield from (_row_or_gap(each, above, Words()) for each in held)


def _row_or_gap(item: Row | Gap, above: Item, below: Item) -> Item:
    if isinstance(item, Gap):
        return item
    if any(isinstance(row, Row) and _are_alike(row, item) for row in (above, below)):
        return item
    if item.form is not Form.SHEET:
        return RULE
    if any(item.cells):
        return Words(" ".join(item.cells))
    is_in_a_sheet = any(isinstance(row, Row) and row.form is Form.SHEET for row in (above, below))
    return item if is_in_a_sheet else EMPTY_LINE  # In a sheet it may have lost a field.
