"""``fmap``, ``traverse`` and ``sequence``, also on containers that lack the methods.

Those are ``list``, ``tuple``, a ``dict``'s values, ``Maybe`` and ``Result``. A class's own method
comes first. Here each function gives one of a union of results; ``signatures`` tells callers which.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Never, TypeAlias, TypeVar, cast

from returns.maybe import Maybe
from returns.result import Result

from fp_puzzles.typeclasses import generic
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.misuse import expected
from fp_puzzles.typeclasses.protocols import Applicative, Functor, Pure, Traversable

A = TypeVar("A")
B = TypeVar("B")
D = TypeVar("D")
E = TypeVar("E")
K = TypeVar("K")
Fn = TypeVar("Fn", bound=Functor[Any, Any])
F = TypeVar("F", bound=Applicative[Any, Any])
T = TypeVar("T", bound=Traversable[Any])

Builtin: TypeAlias = list[A] | tuple[A, ...] | Iterator[A] | dict[K, A] | Maybe[A] | Result[A, D]
Refilled: TypeAlias = list[B] | tuple[B, ...] | dict[K, B] | Maybe[B] | Result[B, D]


def fmap(
    f: Callable[[A], B], fa: Kind[Fn, A, E] | list[A] | tuple[A, ...] | dict[K, A]
) -> Kind[Fn, B, E] | list[B] | tuple[B, ...] | dict[K, B]:
    """``fmap :: Functor f => (a -> b) -> f a -> f b``

    >>> fmap(len, ["one", "three"]), fmap(len, {1: "one"})
    ([3, 5], {1: 3})
    """
    builtin = None if _has("map", fa) else fa
    if isinstance(builtin, list):
        return [f(a) for a in builtin]
    if isinstance(builtin, tuple):
        return tuple([f(a) for a in builtin])
    if isinstance(builtin, dict):
        return {key: f(a) for key, a in builtin.items()}
    return generic.fmap(f, cast("Kind[Fn, A, E]", fa))  # Sound: `generic` checks for the method.


def traverse(
    f: Callable[[A], Kind[F, B, E]],
    t: Kind[T, A, Never] | Builtin[A, K, D],
    pure: Pure[F, E] | None = None,
) -> Kind[F, Kind[T, B, Never], E] | Kind[F, Refilled[B, K, D], E]:
    """``traverse :: (Traversable t, Applicative f) => (a -> f b) -> t a -> f (t b)``

    Give ``pure`` if ``t`` may be empty. An iterator or a range gives a tuple.

    >>> from returns.maybe import Nothing, Some
    >>> traverse(Some, [1, 2]), traverse(Some, {"a": 1}), traverse(Some, Nothing, Some)
    (<Some: [1, 2]>, <Some: {'a': 1}>, <Some: <Nothing>>)
    """
    if _has("traverse", t):
        return generic.traverse(f, cast("Kind[T, A, Never]", t), pure)  # Sound: it has the method.
    elements, refill = _take_apart(cast("Builtin[A, K, D]", t))  # Sound: that refuses any other.
    return generic.traverse_iterable(f, elements, pure).map(refill)


def sequence(
    t: Kind[T, Kind[F, B, E], Never] | Builtin[Kind[F, B, E], K, D], pure: Pure[F, E] | None = None
) -> Kind[F, Kind[T, B, Never], E] | Kind[F, Refilled[B, K, D], E]:
    """``sequenceA :: (Traversable t, Applicative f) => t (f a) -> f (t a)``

    >>> from returns.result import Failure, Success
    >>> sequence([Success(1), Failure("first"), Failure("second")])
    <Failure: first>
    """

    def itself(effect: Kind[F, B, E]) -> Kind[F, B, E]:
        return effect

    return traverse(itself, t, pure)


def _has(method: str, value: object) -> bool:
    """``hasattr``, out of sight of returns' plugin, which crashes when that narrows a ``Kind``."""
    return hasattr(value, method)


def _take_apart(
    t: Builtin[A, K, D],
) -> tuple[Iterable[A], Callable[[tuple[B, ...]], Refilled[B, K, D]]]:
    """A container's elements, and a function that puts new ones in their places."""
    match t:
        case list():
            return t, list
        case tuple() | range() | Iterator():
            return t, tuple
        case dict():
            keys = list(t)
            return t.values(), lambda values: dict(zip(keys, values, strict=True))
        case Maybe() | Result():
            return generic.to_list(t), lambda values: t.map(lambda _: values[0])
        case _:
            raise expected("Traversable", t)
