"""The numbers and texts that a class's code mentions. A default, such as port 80, is among them."""

from __future__ import annotations

from collections.abc import Iterable
from types import CellType, CodeType, FunctionType

from fp_puzzles.laws.definition.subclasses import is_users
from fp_puzzles.laws.user_code import attempt

_DEPTH = 6  # Enough for a method, a helper that it calls, a table that this reads, and its values.
_LONGEST = 15  # A longer text is a message or a docstring.
_MOST = 40
_MOST_OF_A_TABLE = 20


def constants_of(classes: Iterable[type]) -> list[object]:
    """Those that are nearest to the classes come first."""
    own = [base for cls in classes for base in cls.__mro__ if is_users(base)]
    members = [(name, member) for cls in own for name, member in vars(cls).items()]
    level = [member for name, member in members if callable(member) or not name.startswith("__")]
    found: list[object] = []
    for _ in range(_DEPTH):
        found += [value for value in level if type(value) in (int, float, str)]
        parts = {id(part): part for value in level for part in _parts(value)}
        level = list(parts.values())
    return [value for value in dict.fromkeys(found) if len(str(value)) <= _LONGEST][:_MOST]


def _parts(value: object) -> list[object]:
    match value:
        case FunctionType():
            code = value.__code__
            named = [value.__globals__.get(name) for name in code.co_names]
            enclosed = value.__closure__ or ()
            return [*code.co_consts, *(value.__defaults__ or ()), *named, *enclosed]
        case CellType():
            return attempt(lambda: [value.cell_contents]).value_or([])  # It may be empty.
        case CodeType():
            return list(value.co_consts)
        case property():
            return [value.fget]
        case tuple() if type(value) is tuple:
            return list(value[:_MOST_OF_A_TABLE])
        case dict() if type(value) is dict:
            return list(value.values())[:_MOST_OF_A_TABLE]
        case _:
            return []
