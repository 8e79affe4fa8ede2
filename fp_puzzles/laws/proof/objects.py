"""What a Python object is made of, where that can be told."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from enum import Enum
from types import BuiltinFunctionType
from typing import Generic

_IMMUTABLE_TYPE = 1 << 8  # Among a class's flags.
_READABLE_BASES = (object, tuple, list, dict, Generic)


def has_hidden_parts(value: object) -> bool:
    """A number or a generator is not told from another by its attributes. Nor is ``object()``."""
    if type(value) is object or isinstance(value, Enum):
        return True
    bases = [base for base in type(value).__mro__ if base not in _READABLE_BASES]
    return any(map(_is_written_in_c, bases))


def _is_written_in_c(cls: type) -> bool:
    is_immutable = bool(cls.__flags__ & _IMMUTABLE_TYPE)
    return is_immutable or isinstance(vars(cls).get("__new__"), BuiltinFunctionType)


def one_call_shows_all(function: Callable[..., object]) -> bool:
    """Not if it has attributes, or a parameter that may be left out."""
    if getattr(function, "__dict__", {}).keys() - {"__wrapped__"}:
        return False
    return all(map(_is_required, inspect.signature(function).parameters.values()))


def _is_required(parameter: inspect.Parameter) -> bool:
    by_position = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
    return by_position and parameter.default is parameter.empty


def items_of(value: object) -> list[object]:
    """As the built-in class has them, whatever ``__iter__`` says. A dict's are pairs."""
    match value:
        case tuple():
            return list(tuple.__iter__(value))
        case list():
            return list.copy(value)
        case dict():
            return list(dict.items(value))
        case _:
            return []


def attributes_of(value: object) -> dict[str, object]:
    """All but ``__orig_class__``, which ``Box[A](...)`` leaves behind as a note of its type."""
    return {name: each for name, each in _state(value).items() if name != "__orig_class__"}


def _state(value: object) -> dict[str, object]:
    match object.__getstate__(value):
        case dict() as in_dict:
            return in_dict
        case (None, dict() as in_slots):
            return in_slots
        case (dict() as in_dict, dict() as in_slots):
            return in_dict | in_slots
        case _:
            return {}
