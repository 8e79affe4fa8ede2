"""What the members of one list or object come to, taken together.

Each member is given as its items: one ``Row``, or else its records.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fp_puzzles.reading import tables
from fp_puzzles.reading.cells import may_be_an_id
from fp_puzzles.reading.items import Form, Item, Row
from fp_puzzles.reading.records import Puzzle, ReadError, Record
from fp_puzzles.reading.solutions import solves
from fp_puzzles.reading.symbols import AS_TEXT
from fp_puzzles.sizes import SIDE_OF, Box

_LONGEST_STRAY = 8


def together(members: Sequence[list[Item]], box: Box | None) -> list[Item]:
    """Rows that follow one another are a table. A solution beside its puzzle is passed over."""
    members = [items for items in members if items]
    if len(members) == 1:
        return members[0]
    groups: list[list[Record]] = []
    for are_rows, run in groupby(members, _may_be_a_row):
        if not are_rows:
            groups += [tables.records(items, box) for items in run]
            continue
        rows = [item for items in run for item in items if isinstance(item, Row)]
        has_siblings = len(rows) < len(members)
        if not (has_siblings and _are_strays(rows)):
            groups += [[record] for record in tables.records(rows, box)]
    return list(_without_solutions(groups))


def _may_be_a_row(items: list[Item]) -> bool:
    return isinstance(items[0], Row) and not items[0].is_too_long_for_a_row


def _are_strays(rows: list[Row]) -> bool:
    """Beside a puzzle, a short row or two are something else: a range, a version, an id."""
    if len(rows) > 2:
        return False
    return all(row.width <= _LONGEST_STRAY or _is_an_id(row) for row in rows)


def _is_an_id(row: Row) -> bool:
    return row.form is Form.TOUCHING and may_be_an_id("".join(row.cells))


def _without_solutions(groups: list[list[Record]]) -> Iterator[Record]:
    """In ``{"x": [p, q], "y": [s, t]}``, ``s`` is held against ``p``, and ``t`` against ``q``."""
    for n, group in enumerate(groups):
        neighbours = [each for each in groups[max(n - 1, 0) : n + 2] if len(each) == len(group)]
        for place, record in enumerate(group):
            if not any(_answers(record, other[place]) for other in neighbours):
                yield record


def _answers(grid: Record, other: Record) -> bool:
    if isinstance(other, ReadError):  # A puzzle that was saved as a number still has its solution.
        return isinstance(grid, Puzzle) and grid.is_full and AS_TEXT in other.cause
    return solves(grid, other)


def without_other_columns(members: list[list[Item]]) -> list[list[Item]]:
    """Beside a column of 16 puzzles, a list of 16 numbers is their ids or their levels."""
    members = [items for items in members if items]
    counts = {len(items) for items in members if not isinstance(items[0], Row)}
    return [items for items in members if _length_of_list(items[0]) not in counts]


def _length_of_list(item: Item) -> int | None:
    if isinstance(item, Row) and item.form in (Form.LIST, Form.COLUMNS):
        return item.width
    return None


def are_rows_and_grids(members: list[list[Item]]) -> bool:
    """Is there a bare row of 9 beside a 9×9? Then brackets are lost, or are out of their place."""
    firsts = [items[0] for items in members if items]
    sides = {SIDE_OF[len(item.cells)] for item in firsts if isinstance(item, Puzzle)}
    rows = [item for item in firsts if isinstance(item, Row) and not item.name]
    return any(row.width in sides and row.width not in SIDE_OF for row in rows)
