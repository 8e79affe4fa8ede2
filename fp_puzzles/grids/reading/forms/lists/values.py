"""The rows and puzzles in a value. A list of cells is a row, or a whole puzzle."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias

from fp_puzzles.grids.reading.cells import (
    DIGIT_CELLS,
    SHORTEST_PUZZLE,
    SHORTEST_ROW,
    SMALLEST_SIDE,
    USUAL_SIDE,
)
from fp_puzzles.grids.reading.forms import lost_zeros, one_line
from fp_puzzles.grids.reading.forms.lists import datasets, keyed
from fp_puzzles.grids.reading.forms.lists.entries import (
    FORM,
    Entry,
    all_items,
    cell_of,
    is_sure,
    is_unclear,
    unclear,
)
from fp_puzzles.grids.reading.forms.lists.syntax import Atom, Group, String, Value
from fp_puzzles.grids.reading.items import Break, Item, Row, Title, Written, whole_or_row
from fp_puzzles.grids.reading.lines import Lines
from fp_puzzles.grids.reading.records import ReadError
from fp_puzzles.sudoku.tokens import is_cell

ReadText: TypeAlias = Callable[[Lines], Iterable[Item]]


@dataclass(frozen=True)
class Reader:
    """``read_text`` reads a string, which may be in any form."""

    read_text: ReadText

    def items(self, value: Value) -> list[Item]:
        match value:
            case Atom(line, text) | String(line, text) if len(text) < SHORTEST_ROW:
                return []
            case Atom(line, text):
                return one_line.items_of(line, text) or _shortened_number(line, text)
            case String(line, text):
                return self._string(line, text)
            case Group():
                return self._list(value) + self._object(value)

    def _string(self, line: int, text: str) -> list[Item]:
        found = [_at_line(item, line) for item in self.read_text(Lines.of(text))]
        if len(found) > 1:
            return _apart(found)
        match found:
            case [Row(cells=cells) as row] if _may_be_a_name(cells):
                return [Title(row.line, row.form, row.cells, row.text)]
            case [Written() | ReadError()]:
                return found
            case _:
                return []

    def _list(self, group: Group) -> list[Item]:
        values = [member.value for member in group.members if member.key is None]
        cells = [cell_of(value) for value in values]
        others = [value for value, cell in zip(values, cells, strict=True) if not is_cell(cell)]
        entries = [Entry("", value, self.items(value)) for value in others]
        inner = all_items(datasets.puzzles_of_a_list(entries))
        if group.bracket == "(" and len(values) == 1:  # As in array([...]).
            return inner

        fewest = USUAL_SIDE if any(map(is_sure, inner)) else _fewest_cells(group, cells)
        count = _count_cells(values, cells)
        if count >= max(fewest, SMALLEST_SIDE):
            return _rows(group, cells)
        if count >= fewest:  # Three cells are a row that has lost one, or something else.
            return [Title(group.line, FORM, cells)]
        if not inner and keyed.are_cell_objects(values):
            return [unclear(group.line)]
        return _apart(inner)

    def _object(self, group: Group) -> list[Item]:
        entries = [
            Entry(key, value, one_line.items_of(value.line, key) + self.items(value))
            for key, value in group.members
            if key is not None
        ]
        return keyed.items(group.line, entries) if entries else []


def _shortened_number(line: int, text: str) -> list[Item]:
    error = lost_zeros.alone(line, text)
    return [error] if error else []


def _at_line(item: Item, line: int) -> Item:
    match item:
        case Written():
            return replace(item, line=line)
        case ReadError(cause=cause):
            return ReadError(line, cause)
        case _:
            return item


def _may_be_a_name(cells: Sequence[str]) -> bool:
    """A short string with letters in it, such as ``7f3a9c``, is more often an id than a row."""
    return len(cells) < SHORTEST_PUZZLE and not DIGIT_CELLS.issuperset(cells)


def _apart(items: list[Item]) -> list[Item]:
    """What one list holds is no part of a grid outside it."""
    if not items:
        return []
    if all(map(is_unclear, items)):  # One error does for all of a table's rows.
        return items[:1]
    return [Break(), *items, Break()]


def _count_cells(values: Sequence[Value], cells: Sequence[str]) -> int:
    """A name that comes again may be meant as a blank, so it counts, to be reported."""
    names = [value.text for value in values if isinstance(value, Atom) and value.text[:1].isalpha()]
    strange = [name for name in names if not is_cell(name) and name not in ("true", "false")]
    words = set(strange).intersection(cells)
    repeats = sum(cell in words for cell in cells) - len(words)
    return sum(map(is_cell, cells)) + repeats


def _fewest_cells(group: Group, cells: Sequence[str]) -> int:
    """Round brackets are common in prose, and around arguments. They must hold hardly any words."""
    if group.bracket == "(":
        return max(SMALLEST_SIDE, len(cells) - 1)
    return SHORTEST_ROW


def _rows(group: Group, cells: list[str]) -> list[Item]:
    """Rows that ``;`` or ``|`` part are kept apart if one has lost a cell, to report that one."""
    ends = pairwise([0, *group.row_ends, len(cells)])
    parts = [cells[start:end] for start, end in ends if start < end]
    if len(set(map(len, parts))) == 1:
        parts = [cells]
    return [whole_or_row(group.line, FORM, part) for part in parts]
