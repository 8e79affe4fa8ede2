"""The functions on a Foldable. Python's own collections have no ``foldr``, so any iterable counts.

Each is overloaded for a ``Kind`` and for a known container, which its body takes alike.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Never, TypeVar, overload

from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.misuse import as_pure, require
from fp_puzzles.typeclasses.protocols import Foldable, Monad, Monoid, Pure
from fp_puzzles.typeclasses.sequencing import LazyFoldable, bind_each, failed

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
M = TypeVar("M", bound=Monad[Any, Any])
T = TypeVar("T", bound=Foldable[Any])
W = TypeVar("W", bound=Monoid)


@overload
def to_list(t: Kind[T, A, Never]) -> list[A]: ...
@overload
def to_list(t: Foldable[A] | Iterable[A]) -> list[A]: ...
def to_list(t: Any) -> list[A]:
    """``toList :: Foldable t => t a -> [a]``"""
    return list(_elements(t))


@overload
def fold_map(f: Callable[[A], W], t: Kind[T, A, Never], empty: W) -> W: ...
@overload
def fold_map(f: Callable[[A], W], t: Foldable[A] | Iterable[A], empty: W) -> W: ...
def fold_map(f: Callable[[A], W], t: Any, empty: W) -> W:
    """``foldMap :: (Foldable t, Monoid m) => (a -> m) -> t a -> m``

    >>> from fp_puzzles.typeclasses import Sum
    >>> fold_map(Sum, [1, 2, 3], Sum.empty())
    Sum(value=6)
    """
    total = empty
    for a in _elements(t):
        total = total.plus(f(a))
    return total


@overload
def fold_m(
    f: Callable[[B, A], Kind[M, B, E]], initial: B, t: Kind[T, A, Never], pure: Pure[M, E]
) -> Kind[M, B, E]: ...
@overload
def fold_m(
    f: Callable[[B, A], Kind[M, B, E]],
    initial: B,
    t: Foldable[A] | Iterable[A],
    pure: Pure[M, E],
) -> Kind[M, B, E]: ...
def fold_m(
    f: Callable[[B, A], Kind[M, B, E]],
    initial: B,
    t: Any,
    pure: Pure[M, E],
) -> Kind[M, B, E]:
    """``foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b``

    >>> from returns.maybe import Maybe, Nothing, Some
    >>> def divide(a, b):
    ...     return Some(a // b) if b else Nothing
    >>> fold_m(divide, 60, [2, 3], Maybe.from_value), fold_m(divide, 60, [0, 3], Maybe.from_value)
    (<Some: 10>, <Nothing>)
    """
    start, is_lazy = _begin(initial, as_pure(pure))

    def step(b: B, a: A) -> Kind[M, B, E]:
        return require("bind", f(b, a), like=start, returned_by=f)

    if is_lazy:
        return bind_each(start, step, list(_elements(t)))

    mb = start
    for a in _elements(t):
        mb = mb.bind(partial(step, a=a))
        if failed(mb):
            break
    return mb


def _begin(initial: B, pure: Pure[M, E]) -> tuple[Kind[M, B, E], bool]:
    """``pure initial``, and whether this monad's ``bind`` is lazy.

    Maybe calls the function given to ``bind`` at once. State and Future keep it for later. Only a
    trial can tell, and ``m >>= pure`` is a trial that changes nothing.
    """
    was_called = False

    def watched_pure(b: B) -> Kind[M, B, E]:
        nonlocal was_called
        was_called = True
        return pure(b)

    start = require("bind", pure(initial)).bind(watched_pure)
    return start, not was_called


def _elements(t: Foldable[A] | Iterable[A]) -> Iterable[A]:
    if not hasattr(t, "foldr"):
        return () if failed(t) else t
    if isinstance(t, LazyFoldable):
        return t

    def push(a: A, later: list[A]) -> list[A]:
        later.append(a)
        return later

    backwards: list[A] = []
    return reversed(t.foldr(push, backwards))
