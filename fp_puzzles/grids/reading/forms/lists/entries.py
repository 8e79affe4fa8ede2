"""A member of a list or an object, once its value has been read by itself."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from fp_puzzles.grids.reading.forms.lists.syntax import Group, Value
from fp_puzzles.grids.reading.items import Item, Row, Whole
from fp_puzzles.grids.reading.records import ReadError, fault
from fp_puzzles.sudoku.tokens import is_cell, plain_cell

FORM = "a list"

_UNCLEAR = "cells with keys could go by row or by column; write a list of rows"
_SHORT_NUMBER = re.compile(r"[1-9]\d{0,7}|\d+\.\d+")  # An id or a rating, and no row of a 9×9.


class Entry(NamedTuple):
    """In a list, the ``key`` is empty."""

    key: str
    value: Value
    items: list[Item]


def all_items(entries: Iterable[Entry]) -> list[Item]:
    return list(chain.from_iterable(entry.items for entry in entries))


def has_cells(entry: Entry) -> bool:
    """Does it hold a row or a whole puzzle?"""
    return any(isinstance(item, Whole | Row) for item in entry.items)


def is_sure(item: Item) -> bool:
    """Is it sure to end in a puzzle or an error?"""
    return isinstance(item, Whole | Row | ReadError)


def unclear(line: int) -> ReadError:
    return fault(line, FORM, _UNCLEAR)


def is_unclear(item: Item) -> bool:
    """Is it the error that ``unclear`` gives?"""
    return isinstance(item, ReadError) and item.cause.startswith(_UNCLEAR)


def cell_of(value: Value) -> str:
    """The value as a cell. That is a word, if it is no cell."""
    return "[...]" if isinstance(value, Group) else plain_cell(value.text.strip())


def cells_in(value: Value) -> list[str]:
    """What a list or an object holds, if that is all cells or numbers."""
    if not isinstance(value, Group) or not value.members:
        return []
    first = value.members[0].value
    if value.bracket == "(" and isinstance(first, Group):  # As in array([...]).
        return cells_in(first)
    cells = [cell_of(member.value) for member in value.members]
    return cells if all(is_cell(cell) or _SHORT_NUMBER.fullmatch(cell) for cell in cells) else []
