"""The rows and puzzles in an object. Keys do not say whether they stand for rows or for columns.

pandas writes ``{"0": {"0": 4, "1": 2, ...}, ...}`` by column, and other programs by row.
So a grid with keys is read only if they say "row". A dataset is read either way.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    SHORTEST_ROW,
    SIZES,
    SMALLEST_SIDE,
    SMALLEST_SIZE,
    Cells,
    counts_up,
)
from fp_puzzles.grids.reading.forms import names
from fp_puzzles.grids.reading.forms.lists import datasets
from fp_puzzles.grids.reading.forms.lists.entries import (
    FORM,
    Entry,
    all_items,
    cell_of,
    cells_in,
    is_unclear,
    unclear,
)
from fp_puzzles.grids.reading.forms.lists.syntax import Group, Value
from fp_puzzles.grids.reading.items import Break, Item, Row, Title, Whole, is_whole_puzzle
from fp_puzzles.grids.reading.symbols import is_sound
from fp_puzzles.sudoku.tokens import is_cell


def items(line: int, entries: list[Entry]) -> list[Item]:
    entries = datasets.without_other_columns(entries)
    for read in (_one_key_for_each_cell, one_key_for_each_row, _lone_cells):
        if found := read(line, entries):
            return found

    entries = datasets.puzzles_of_an_object(entries)
    if any(map(_is_a_list_of_columns, entries)):
        return [unclear(line)]
    found = all_items(entries)
    if all(map(is_unclear, found)):  # One error does for all of a table's rows.
        return found[:1]
    return list(chain.from_iterable([Break(), *entry.items, Break()] for entry in entries))


def _one_key_for_each_cell(line: int, entries: list[Entry]) -> list[Item]:
    """``{"c0": 4, "c1": 0, ...}`` is one puzzle. With a list under each key, it is many."""
    keys = [entry.key for entry in entries]
    puzzles = [places for places in names.cell_places(keys) if not names.says_row(keys[places[0]])]
    values = [[entries[place].value for place in places] for places in puzzles]
    if all(is_cell(cell_of(value)) for value in chain(*values)):
        return [Whole(line, FORM, [cell_of(value) for value in each]) for each in values]

    columns = [[cells_in(value) for value in each] for each in values]
    lengths = {len(column) for column in chain(*columns)}
    if len(lengths) != 1 or lengths == {0}:
        return []
    [record_count] = lengths
    by_column = []
    for record in range(record_count):  # Each has a puzzle, and perhaps a solution too.
        by_column += [[column[record] for column in each] for each in columns]
    if lengths.isdisjoint(SIZES):
        return [Whole(line, FORM, cells) for cells in by_column]
    return _whichever_is_sound(line, by_column, list(chain(*columns)))


def _whichever_is_sound(line: int, one: Sequence[Cells], other: Sequence[Cells]) -> list[Item]:
    """Sixteen keys with sixteen cells each are puzzles either way, unless one way has clashes."""
    match [puzzles for puzzles in (one, other) if all(map(is_sound, puzzles))]:
        case [puzzles]:
            return [Whole(line, FORM, cells) for cells in puzzles]
        case _:
            return [unclear(line)]


def one_key_for_each_row(line: int, entries: list[Entry]) -> list[Item]:
    rows = [(entry.key, row) for entry in entries if (row := _as_row(entry))]
    named = [(key, row) for key, row in rows if names.says_row(key)]
    if len(named) >= SHORTEST_ROW and not names.have_lost_their_order([key for key, _ in named]):
        named.sort(key=lambda pair: names.order_of_row(pair[0]))
        return [Break(), *(row for _, row in named), Break()]

    lengths = Counter(len(row.cells) for _, row in rows if not is_whole_puzzle(row.cells))
    if any(_could_be_a_grid(length, count) for length, count in lengths.items()):
        return [unclear(line)]
    return []


def _as_row(entry: Entry) -> Row | None:
    """Its value, if that is a list of cells, an object of cells, or a string of cells."""
    cells: Cells = cells_in(_in_order_of_keys(entry.value))
    match entry.items:
        case [Row(cells=written) | Title(cells=written)] if not cells:
            cells = written
        case _:
            pass
    return Row(entry.value.line, FORM, cells) if 0 < len(cells) <= LARGEST_SIDE else None


def _in_order_of_keys(value: Value) -> Value:
    if not isinstance(value, Group) or value.bracket != "{":
        return value
    members = sorted(value.members, key=lambda member: names.numbers_in(member.key or ""))
    return replace(value, members=members)


def _could_be_a_grid(length: int, count: int) -> bool:
    """It may have lost a row. But any other number of sixteens are so many 4×4s."""
    if length == SMALLEST_SIZE:
        return count == length
    return length >= SMALLEST_SIDE and count >= length - 1


def _lone_cells(line: int, entries: list[Entry]) -> list[Item]:
    """``{"A1": 4, "A2": 0, ...}`` has cells, but in no order that can be relied on."""
    keys = [entry.key for entry in entries if is_cell(cell_of(entry.value))]
    numbered = [key for key in keys if key[-1:].isdigit() or key == "(...)"]
    if counts_up(keys) or len(numbered) >= SMALLEST_SIDE:
        return [unclear(line)]
    return []


def _is_a_list_of_columns(entry: Entry) -> bool:
    """As in ``"columns": [[4, 2, 0, 1], ...]``."""
    return names.says_column(entry.key) and any(isinstance(item, Row) for item in entry.items)


def are_cell_objects(values: Sequence[Value]) -> bool:
    """As in ``[{"value": 4}, {"value": 0}, ...]``."""
    objects = [value for value in values if isinstance(value, Group)]
    count = sum(any(key == "value" for key, _ in each.members) for each in objects)
    return count >= SMALLEST_SIDE
