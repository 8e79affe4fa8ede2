"""Haskell's laziness and tail calls, made explicit.

A ``Lazy[A]`` describes how to compute an ``A``. Most often it is a bare ``lambda: ...``: a thunk,
or a tail call. ``force`` follows the description in a loop, with its stack on the heap, so no depth
of nesting overflows Python's. Nothing is remembered: forcing twice computes twice.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeAlias, TypeVar

A = TypeVar("A")
A_co = TypeVar("A_co", covariant=True)


class Now(Generic[A_co]):
    """A value that is already there."""

    __slots__ = ("value",)

    def __init__(self, value: A_co) -> None:
        self.value = value


class Then(Generic[A_co]):
    """Force ``first``, and go on with its value."""

    __slots__ = ("first", "go_on")

    def __init__(self, first: Lazy[A], go_on: Callable[[A], Lazy[A_co]]) -> None:
        # `A` is existential: checked here, then forgotten. Only `force` brings the two together.
        self.first: Lazy[Any] = first
        self.go_on: Callable[[Any], Lazy[A_co]] = go_on


Lazy: TypeAlias = Now[A] | Then[A] | Callable[[], "Lazy[A]"]


def force(lazy: Lazy[A]) -> A:
    """Run a description to its value.

    >>> def depth(n):
    ...     return Then(lambda: depth(n - 1), lambda d: Now(d + 1)) if n else Now(0)
    >>> force(depth(10_000))
    10000
    """
    waiting: list[Callable[[Any], Lazy[Any]]] = []
    try:
        while True:
            while callable(lazy):
                lazy = lazy()
            if isinstance(lazy, Then):
                waiting.append(lazy.go_on)
                lazy = lazy.first
            elif waiting:
                lazy = waiting.pop()(lazy.value)
            else:
                return lazy.value
    finally:
        waiting.clear()  # After an exception, this closes the blocks that were waiting.
