"""A function is read by calling it once. That is enough only if the call leaves it as it was."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import FunctionType, MethodType

from fp_puzzles.laws.proof.objects import attributes_of, has_hidden_parts
from fp_puzzles.laws.proof.unknown import is_unknown


def reachable(function: object) -> list[object]:
    """All that a function holds in its closure, and all that those hold, in a fixed order.

    >>> items = [7]
    >>> reachable(partial(max, items))[1:]
    [<built-in function max>, [7], 7]
    """
    found = [function]
    opened: set[int] = set()
    for value in found:  # The list grows as we go.
        if id(value) not in opened:
            opened.add(id(value))
            found += _held_by(value)
    return found


def may_have_changed(before: list[object], after: list[object]) -> bool:
    """An iterator does not show that it has been read, so it always may have."""
    if any(isinstance(value, Iterator) for value in before if not is_unknown(value)):
        return True
    return list(map(id, before)) != list(map(id, after))


def _held_by(value: object) -> list[object]:
    if is_unknown(value):
        return []
    match value:
        case FunctionType():
            held = list(value.__defaults__ or ())
            for cell in value.__closure__ or ():
                with suppress(ValueError):  # It has no value yet.
                    held.append(cell.cell_contents)
            return held
        case MethodType():
            return [value.__self__]
        case partial():
            return [value.func, *value.args, *value.keywords.values()]
        case dict():
            return [*value, *value.values()]
        case list() | tuple() | set() | deque():
            return list(value)
        case _:
            return [] if has_hidden_parts(value) else list(attributes_of(value).values())
