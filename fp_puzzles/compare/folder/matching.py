"""Which of two lists of rows are the same student's."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeAlias

from fp_puzzles.compare.folder.gradebook import plain
from fp_puzzles.compare.reports.data import Row

Key: TypeAlias = Callable[[Row], Hashable]

_KEYS: list[Key] = [  # The surest comes first. An empty key matches nothing.
    lambda row: (row["submission"], row["id"]),
    lambda row: (plain(row["submission"]), plain(row["id"])),
    lambda row: row["id"],  # The student has handed in again, under another file name.
    lambda row: plain(row["id"]),
    lambda row: row["submission"],  # The id is missing, or has been mended by hand.
    lambda row: plain(row["submission"]),
]


def matched(ours: Sequence[Row], theirs: Sequence[Row]) -> dict[int, int]:
    """For the index of each of our rows that has a match, the index of that.

    >>> ann, bob = {"submission": "ann_v2", "id": "007"}, {"submission": "bob", "id": ""}
    >>> matched([ann, bob], [bob, {"submission": "ann_v1", "id": "7"}])
    {1: 0, 0: 1}
    """
    pairs: dict[int, int] = {}
    our_rest, their_rest = dict(enumerate(ours)), dict(enumerate(theirs))
    for key in _KEYS:
        their_groups = _grouped(their_rest, key)
        for value, our_group in _grouped(our_rest, key).items():
            their_group = their_groups.get(value, [])
            is_unique = len(our_group) == len(their_group) == 1
            if is_unique or key is _KEYS[0]:  # Rows that are just alike are taken in order.
                for one, other in zip(our_group, their_group, strict=False):
                    pairs[one] = other
                    del our_rest[one], their_rest[other]
    return pairs


def _grouped(rows: Mapping[int, Row], key: Key) -> dict[Hashable, list[int]]:
    groups: dict[Hashable, list[int]] = {}
    for index, row in rows.items():
        if value := key(row):
            groups.setdefault(value, []).append(index)
    return groups
