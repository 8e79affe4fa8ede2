"""The usual functions, written once against the type classes.

Call them from here in code that is itself generic: results keep the form ``KindN[F, ...]``.
Call them from ``fp_puzzles.typeclasses`` on known containers: results read ``Maybe[int]``.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Never, TypeVar

from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.protocols import (
    Alternative,
    Applicative,
    Foldable,
    Functor,
    Monad,
    Monoid,
    Pure,
    Traversable,
)

__all__ = [
    "ap",
    "fmap",
    "fold_m",
    "fold_map",
    "guard",
    "join",
    "lift_a2",
    "replicate_m",
    "sequence",
    "to_list",
    "traverse",
    "traverse_iterable",
]

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
E = TypeVar("E")
Fn = TypeVar("Fn", bound=Functor[Any, Any])
F = TypeVar("F", bound=Applicative[Any, Any])
M = TypeVar("M", bound=Monad[Any, Any])
Alt = TypeVar("Alt", bound=Alternative[Any, Any])
T = TypeVar("T", bound=Traversable[Any])
W = TypeVar("W", bound=Monoid)


def fmap(f: Callable[[A], B], fa: Kind[Fn, A, E]) -> Kind[Fn, B, E]:
    """``fmap :: Functor f => (a -> b) -> f a -> f b``

    >>> from returns.maybe import Some
    >>> fmap(len, Some("four"))
    <Some: 4>
    """
    return fa.map(f)


def lift_a2(f: Callable[[A, B], C], fa: Kind[F, A, E], fb: Kind[F, B, E]) -> Kind[F, C, E]:
    """``liftA2 :: Applicative f => (a -> b -> c) -> f a -> f b -> f c``

    >>> from returns.maybe import Some
    >>> lift_a2(divmod, Some(7), Some(2))
    <Some: (3, 1)>
    """

    def awaiting_a(b: B) -> Callable[[A], C]:
        return lambda a: f(a, b)

    return fa.apply(fb.map(awaiting_a))


def ap(fs: Kind[F, Callable[[A], B], E], fa: Kind[F, A, E]) -> Kind[F, B, E]:
    """``(<*>) :: Applicative f => f (a -> b) -> f a -> f b``

    The effects of ``fs`` come first; in ``fa.apply(fs)`` they come last.

    >>> from returns.result import Failure
    >>> fs, fa = Failure("no function"), Failure("no value")
    >>> ap(fs, fa), fa.apply(fs)
    (<Failure: no function>, <Failure: no value>)
    """

    def call(f: Callable[[A], B], a: A) -> B:
        return f(a)

    return lift_a2(call, fs, fa)


def join(mma: Kind[M, Kind[M, A, E], E]) -> Kind[M, A, E]:
    """``join :: Monad m => m (m a) -> m a``

    >>> from returns.maybe import Some
    >>> join(Some(Some(1)))
    <Some: 1>
    """
    return mma.bind(_identity)


def guard(condition: bool, alternative: type[Alt]) -> Kind[Alt, None, E]:
    """``guard :: Alternative f => Bool -> f ()``

    >>> from fp_puzzles import Logic
    >>> list(guard(1 < 2, Logic)), list(guard(2 < 1, Logic))
    ([None], [])
    """
    return alternative.from_value(None) if condition else alternative.empty()


def to_list(t: Foldable[A] | Iterable[A]) -> list[A]:
    """``toList :: Foldable t => t a -> [a]``

    Python's own collections have no ``foldr``, so any iterable counts as foldable too.
    """
    if not hasattr(t, "foldr"):
        return list(t)

    def push(a: A, later: list[A]) -> list[A]:
        later.append(a)
        return later

    backwards: list[A] = []
    backwards = t.foldr(push, backwards)
    return backwards[::-1]


def fold_map(f: Callable[[A], W], t: Foldable[A] | Iterable[A], empty: W) -> W:
    """``foldMap :: (Foldable t, Monoid m) => (a -> m) -> t a -> m``

    >>> from fp_puzzles.typeclasses import Sum
    >>> fold_map(Sum, [1, 2, 3], Sum.empty())
    Sum(value=6)
    """
    total = empty
    for a in to_list(t):
        total = total.plus(f(a))
    return total


def fold_m(
    f: Callable[[B, A], Kind[M, B, E]],
    initial: B,
    t: Foldable[A] | Iterable[A],
    pure: Pure[M, E],
) -> Kind[M, B, E]:
    """``foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b``

    >>> from returns.maybe import Maybe, Nothing, Some
    >>> def divide(a, b):
    ...     return Some(a // b) if b else Nothing
    >>> fold_m(divide, 60, [2, 3], Maybe.from_value), fold_m(divide, 60, [0, 3], Maybe.from_value)
    (<Some: 10>, <Nothing>)
    """

    def step(a: A, b: B) -> Kind[M, B, E]:
        return f(b, a)

    mb = pure(initial)
    for a in to_list(t):
        mb = mb.bind(partial(step, a))
    return mb


def traverse(
    f: Callable[[A], Kind[F, B, E]],
    t: Kind[T, A, Never],
    pure: Pure[F, E] | None = None,
) -> Kind[F, Kind[T, B, Never], E]:
    """``traverse :: (Traversable t, Applicative f) => (a -> f b) -> t a -> f (t b)``

    Give ``pure`` if ``t`` may be empty.

    >>> from returns.maybe import Some
    >>> from fp_puzzles import Four
    >>> traverse(Some, Four(1, 2, 3, 4))
    <Some: Four(1, 2, 3, 4)>
    """
    return sequence(t.map(f)) if pure is None else t.traverse(f, pure)


def sequence(
    t: Kind[T, Kind[F, A, E], Never], pure: Pure[F, E] | None = None
) -> Kind[F, Kind[T, A, Never], E]:
    """``sequenceA :: (Traversable t, Applicative f) => t (f a) -> f (t a)``

    Give ``pure`` if ``t`` may be empty; otherwise it is taken from an element.

    >>> from returns.maybe import Nothing, Some
    >>> from fp_puzzles import Four
    >>> sequence(Four(Some(1), Nothing, Some(3), Some(4)))
    <Nothing>
    """

    def pure_of(fa: Kind[F, A, E], _: Pure[F, E] | None) -> Pure[F, E] | None:
        return fa.from_value

    pure = pure or t.foldr(pure_of, None)
    if pure is None:
        raise ValueError("an empty container needs `pure`, such as Maybe.from_value")
    return t.traverse(_identity, pure)


def traverse_iterable(
    f: Callable[[A], Kind[F, B, E]], items: Iterable[A], pure: Pure[F, E]
) -> Kind[F, tuple[B, ...], E]:
    """``traverse :: Applicative f => (a -> f b) -> [a] -> f [b]``

    Joins halves, not one item at a time, so that the effects nest only log n deep.

    >>> from returns.maybe import Maybe, Some
    >>> traverse_iterable(Some, "ab", Maybe.from_value), traverse_iterable(Some, "", Some)
    (<Some: ('a', 'b')>, <Some: ()>)
    """

    def singleton(b: B) -> tuple[B, ...]:
        return (b,)

    def append(left: tuple[B, ...], right: tuple[B, ...]) -> tuple[B, ...]:
        return left + right

    def collect(some: list[A]) -> Kind[F, tuple[B, ...], E]:
        if half := len(some) // 2:
            return lift_a2(append, collect(some[:half]), collect(some[half:]))
        return f(some[0]).map(singleton) if some else pure(())

    return collect(list(items))


def replicate_m(n: int, fa: Kind[F, A, E]) -> Kind[F, tuple[A, ...], E]:
    """``replicateM :: Applicative f => Int -> f a -> f [a]``

    >>> from fp_puzzles import Logic
    >>> list(replicate_m(2, Logic.from_iterable([0, 1])))
    [(0, 0), (0, 1), (1, 0), (1, 1)]
    """
    return traverse_iterable(_identity, [fa] * n, fa.from_value)


def _identity(a: A) -> A:
    return a
