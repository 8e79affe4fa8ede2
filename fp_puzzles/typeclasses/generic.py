"""The usual functions, written once against the type classes.

Call them from here in code that is itself generic: results keep the form ``Kind[F, ...]``.
Call them from ``fp_puzzles.typeclasses`` on known containers: results read ``Maybe[int]``.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, Never, TypeAlias, TypeVar

from fp_puzzles.typeclasses.folds import fold_m, fold_map, to_list
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.lifting import lift
from fp_puzzles.typeclasses.misuse import as_pure, needs_pure, require
from fp_puzzles.typeclasses.protocols import (
    Alternative,
    Applicative,
    Functor,
    Monad,
    Pure,
    Traversable,
)
from fp_puzzles.typeclasses.sequencing import collect, failed, lift_a2, until_failure

__all__ = [
    "ap",
    "bind",
    "fmap",
    "fold_m",
    "fold_map",
    "guard",
    "join",
    "lift",
    "lift_a2",
    "replicate_m",
    "sequence",
    "to_list",
    "traverse",
    "traverse_iterable",
    "until_failure",
]

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
Fn = TypeVar("Fn", bound=Functor[Any, Any])
F = TypeVar("F", bound=Applicative[Any, Any])
M = TypeVar("M", bound=Monad[Any, Any])
Alt = TypeVar("Alt", bound=Alternative[Any, Any])
T = TypeVar("T", bound=Traversable[Any])

Thunk: TypeAlias = Callable[[], Kind[F, B, E]]


def fmap(f: Callable[[A], B], fa: Kind[Fn, A, E]) -> Kind[Fn, B, E]:
    """``fmap :: Functor f => (a -> b) -> f a -> f b``

    >>> from returns.maybe import Some
    >>> fmap(len, Some("four"))
    <Some: 4>
    """
    return require("map", fa).map(f)


def ap(fs: Kind[F, Callable[[A], B], E], fa: Kind[F, A, E]) -> Kind[F, B, E]:
    """``(<*>) :: Applicative f => f (a -> b) -> f a -> f b``

    The effects of ``fs`` come first. In ``fa.apply(fs)`` they usually come last.

    >>> from returns.result import Failure
    >>> fs, fa = Failure("no function"), Failure("no value")
    >>> ap(fs, fa), fa.apply(fs)
    (<Failure: no function>, <Failure: no value>)
    """

    def call(f: Callable[[A], B], a: A) -> B:
        return f(a)

    return lift_a2(call, fs, fa)


def bind(ma: Kind[M, A, E], f: Callable[[A], Kind[M, B, E]]) -> Kind[M, B, E]:
    """``(>>=) :: Monad m => m a -> (a -> m b) -> m b``

    It is ``ma.bind(f)``, but only mypy's plugin can see a method through a ``Kind``.

    >>> from returns.maybe import Some
    >>> bind(Some(2), lambda n: Some(n + 1))
    <Some: 3>
    """
    return require("bind", ma).bind(f)


def join(mma: Kind[M, Kind[M, A, E], E]) -> Kind[M, A, E]:
    """``join :: Monad m => m (m a) -> m a``

    >>> from returns.maybe import Some
    >>> join(Some(Some(1)))
    <Some: 1>
    """
    return require("bind", mma).bind(partial(require, "bind", like=mma))


def guard(condition: bool, alternative: type[Alt]) -> Kind[Alt, None, E]:
    """``guard :: Alternative f => Bool -> f ()``

    >>> from fp_puzzles import Logic
    >>> list(guard(1 < 2, Logic)), list(guard(2 < 1, Logic))
    ([None], [])
    """
    require("plus", alternative)
    return alternative.from_value(None) if condition else alternative.empty()


def traverse(
    f: Callable[[A], Kind[F, B, E]], t: Kind[T, A, Never], pure: Pure[F, E] | None = None
) -> Kind[F, Kind[T, B, Never], E]:
    """``traverse :: (Traversable t, Applicative f) => (a -> f b) -> t a -> f (t b)``

    Give ``pure`` if ``t`` may be empty; otherwise it is taken from the first effect.

    >>> from returns.maybe import Some
    >>> from fp_puzzles import Four
    >>> traverse(Some, Four(1, 2, 3, 4))
    <Some: Four(1, 2, 3, 4)>
    """
    require("traverse", t)
    if pure is not None:
        return t.traverse(f, as_pure(pure))

    def delay(a: A) -> Thunk[F, B, E]:
        return cache(lambda: require("apply", f(a)))

    def leftmost(thunk: Thunk[F, B, E], _: Thunk[F, B, E]) -> Thunk[F, B, E]:
        return thunk

    def force(thunk: Thunk[F, B, E]) -> Kind[F, B, E]:
        return thunk()

    thunks = t.map(delay)  # As in Haskell, `f` is called only when it must be, and only once.
    none: Thunk[F, B, E] = needs_pure
    return thunks.traverse(force, thunks.foldr(leftmost, none)().from_value)


def sequence(
    t: Kind[T, Kind[F, A, E], Never], pure: Pure[F, E] | None = None
) -> Kind[F, Kind[T, A, Never], E]:
    """``sequenceA :: (Traversable t, Applicative f) => t (f a) -> f (t a)``

    >>> from returns.maybe import Nothing, Some
    >>> from fp_puzzles import Four
    >>> sequence(Four(Some(1), Nothing, Some(3), Some(4)))
    <Nothing>
    """
    return traverse(_identity, t, pure)


def traverse_iterable(
    f: Callable[[A], Kind[F, B, E]], items: Iterable[A], pure: Pure[F, E] | None = None
) -> Kind[F, tuple[B, ...], E]:
    """``traverse :: Applicative f => (a -> f b) -> [a] -> f [b]``

    >>> from returns.maybe import Maybe, Some
    >>> traverse_iterable(Some, "ab"), traverse_iterable(Some, "", Maybe.from_value)
    (<Some: ('a', 'b')>, <Some: ()>)
    """
    effects = []
    for item in items:
        effects.append(f(item))
        if failed(effects[-1]):
            break
    return collect(effects) if effects else as_pure(pure or needs_pure())(())


def replicate_m(n: int, fa: Kind[F, A, E]) -> Kind[F, tuple[A, ...], E]:
    """``replicateM :: Applicative f => Int -> f a -> f [a]``

    >>> from fp_puzzles import Logic
    >>> list(replicate_m(2, Logic.from_iterable([0, 1])))
    [(0, 0), (0, 1), (1, 0), (1, 1)]
    """
    return traverse_iterable(_identity, [fa] * n, require("apply", fa).from_value)


def _identity(a: A) -> A:
    return a
