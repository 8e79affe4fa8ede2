"""One walk over lists and objects, whichever parser made them."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from fp_puzzles.reading import tables
from fp_puzzles.reading.cells import is_cell, plain_cell
from fp_puzzles.reading.items import (
    FEWEST_IN_A_LINE,
    FEWEST_IN_A_ROW,
    Form,
    Item,
    Path,
    Row,
    Words,
    at,
)
from fp_puzzles.reading.lines.fields import LONGEST_ID
from fp_puzzles.reading.names import counted, named_rows
from fp_puzzles.reading.records import Puzzle, ReadError, Record, Refusal
from fp_puzzles.reading.solutions import is_named_a_solution, solves
from fp_puzzles.reading.symbols import AS_TEXT
from fp_puzzles.reading.tables.squares import says_row
from fp_puzzles.sizes import SIDE_OF, Box

Value: TypeAlias = "str | list[Value] | tuple[tuple[str, Value], ...] | bool | None"
"""A number is held as it was written. An object is its pairs, since a key may come twice."""

LONGEST_CODE = 1_000_000
"""Characters in a list or an object that is not JSON. Those are far slower to parse."""

DEEPEST = 32
TOO_DEEP = f"lists or objects are nested more than {DEEPEST} deep"

_LONGEST_TYPO = 8
_ID = re.compile(r"(\b|_)(id|ts|at|seed)$|time|date", re.IGNORECASE)
_COLUMNS = re.compile(r"(.*[\W_])?col(umn)?s", re.IGNORECASE)


class Place(NamedTuple):
    """Where a value is: on which line its document starts, and under which keys and indexes."""

    line: int
    path: Path = ()

    def at(self, key: str | int) -> "Place":
        if len(self.path) >= DEEPEST:
            raise Refusal(self.line, TOO_DEEP)
        return Place(self.line, (*self.path, key))

    def holds(self, item: Row | Record) -> Row | Record:
        """The item, said to be here."""
        match item:
            case Row():
                return item._replace(line=self.line, path=self.path)
            case Puzzle():
                return item._replace(line=self.line)
            case ReadError():
                return ReadError(self.line, at(self.path, item.cause))


class Walk(NamedTuple):
    """``read_text`` gives the items in a string, which may be in any form."""

    box: Box | None
    read_text: Callable[[str], Iterable[Item]]

    def items(self, line: int, value: Value, name: str) -> list[Item]:
        """The records in a value. If it is only a row, that row: the next line may hold another."""
        found = self._items(Place(line), value)
        return (_named(name, found) or [Words()]) if found else []

    def _items(self, place: Place, value: Value) -> list[Item]:
        match value:
            case str():
                return self._in_text(place, value)
            case list():
                return self._in_list(place, value)
            case tuple():
                return self._in_object(place, value)
            case _:
                return []

    def _in_text(self, place: Place, text: str) -> list[Item]:
        if len(text) < FEWEST_IN_A_ROW:
            return []
        found = list(self.read_text(text))
        if len(found) == 1 and isinstance(found[0], Row):
            return [place.holds(found[0])]
        return [place.holds(record) for record in tables.records(found, self.box)]

    def _in_list(self, place: Place, members: list[Value]) -> list[Item]:
        if cells := _cells(members):
            return [Row(place.line, Form.LIST, cells, path=place.path)]
        found = [self._items(place.at(n), member) for n, member in enumerate(members)]
        if not any(found) and _is_a_square_of_objects(members):
            return [place.holds(ReadError(0, "these cells are objects; write each as a number"))]
        if _mixes_rows_and_grids(found):
            return [place.holds(ReadError(0, "rows and grids are mixed here, or side by side"))]
        return self.together(found)

    def _in_object(self, place: Place, pairs: tuple[tuple[str, Value], ...]) -> list[Item]:
        families = counted([key for key, _ in pairs])
        fields = [_field(value) for _, value in pairs]
        if families and all(is_cell(fields[n]) for n in families[0]):
            return [place.holds(row) for row in named_rows(place.line, fields, families)]
        by_cell = _by_cell(place, [value for _, value in pairs], families)
        if by_cell and not says_row(pairs[0][0]):
            return self.together(by_cell)

        found = [_named(key, self._items(place.at(key), value)) for key, value in pairs]
        return self.together(_without_columns(found))

    def together(self, members: Sequence[list[Item]]) -> list[Item]:
        """What the members of one list or object hold. Rows that follow one another are a table."""
        members = [items for items in members if items]
        if len(members) == 1:
            return members[0]
        groups: list[list[Record]] = []
        for are_rows, run in groupby(members, _may_be_a_row):
            if are_rows:
                rows = [item for items in run for item in items if isinstance(item, Row)]
                if len(rows) == len(members) or not _are_strays(rows):
                    groups += [[record] for record in tables.records(rows, self.box)]
            else:
                groups += [tables.records(items, self.box) for items in run]
        return list(_without_solutions(groups))


def _may_be_a_row(items: list[Item]) -> bool:
    return isinstance(items[0], Row) and not items[0].is_a_puzzle


def _are_strays(rows: list[Row]) -> bool:
    """Beside a puzzle, a short row or two are something else: a range, a version, an id."""
    return len(rows) <= 2 and all(row.width < FEWEST_IN_A_LINE or _is_an_id(row) for row in rows)


def _is_an_id(row: Row) -> bool:
    return row.is_a_number and row.width <= LONGEST_ID and max(row.cells) > "4"


def _field(value: Value) -> str:
    return "a list" if isinstance(value, list | tuple) else plain_cell(str(value).strip())


def _cells(members: Sequence[Value]) -> list[str]:
    """The members as a row. One short word among them is a typo or a strange blank, to report."""
    if len(members) < FEWEST_IN_A_ROW or any(isinstance(each, list | tuple) for each in members):
        return []
    cells = [_field(member) for member in members]
    words = {cell for cell in cells if not is_cell(cell)}
    if len(words) > 1 or words == set(cells) or any(len(word) > _LONGEST_TYPO for word in words):
        return []
    return cells


def _mixes_rows_and_grids(members: list[list[Item]]) -> bool:
    firsts = [items[0] for items in members if items]
    sides = {SIDE_OF[len(item.cells)] for item in firsts if isinstance(item, Puzzle)} - {16}
    return any(isinstance(row, Row) and row.width in sides and not row.name for row in firsts)


def _is_a_square_of_objects(rows: list[Value]) -> bool:
    cells = [cell for row in rows if isinstance(row, list) for cell in row]
    is_square = len(cells) in SIDE_OF and len(cells) == len(rows) ** 2
    return is_square and all(isinstance(cell, tuple) for cell in cells)


def _by_cell(place: Place, values: list[Value], families: list[list[int]]) -> list[list[Item]]:
    """A dataset with a key for each cell, and under each key that cell of every puzzle."""
    if not families or len(families[0]) not in SIDE_OF:
        return []
    columns = [_column(value) for value in values]
    lengths = {len(columns[n]) for family in families for n in family}
    if len(lengths) > 1 or not all(is_cell(cell) for n in families[0] for cell in columns[n]):
        return []
    [length] = lengths
    if length in SIDE_OF:
        return [[ReadError(place.line, at(place.path, "these could go by row or by column"))]]
    records = [[column[n] if n < len(column) else "" for column in columns] for n in range(length)]
    return [list(named_rows(place.line, fields, families)) for fields in records]


def _column(value: Value) -> list[str]:
    if isinstance(value, tuple):
        return [_field(member) for _, member in value]
    return [_field(member) for member in value] if isinstance(value, list) else []


def _named(name: str, items: list[Item]) -> list[Item]:
    """A row takes the name that it stands under. A name may also say that it is no puzzle."""
    if not name:
        return items
    named = (_under(name, item) for item in items)
    return [item for item in named if item]


def _under(name: str, item: Item) -> Item | None:
    match item:
        case Row() if item.is_a_number and item.width <= LONGEST_ID and _ID.search(name):
            return None
        case Row():
            return item._replace(name=name)
        case Puzzle() if _COLUMNS.fullmatch(name):
            return ReadError(item.line, f"{name!r} could go by row or by column; write rows")
        case Puzzle() if is_named_a_solution(name, item):
            return None
        case _:
            return item


def _without_columns(members: list[list[Item]]) -> list[list[Item]]:
    """Beside a column of 16 puzzles, 16 numbers are their ids or their levels."""
    counts = {len(items) for items in members if items and not isinstance(items[0], Row)}
    return [items for items in members if not any(_is_a_row_of(counts, item) for item in items)]


def _is_a_row_of(widths: set[int], item: Item) -> bool:
    return isinstance(item, Row) and item.width in widths


def _without_solutions(groups: list[list[Record]]) -> Iterable[Record]:
    """Pass over each grid that solves the one in the same place in the next group, or the last."""
    for n, group in enumerate(groups):
        neighbours = [each for each in groups[max(n - 1, 0) : n + 2] if len(each) == len(group)]
        for place, record in enumerate(group):
            if not any(_answers(record, other[place]) for other in neighbours):
                yield record


def _answers(grid: Record, other: Record) -> bool:
    if isinstance(other, ReadError):  # A puzzle that was saved as a number still has its solution.
        return isinstance(grid, Puzzle) and grid.is_full and AS_TEXT in other.cause
    return solves(grid, other)
