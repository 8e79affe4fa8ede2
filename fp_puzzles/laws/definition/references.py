"""What a value holds, whatever its class."""

from __future__ import annotations

import gc
from types import FrameType, FunctionType, ModuleType


def parts_of(value: object) -> list[object]:
    """The objects that a value refers to. Classes, modules and globals are no part of it.

    >>> parts_of([[1, 2]])
    [[1, 2]]
    """
    if isinstance(value, FunctionType):
        return list(value.__closure__ or ())
    referred_to = gc.get_referents(value)
    return [part for part in referred_to if not isinstance(part, type | ModuleType | FrameType)]


def has_more_parts(value: object, limit: int) -> bool:
    """Has it more than ``limit`` parts, at any depth? One that is held twice counts twice.

    >>> pair = [0, 1]
    >>> has_more_parts([pair, pair], 5), has_more_parts([pair, pair], 6)
    (True, False)
    """
    count = 0
    to_visit = [(value, frozenset({id(value)}))]
    while to_visit and count <= limit:
        holder, ancestors = to_visit.pop()
        for part in parts_of(holder):
            if id(part) not in ancestors:  # A child may point back at its parent.
                count += 1
                to_visit.append((part, ancestors | {id(part)}))
    return count > limit
