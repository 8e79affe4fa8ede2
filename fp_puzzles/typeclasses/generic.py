"""The usual functions, written once against the type classes.

Call them from here in code that is itself generic: results keep the form ``KindN[F, ...]``.
Call them from ``fp_puzzles.typeclasses`` on known containers: results read ``Maybe[int]``.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Never, TypeVar

from returns.primitives.hkt import KindN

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


def fmap(f: Callable[[A], B], fa: KindN[Fn, A, E, Never]) -> KindN[Fn, B, E, Never]:
    """``fmap :: Functor f => (a -> b) -> f a -> f b``

    >>> from returns.maybe import Some
    >>> fmap(len, Some("four"))
    <Some: 4>
    """
    return fa.map(f)


def lift_a2(
    f: Callable[[A, B], C], fa: KindN[F, A, E, Never], fb: KindN[F, B, E, Never]
) -> KindN[F, C, E, Never]:
    """``liftA2 :: Applicative f => (a -> b -> c) -> f a -> f b -> f c``

    >>> from returns.maybe import Some
    >>> lift_a2(divmod, Some(7), Some(2))
    <Some: (3, 1)>
    """

    def awaiting_a(b: B) -> Callable[[A], C]:
        return lambda a: f(a, b)

    return fa.apply(fb.map(awaiting_a))


def ap(
    fs: KindN[F, Callable[[A], B], E, Never], fa: KindN[F, A, E, Never]
) -> KindN[F, B, E, Never]:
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


def join(mma: KindN[M, KindN[M, A, E, Never], E, Never]) -> KindN[M, A, E, Never]:
    """``join :: Monad m => m (m a) -> m a``

    >>> from returns.maybe import Some
    >>> join(Some(Some(1)))
    <Some: 1>
    """
    return mma.bind(_identity)


def guard(condition: bool, alternative: type[Alt]) -> KindN[Alt, None, E, Never]:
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
    f: Callable[[B, A], KindN[M, B, E, Never]],
    initial: B,
    t: Foldable[A] | Iterable[A],
    pure: Pure[M, E],
) -> KindN[M, B, E, Never]:
    """``foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b``

    >>> from returns.maybe import Maybe, Nothing, Some
    >>> def divide(a, b):
    ...     return Some(a // b) if b else Nothing
    >>> fold_m(divide, 60, [2, 3], Maybe.from_value), fold_m(divide, 60, [0, 3], Maybe.from_value)
    (<Some: 10>, <Nothing>)
    """

    def step(a: A, b: B) -> KindN[M, B, E, Never]:
        return f(b, a)

    mb = pure(initial)
    for a in to_list(t):
        mb = mb.bind(partial(step, a))
    return mb


def traverse(
    f: Callable[[A], KindN[F, B, E, Never]],
    t: KindN[T, A, Never, Never],
    pure: Pure[F, E] | None = None,
) -> KindN[F, KindN[T, B, Never, Never], E, Never]:
    """``traverse :: (Traversable t, Applicative f) => (a -> f b) -> t a -> f (t b)``

    Give ``pure`` if ``t`` may be empty.

    >>> from returns.maybe import Some
    >>> from fp_puzzles import Four
    >>> traverse(Some, Four(1, 2, 3, 4))
    <Some: Four(1, 2, 3, 4)>
    """
    return sequence(t.map(f)) if pure is None else t.traverse(f, pure)


def sequence(
    t: KindN[T, KindN[F, A, E, Never], Never, Never], pure: Pure[F, E] | None = None
) -> KindN[F, KindN[T, A, Never, Never], E, Never]:
    """``sequenceA :: (Traversable t, Applicative f) => t (f a) -> f (t a)``

    Give ``pure`` if ``t`` may be empty; otherwise it is taken from an element.

    >>> from returns.maybe import Nothing, Some
    >>> from fp_puzzles import Four
    >>> sequence(Four(Some(1), Nothing, Some(3), Some(4)))
    <Nothing>
    """

    def pure_of(fa: KindN[F, A, E, Never], _: Pure[F, E] | None) -> Pure[F, E] | None:
        return fa.from_value

    pure = pure or t.foldr(pure_of, None)
    if pure is None:
        raise ValueError("an empty container needs `pure`, such as Maybe.from_value")
    return t.traverse(_identity, pure)


def traverse_iterable(
    f: Callable[[A], KindN[F, B, E, Never]], items: Iterable[A], pure: Pure[F, E]
) -> KindN[F, tuple[B, ...], E, Never]:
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

    def collect(some: list[A]) -> KindN[F, tuple[B, ...], E, Never]:
        if half := len(some) // 2:
            return lift_a2(append, collect(some[:half]), collect(some[half:]))
        return f(some[0]).map(singleton) if some else pure(())

    return collect(list(items))


def replicate_m(n: int, fa: KindN[F, A, E, Never]) -> KindN[F, tuple[A, ...], E, Never]:
    """``replicateM :: Applicative f => Int -> f a -> f [a]``

    >>> from fp_puzzles import Logic
    >>> list(replicate_m(2, Logic.from_iterable([0, 1])))
    [(0, 0), (0, 1), (1, 0), (1, 1)]
    """
    return traverse_iterable(_identity, [fa] * n, fa.from_value)


def _identity(a: A) -> A:
    return a
