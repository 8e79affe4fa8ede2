"""What a Python value holds: the one place that knows about lists, dicts and objects."""

from __future__ import annotations

import gc
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, MappingView
from datetime import date, time, timedelta
from enum import Enum
from functools import lru_cache
from io import IOBase
from itertools import chain, islice
from numbers import Number
from types import BuiltinMethodType, FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import TypeAlias

from fp_puzzles.effects.blocks.caches import cached_properties
from fp_puzzles.typeclasses.sequencing import StackSafe

MOST_ITEMS = 300
"""A value is read from the outside in, until this many items have been seen."""

MISSING = object()
"""In place of an item that a value does not have."""

Path: TypeAlias = tuple[Hashable, ...]

_SHORT = 20
_PLAIN = frozenset({type(None), bool, int, str, bytes, range})
_COLLECTIONS = (list, tuple, dict, set, frozenset, deque)
_CODE = (FunctionType, type, ModuleType, StackSafe, type(lru_cache(int)))
_METHODS = (MethodType, BuiltinMethodType)


def is_plain(value: object) -> bool:
    """Whether a value is small, never changes, and equals its like: ``3``, or ``("a", 1)``."""
    if type(value) in _PLAIN:
        return True
    if type(value) is tuple:
        return len(value) < _SHORT and _PLAIN.issuperset(map(type, value))
    if type(value) is float:
        return value == value  # A NaN is not.
    return isinstance(value, Enum)


def is_flat(value: object) -> bool:
    """Whether a value is a small list, set or dict of plain values: one that ``==`` can compare."""
    if type(value) is not list and type(value) is not set and type(value) is not dict:
        return False
    if len(value) > MOST_ITEMS:
        return False
    items = [*value, *value.values()] if isinstance(value, dict) else value
    return _PLAIN.issuperset(map(type, items)) or all(map(is_plain, items))


def is_code(value: object) -> bool:
    """A function, class, module or monad. We do not look inside these."""
    return isinstance(value, _CODE)


def can_be_used_up(value: object) -> bool:
    """An iterator, which includes a file that is open for reading."""
    if not hasattr(type(value), "__next__"):
        return False
    if isinstance(value, IOBase):
        return value.closed or value.readable()
    return isinstance(value, Iterator)


def parts(value: object, *, with_plain: bool) -> list[tuple[object, Path]]:
    """A value and all that is within it, outermost first, each with the way to it.

    >>> parts([7, [8]], with_plain=True)
    [([7, [8]], ()), (7, (0,)), ([8], (1,)), (8, (1, 0))]
    >>> parts([7, [8]], with_plain=False)
    [([7, [8]], ()), ([8], (1,))]
    """
    if not with_plain and is_plain(value):
        return []
    found: list[tuple[object, Path]] = [(value, ())]
    items_seen = 0
    for part, path in found:  # The list grows as we go.
        if items_seen >= MOST_ITEMS:
            break
        if not with_plain and is_flat(part):
            continue
        for key, item in references(part).items():
            items_seen += 1
            if with_plain or not is_plain(item):
                found.append((item, (*path, key)))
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
    if isinstance(value, (MappingView, Iterator)):
        return dict(enumerate(each for each in gc.get_referents(value) if not is_code(each)))
    return contents(value)


def contents(value: object) -> dict[Hashable, object]:
    """The first items of a collection, by position; or the attributes of an object, by name."""
    if isinstance(value, (list, tuple, deque)):
        return dict(enumerate(islice(value, MOST_ITEMS)))
    if isinstance(value, dict):
        return dict(enumerate(islice(chain.from_iterable(_entries(value)), MOST_ITEMS)))
    if isinstance(value, (set, frozenset)):
        return {(member,): member for member in islice(value, MOST_ITEMS)}
    if isinstance(value, _METHODS):
        return {"__self__": value.__self__}
    if is_code(value) or is_plain(value):
        return {}
    return _attributes(value)


def _entries(mapping: dict[object, object]) -> Iterator[tuple[object, object]]:
    entries = iter(mapping.items())
    if not isinstance(mapping, defaultdict):
        return entries
    # Merely to read a defaultdict adds an empty entry to it.
    return (entry for entry in islice(entries, MOST_ITEMS) if not _is_empty(entry[1]))


def _is_empty(value: object) -> bool:
    return isinstance(value, (int, float, *_COLLECTIONS)) and not value


def _attributes(value: object) -> dict[Hashable, object]:
    cls: type = type(value)
    attributes = {name: getattr(value, name, None) for name in _slots(cls)}
    attributes.update(islice(getattr(value, "__dict__", {}).items(), MOST_ITEMS))
    return {name: item for name, item in attributes.items() if name not in cached_properties(cls)}


@lru_cache(maxsize=1024)
def _slots(cls: type) -> list[str]:
    members = [member for base in cls.__mro__ for member in vars(base).items()]
    return [name for name, member in members if isinstance(member, MemberDescriptorType)]


def label(value: object) -> object:
    """What is compared, besides the contents. A local class is made anew, so its name serves."""
    name = type(value).__name__
    if type(value) is defaultdict:
        return name
    if isinstance(value, _COLLECTIONS):
        return name, len(value)
    if is_code(value):
        return name
    if isinstance(value, (Number, date, time, timedelta)):
        return repr(value)
    return name, _first_bytes(value)


def _first_bytes(value: object) -> bytes:
    """The items of an array, such as numpy's. Any other value has none."""
    try:
        view = memoryview(value).cast("B")  # type: ignore[arg-type]  # Sound: the error is caught.
    except (TypeError, ValueError):
        return b""
    return view[: 8 * MOST_ITEMS].tobytes()
