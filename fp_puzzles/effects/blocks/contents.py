"""What a Python value holds: the one place that knows about lists, dicts and objects."""

from __future__ import annotations

import gc
from collections import deque
from collections.abc import Collection, Hashable, Iterator, MappingView
from datetime import date, time, timedelta
from enum import Enum
from functools import cached_property, lru_cache
from io import IOBase
from itertools import chain
from numbers import Number
from types import (
    BuiltinMethodType,
    FunctionType,
    MappingProxyType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import TypeAlias

from fp_puzzles.effects.blocks.libraries import is_library, is_private_cache
from fp_puzzles.typeclasses.sequencing import StackSafe

MISSING = object()
"""In place of an item that a value does not have."""

Path: TypeAlias = tuple[Hashable, ...]

COLLECTIONS = (list, tuple, dict, set, frozenset, deque)
VIEWS = (MappingView, MappingProxyType)

_SHORT = 20
_PLAIN = frozenset({type(None), bool, int, str, bytes, range})
_CODE = (FunctionType, type, ModuleType, StackSafe, type(lru_cache(int)))


def is_plain(value: object) -> bool:
    """Whether a value is small, never changes, and equals its like: ``3``, or ``("a", 1)``."""
    if type(value) in _PLAIN:
        return True
    if type(value) is tuple:
        return len(value) < _SHORT and _PLAIN.issuperset(map(type, value))
    if type(value) is float:
        return value == value  # A NaN is not.
    return isinstance(value, Enum)


def not_plain(items: Collection[object]) -> list[object]:
    if _PLAIN.issuperset(map(type, items)):  # The commonest case, and much the quickest test.
        return []
    return [item for item in items if not is_plain(item)]


def is_flat(value: object) -> bool:
    """Whether a value is a list, set or dict of plain values: one that ``==`` can compare."""
    if type(value) is list or type(value) is set:
        return not not_plain(value)
    if type(value) is dict:
        return not not_plain(value) and not not_plain(value.values())
    return False


def is_code(value: object) -> bool:
    """A function, class, module, monad or logger. None of these is read as data."""
    return isinstance(value, _CODE) or type(value).__module__ == "logging"


def can_be_used_up(value: object) -> bool:
    """An iterator, which includes a file that is open for reading."""
    if not hasattr(type(value), "__next__"):
        return False
    if isinstance(value, IOBase):
        return value.closed or value.readable()
    return isinstance(value, Iterator)


def parts(value: object, *, with_plain: bool, most: float) -> list[tuple[object, Path]]:
    """A value and what is within it, outermost first, each with the way to it.

    It stops once it has looked at ``most`` items.

    >>> parts([7, [8]], with_plain=True, most=10)
    [([7, [8]], ()), (7, (0,)), ([8], (1,)), (8, (1, 0))]
    >>> parts([7, [8]], with_plain=False, most=10)
    [([7, [8]], ()), ([8], (1,))]
    """
    if not with_plain and is_plain(value):
        return []
    found: list[tuple[object, Path]] = [(value, ())]
    opened: set[int] = set()
    items_seen = 0
    for part, path in found:  # The list grows as we go.
        if id(part) in opened:
            continue
        opened.add(id(part))
        if isinstance(part, COLLECTIONS) and items_seen + len(part) > most:
            continue
        if not with_plain and is_flat(part):
            continue
        for key, item in references(part).items():
            items_seen += 1
            if with_plain or not is_plain(item):
                found.append((item, (*path, key)))
        if items_seen >= most:
            break
    return found


def follow(path: Path, value: object) -> object:
    """The part of ``value`` that is at ``path``."""
    for key in path:
        value = references(value).get(key, MISSING)
    return value


def references(value: object) -> dict[Hashable, object]:
    """The contents. For a function, its defaults; for a dict's view or the like, what it is of."""
    if isinstance(value, FunctionType):
        by_keyword = value.__kwdefaults__ or {}
        return dict(enumerate(chain(value.__defaults__ or (), by_keyword.values())))
    if isinstance(value, (*VIEWS, Iterator)):
        return dict(enumerate(each for each in gc.get_referents(value) if not is_code(each)))
    return contents(value)


def contents(value: object) -> dict[Hashable, object]:
    """The items of a collection, by position; or the attributes of an object, by name."""
    if isinstance(value, (list, tuple, deque)):
        return dict(enumerate(value))
    if isinstance(value, dict):
        return dict(enumerate(chain.from_iterable(value.items())))
    if isinstance(value, (set, frozenset)):
        return {(member,): member for member in value}
    if isinstance(value, (MethodType, BuiltinMethodType)):
        return {"__self__": value.__self__}
    if is_code(value) or is_plain(value):
        return {}
    return dict(attributes(value).items())


def attributes(value: object) -> dict[str, object]:
    """All but those that are known to be caches."""
    cls: type = type(value)
    found = {name: getattr(value, name, None) for name in _members(cls, MemberDescriptorType)}
    found.update(getattr(value, "__dict__", {}))
    for name in _members(cls, cached_property):
        found.pop(name, None)
    if is_library(cls.__module__):
        return {name: item for name, item in found.items() if not is_private_cache(name, item)}
    return found


def has_only_a_dict(cls: type) -> bool:
    """Whether ``attributes`` gives just the ``__dict__`` of each object of a class."""
    if is_library(cls.__module__):
        return False
    return not _members(cls, MemberDescriptorType) and not _members(cls, cached_property)


@lru_cache(maxsize=1024)
def _members(cls: type, kind: type) -> list[str]:
    members = [member for base in cls.__mro__ for member in vars(base).items()]
    return [name for name, member in members if isinstance(member, kind)]


def label(value: object) -> object:
    """What is compared, besides the contents. A local class is made anew, so its name serves."""
    name = type(value).__name__
    if isinstance(value, COLLECTIONS):
        return name, len(value)
    if is_code(value):
        return name
    if isinstance(value, (Number, date, time, timedelta)):
        return repr(value)
    array = as_array(value)
    if array is None:
        return name
    return name, array.tobytes()


def as_array(value: object) -> memoryview | None:
    """The items of a ``bytearray``, or of an array of numbers such as numpy's."""
    try:
        array = memoryview(value)  # type: ignore[arg-type]  # Sound: the error is caught.
    except (TypeError, ValueError):
        return None
    return None if array.format == "O" else array  # The bytes of objects are their addresses.
