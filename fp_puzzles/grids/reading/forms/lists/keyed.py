"""The rows and puzzles in an object. Keys do not say whether they stand for rows or for columns.

pandas writes ``{"0": {"0": 4, "1": 2, ...}, ...}`` by column, and other programs by row.
So a grid with keys is read only if they say "row". A dataset is read either way.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    SIZES,
    SMALLEST_SIDE,
    SMALLEST_SIZE,
    USUAL_SIDE,
    Cells,
    counts_up,
)
from fp_puzzles.grids.reading.forms import lost_zeros
from fp_puzzles.grids.reading.forms.lists.syntax import Atom, Group, Value
from fp_puzzles.grids.reading.forms.names import cell_places, numbers_in, says_row
from fp_puzzles.grids.reading.items import Break, Item, Row, Title, Whole, Written
from fp_puzzles.grids.reading.records import ReadError
from fp_puzzles.grids.reading.symbols import is_sound
from fp_puzzles.sudoku.tokens import NO_GIVEN, is_cell, plain_cell

FORM = "a list"

_UNCLEAR = "cells with keys could go by row or by column; write a list of rows"
_SAYS_SOLUTION = re.compile("(?i)sol[uv]|answer")


class Entry(NamedTuple):
    """A member of an object, with the items that its value has by itself."""

    key: str
    value: Value
    items: list[Item]


def items(line: int, entries: list[Entry]) -> list[Item]:
    entries = _without_other_columns(entries)
    for read in (_one_key_for_each_cell, _one_key_for_each_row, _lone_cells):
        if found := read(line, entries):
            return found
    return _each_by_itself(_with_shortened_puzzles(entries))


def _without_other_columns(entries: list[Entry]) -> list[Entry]:
    """In a dataset by columns, the ids and the ratings are as many as the puzzles."""
    heights = {_size(entry.value) for entry in entries if _is_a_column_of_puzzles(entry)}
    return [
        entry for entry in entries if _size(entry.value) not in heights or not _cells(entry.value)
    ]


def _is_a_column_of_puzzles(entry: Entry) -> bool:
    if _size(entry.value) == 0 or _cells(entry.value):
        return False
    return _has_cells(entry)


def _one_key_for_each_cell(line: int, entries: list[Entry]) -> list[Item]:
    """``{"c0": 4, "c1": 0, ...}`` is one puzzle. With a list under each key, it is many."""
    puzzles = cell_places([entry.key for entry in entries])
    values = [[entries[place].value for place in places] for places in puzzles]
    if not values or any(says_row(entry.key) for entry in entries):
        return []
    if all(is_cell(cell_of(value)) for value in chain(*values)):
        return [Whole(line, FORM, [cell_of(value) for value in each]) for each in values]

    columns = [[_cells(value) for value in each] for each in values]
    lengths = {len(column) for column in chain(*columns)}
    if len(lengths) != 1 or lengths == {0}:
        return []
    records = zip(*(zip(*each, strict=True) for each in columns), strict=True)
    by_column = list(chain.from_iterable(records))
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


def _one_key_for_each_row(line: int, entries: list[Entry]) -> list[Item]:
    rows = [(entry.key, row) for entry in entries if (row := _as_row(entry))]
    named = [(key, row) for key, row in rows if says_row(key)]
    if len(named) >= SMALLEST_SIDE - 1:
        named.sort(key=lambda pair: numbers_in(pair[0]))
        return [Break(), *(row for _, row in named), Break()]
    for length, count in Counter(len(row.cells) for _, row in rows).items():
        is_about_square = length >= SMALLEST_SIDE and count >= length - 1
        if is_about_square and not _are_small_puzzles(length, count):
            return [unclear(line)]
    return []


def _as_row(entry: Entry) -> Row | None:
    """Its value, if that is a list of cells, an object of cells, or a string of cells."""
    cells: Cells = _cells(_in_order_of_keys(entry.value))
    match entry.items:
        case [Row(cells=written) | Title(cells=written)] if not cells:
            cells = written
        case _:
            pass
    return Row(entry.value.line, FORM, cells) if 0 < len(cells) <= LARGEST_SIDE else None


def _in_order_of_keys(value: Value) -> Value:
    if not isinstance(value, Group):
        return value
    members = sorted(value.members, key=lambda member: numbers_in(member.key or ""))
    return replace(value, members=members)


def _are_small_puzzles(length: int, count: int) -> bool:
    return length == SMALLEST_SIZE and count != length


def _lone_cells(line: int, entries: list[Entry]) -> list[Item]:
    """``{"A1": 4, "A2": 0, ...}`` has cells, but in no order that can be relied on."""
    keys = [entry.key for entry in entries if is_cell(cell_of(entry.value))]
    numbered = [key for key in keys if key[-1:].isdigit() or key == "(...)"]
    if counts_up(keys) or len(numbered) >= SMALLEST_SIDE:
        return [unclear(line)]
    return []


def _each_by_itself(entries: list[Entry]) -> list[Item]:
    """A full grid under a key such as "solution" is passed over, if there is a puzzle too."""
    entries = [entry for entry in entries if not _is_a_detail(entry)]
    others = [entry for entry in entries if not _is_a_solution(entry)]
    if any(map(_has_cells, others)):
        entries = [entry for entry in others if not _is_a_long_id(entry)]
    elif any(map(is_sure, _all_items(others))):
        entries = others
    elif error := _shortened_puzzle(entries):
        return [error]

    found = _all_items(entries)
    if all(map(is_unclear, found)):  # One error does for all of a table's rows.
        return found[:1]
    return list(chain.from_iterable([Break(), *entry.items, Break()] for entry in entries))


def _all_items(entries: list[Entry]) -> list[Item]:
    return list(chain.from_iterable(entry.items for entry in entries))


def _has_cells(entry: Entry) -> bool:
    return any(isinstance(item, Whole | Row) for item in entry.items)


def _is_a_long_id(entry: Entry) -> bool:
    """Beside a puzzle, a number under a name is no puzzle that has lost its zeros."""
    if entry.key.isdecimal() or _has_cells(entry):
        return False
    return any(map(lost_zeros.is_reported, entry.items))


def _shortened_puzzle(entries: list[Entry]) -> ReadError | None:
    solutions = [item.cells for item in _all_items(entries) if isinstance(item, Whole)]
    for key, value, _ in entries:
        if isinstance(value, Atom):
            line, digits = value
            error = lost_zeros.solved_by(line, digits, solutions)
            if error := error or lost_zeros.under(line, digits, key):
                return error
    return None


def _with_shortened_puzzles(entries: list[Entry]) -> list[Entry]:
    """In a column of a dataset, a number among puzzles is a puzzle too."""
    if not all(entry.key.isdecimal() for entry in entries):
        return entries
    puzzles = [cell_of(entry.value) for entry in entries if _has_cells(entry)]
    longest = max(puzzles, key=len, default="")

    def with_error(entry: Entry) -> Entry:
        if entry.items or not isinstance(entry.value, Atom):
            return entry
        error = lost_zeros.under(entry.value.line, entry.value.text, longest)
        return entry._replace(items=[error] if error else [])

    return list(map(with_error, entries))


def _is_a_detail(entry: Entry) -> bool:
    """``"id": "12345"``, ``"box": [3, 3, 3]`` and ``"columns": [0, 1, 2, ...]`` are no rows."""
    match entry.items:
        case [Written(cells=cells)] if isinstance(entry.value, Group):
            return len(cells) < USUAL_SIDE or counts_up(cells)
        case [Written(cells=cells)]:
            return len(cells) < SMALLEST_SIZE - 2
        case _:
            return False


def _is_a_solution(entry: Entry) -> bool:
    if not _SAYS_SOLUTION.search(entry.key):
        return False
    grids = [item for item in entry.items if not isinstance(item, Break)]
    return all(isinstance(item, Written) and NO_GIVEN.isdisjoint(item.cells) for item in grids)


def are_cell_objects(values: Sequence[Value]) -> bool:
    """As in ``[{"value": 4}, {"value": 0}, ...]``."""
    objects = [value for value in values if isinstance(value, Group)]
    count = sum(any(key == "value" for key, _ in each.members) for each in objects)
    return count >= SMALLEST_SIDE


def unclear(line: int) -> ReadError:
    return Written(line, FORM, "").fault(_UNCLEAR)


def is_unclear(item: Item) -> bool:
    return isinstance(item, ReadError) and item.cause.startswith(_UNCLEAR)


def is_sure(item: Item) -> bool:
    """Is it sure to end in a puzzle or an error?"""
    return isinstance(item, Whole | Row | ReadError)


def cell_of(value: Value) -> str:
    """The value as a cell. That is a word, if it is no cell."""
    return "[...]" if isinstance(value, Group) else plain_cell(value.text.strip())


def _size(value: Value) -> int:
    return len(value.members) if isinstance(value, Group) else 0


def _cells(value: Value) -> list[str]:
    """What a list or an object holds, if that is all cells or numbers."""
    if not isinstance(value, Group):
        return []
    if value.bracket == "(" and value.members and isinstance(value.members[0].value, Group):
        return _cells(value.members[0].value)  # As in array([...]).
    cells = [cell_of(member.value) for member in value.members]
    return cells if all(map(_is_a_cell_or_a_number, cells)) else []


def _is_a_cell_or_a_number(cell: str) -> bool:
    return is_cell(cell) or re.fullmatch(r"[1-9]\d{0,7}|\d+\.\d+", cell) is not None
