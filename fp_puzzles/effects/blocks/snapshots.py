"""A record of what a value holds now, to compare with it later, or with another like it.

``==`` would not serve. It needs a copy, has no bound on its cost, and says that a NaN, a local
function or a new object differs from one that is made in just the same way.

>>> snapshot = Snapshot([[1, 2], float("nan"), lambda: 3])
>>> snapshot.matches([[1, 2], float("nan"), lambda: 3]), snapshot.matches([[1, 0], 0.5, None])
(True, False)
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from fp_puzzles.effects.blocks.caches import is_cache_attribute
from fp_puzzles.effects.blocks.contents import (
    MISSING,
    MOST_ITEMS,
    contents,
    is_flat,
    is_plain,
    label,
)


@dataclass(slots=True)
class _Flat:
    """A list, set or dict of plain values. It is the commonest part, and a copy is quickest."""

    copy: object
    inner_keys = ()

    def inner_parts(self, candidate: object) -> list[object] | None:
        if type(candidate) is type(self.copy) and candidate == self.copy:
            return []
        return None


@dataclass(slots=True)
class _Nested:
    """Any other part. Its plain items are kept here, and each of the rest is a part itself."""

    label: object
    plain_items: dict[Hashable, object]
    inner_keys: list[Hashable]

    def inner_parts(self, candidate: object) -> list[object] | None:
        """What the candidate has under the inner keys; or ``None``, if its plain items differ."""
        if label(candidate) != self.label:
            return None
        if not self.plain_items and not self.inner_keys:
            return []
        items = contents(candidate)
        if not self.plain_items.items() <= items.items():
            return None
        return [items.get(key, MISSING) for key in self.inner_keys]


class Snapshot:
    """The parts of a value that are not plain, outermost first."""

    __slots__ = ("_records", "parts", "value")

    def __init__(self, value: object) -> None:
        self.value = value
        self.parts: list[Any] = [value]
        self._records: list[_Flat | _Nested] = []
        items_seen = 0
        for part in self.parts:  # The list grows as we go.
            if items_seen >= MOST_ITEMS:
                self._records.append(_Nested(label(part), {}, []))
            elif is_flat(part):
                items_seen += len(part)
                self._records.append(_Flat(part.copy()))
            else:
                items = contents(part)
                items_seen += len(items)
                self._record(part, items)

    def _record(self, part: object, items: dict[Hashable, object]) -> None:
        record = _Nested(label(part), {}, [])
        for key, item in items.items():
            if type(key) is str and is_cache_attribute(type(part), key, item):
                continue
            if is_plain(item):
                record.plain_items[key] = item
            else:
                record.inner_keys.append(key)
                self.parts.append(item)
        self._records.append(record)

    def matches(self, value: object) -> bool:
        return self.counterparts(value) is not None

    def counterparts(self, value: object) -> list[object] | None:
        """What ``value`` has in the place of each part; or ``None``, if it holds other things."""
        found = [value]
        for record, candidate in zip(self._records, found, strict=True):  # The list grows as we go.
            if candidate is MISSING:  # A new object in a set: there is no telling which is which.
                found += [MISSING] * len(record.inner_keys)
                continue
            inner = record.inner_parts(candidate)
            if inner is None:
                return None
            found += inner
        return found
