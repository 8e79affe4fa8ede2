"""What the keys of an object, or the name of a list, say about the cells under them."""

import re

from fp_puzzles.reading.cells import is_cell
from fp_puzzles.reading.items import Item, Row
from fp_puzzles.reading.names import counted, named_rows, says_row
from fp_puzzles.reading.passages.values import Object, Place, Value, as_field
from fp_puzzles.reading.records import Puzzle, ReadError
from fp_puzzles.reading.solutions import is_named_a_solution
from fp_puzzles.sizes import SIDE_OF

# Each goes by the last word of a name, as in `created_at` and `grid_columns`.
_ID = re.compile(r"(.*[\W_])?(id|at|ts|seed|date|time|timestamp)", re.IGNORECASE)
_COLUMNS = re.compile(r"(.*[\W_])?(cols|columns)", re.IGNORECASE)


def under(name: str, items: list[Item]) -> list[Item]:
    """A row takes the name that it stands under. An id or a solution is passed over."""
    if not name:
        return items
    return [named for item in items if (named := _under(name, item))]


def _under(name: str, item: Item) -> Item | None:
    match item:
        case Row() if item.is_a_number and _ID.fullmatch(name):
            return item if item.is_too_long_for_a_row else None
        case Row():
            return item._replace(name=name)
        case Puzzle() if _COLUMNS.fullmatch(name):
            return ReadError(item.line, f"{name!r} could go by row or by column; write rows")
        case Puzzle() if is_named_a_solution(name, item):
            return None
        case _:
            return item


def a_key_for_each_cell(place: Place, pairs: Object) -> tuple[list[Item], Object]:
    """The rows in ``{"c1": 4, "c2": 0, ...}``; or, for a dataset, in ``{"c1": [4, 0], ...}``.

    It also gives the other pairs, which may hold puzzles of their own.
    """
    families = counted([key for key, _ in pairs])
    if not families:
        return [], pairs
    fields = [as_field(value) for _, value in pairs]
    if all(is_cell(fields[n]) for n in families[0]):
        others = tuple(pair for pair in pairs if not is_cell(as_field(pair[1])))
        return [place.put(row) for row in named_rows(place.line, fields, families)], others

    first_key, _ = pairs[families[0][0]]
    if len(families[0]) not in SIDE_OF or says_row(first_key):
        return [], pairs
    rows = _by_column(place, [_column(value) for _, value in pairs], families)
    if not rows:
        return [], pairs
    return rows, tuple((key, value) for key, value in pairs if isinstance(value, str))


def _by_column(place: Place, columns: list[list[str]], families: list[list[int]]) -> list[Item]:
    """Each column holds one cell of every puzzle."""
    counting = [columns[n] for family in families for n in family]
    count = len(counting[0])
    if not all(len(column) == count and all(map(is_cell, column)) for column in counting):
        return []
    if count in SIDE_OF:
        return [place.error("these could go by row or by column")]
    same_length = [column if len(column) == count else [""] * count for column in columns]
    records = zip(*same_length, strict=True)
    return [place.put(row) for each in records for row in named_rows(place.line, each, families)]


def _column(value: Value) -> list[str]:
    if isinstance(value, tuple):
        return [as_field(member) for _, member in value]
    return [as_field(member) for member in value] if isinstance(value, list) else []
