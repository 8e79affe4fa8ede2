"""A record of all that a value holds now, to tell later whether any of it has been changed.

>>> grid = [[1, 2], [3, 4]]
>>> snapshot = Snapshot(grid)
>>> snapshot.has_changed()
False
>>> grid[1][1] = 0
>>> snapshot.has_changed()
True

Each list, dict and set is copied one level deep. A copy holds the very same items, so ``==``
compares the two quickly, and calls no method of an item unless that has been replaced.
"""

from __future__ import annotations

from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import count
from operator import call
from types import BuiltinMethodType, MethodType
from typing import Any
from weakref import WeakValueDictionary

from fp_puzzles.effects.blocks.contents import (
    COLLECTIONS,
    VIEWS,
    as_array,
    attributes,
    can_be_used_up,
    has_only_a_dict,
    is_code,
    not_plain,
    references,
)
from fp_puzzles.effects.blocks.libraries import is_library
from fp_puzzles.effects.blocks.pickles import keeps_data_in_c, pickled

_CAN_BE_COPIED = frozenset({list, dict, set, deque, OrderedDict, defaultdict})


class Snapshot:
    """It stops at a function or a class. Those that it met are in ``code``."""

    def __init__(self, value: object) -> None:
        self.value = value
        self.parts: dict[int, object] = {}  # By `id`.
        self.code: list[object] = []
        self.iterators: list[object] = []  # There is no telling whether these have been read.
        self._collections: list[object] = []
        self._copies: list[object] = []
        self._readers: list[Callable[[], object]] = []  # For all that is not copied.
        self._readings: list[object] = []
        waiting = not_plain([value])
        while waiting:
            part = waiting.pop()
            if id(part) not in self.parts:
                self.parts[id(part)] = part
                waiting += self._record(part)

    def has_changed(self) -> bool:
        if differ(self._collections, self._copies):
            return True
        return differ(map(call, self._readers), self._readings)

    def _record(self, part: Any) -> list[object]:  # noqa: ANN401
        """Note how a part is now, and give the parts within it."""
        if type(part) in _CAN_BE_COPIED:
            self._collections.append(part)
            self._copies.append(part.copy())
            return _items(part)
        if type(part) in (tuple, frozenset):
            return _items(part)
        if is_code(part):
            self.code.append(part)
            return []
        if isinstance(part, MethodType):
            return not_plain([part.__self__, part.__func__])
        if isinstance(part, BuiltinMethodType):
            return not_plain([part.__self__])
        if isinstance(part, VIEWS):
            return list(references(part).values())
        return [type(part), *self._record_items(part), *self._record_attributes(part)]

    def _record_items(self, part: object) -> list[object]:
        if isinstance(part, dict):
            self._watch(partial(dict, part))
        elif isinstance(part, COLLECTIONS):
            self._watch(partial(list, part))
        elif isinstance(part, count):
            self._watch(partial(repr, part))
        elif can_be_used_up(part):
            self.iterators.append(part)
        elif as_array(part) is not None:
            self._watch(partial(_bytes_of, part))
        elif keeps_data_in_c(type(part)):
            return self._record_pickle(part)
        return _items(part) if isinstance(part, COLLECTIONS) else []

    def _record_pickle(self, part: object) -> list[object]:
        data, users_parts = pickled(part)
        if data is not None:
            self._watch(lambda: pickled(part).data)
        return users_parts

    def _record_attributes(self, part: object) -> list[object]:
        if has_only_a_dict(type(part)):
            return [getattr(part, "__dict__", ())]
        held = attributes(part)
        for name in held:
            self._watch(partial(getattr, part, name, None))
        if hasattr(part, "__dict__") and not is_library(type(part).__module__):
            self._watch(lambda: attributes(part).keys())  # It may be given another.
        return not_plain(held.values())

    def _watch(self, read: Callable[[], object]) -> None:
        self._readers.append(read)
        self._readings.append(read())


_in_use: WeakValueDictionary[int, Snapshot] = WeakValueDictionary()


def snapshot_of(value: object) -> Snapshot:
    """The steps of a search mostly hold the same data, so they share one snapshot of it."""
    snapshot = _in_use.get(id(value))
    if snapshot is None or snapshot.has_changed():
        snapshot = _in_use[id(value)] = Snapshot(value)
    return snapshot


def differ(now: Iterable[object], before: list[object]) -> bool:
    try:
        return list(now) != before
    except Exception:  # Only an item that has been replaced is asked, and its `==` may raise.
        return True


def _items(collection: Collection[object]) -> list[object]:
    if isinstance(collection, dict):
        return not_plain(collection) + not_plain(collection.values())
    return not_plain(collection)


def _bytes_of(array: object) -> bytes:
    return bytes(as_array(array) or b"")
