"""``fmap``, ``traverse`` and ``sequence``, also on containers that lack the methods.

Those are ``list``, ``tuple``, a ``dict``'s values, ``Maybe`` and ``Result``. A class's own method
comes first. Callers see the types in ``signatures``, and never these ``Any``.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from returns.maybe import Maybe
from returns.result import Result

from fp_puzzles.typeclasses import generic
from fp_puzzles.typeclasses.misuse import expected
from fp_puzzles.typeclasses.protocols import Pure

Refill: TypeAlias = Callable[[tuple[Any, ...]], object]
Container: TypeAlias = Any


def fmap(f: Callable[[Any], object], fa: Container) -> object:
    """``fmap :: Functor f => (a -> b) -> f a -> f b``

    >>> fmap(len, ["one", "three"]), fmap(len, {1: "one"})
    ([3, 5], {1: 3})
    """
    if hasattr(fa, "map") or not isinstance(fa, list | tuple | dict):
        return generic.fmap(f, fa)
    elements, refill = _take_apart(fa)
    return refill(tuple([f(a) for a in elements]))


def traverse(f: Callable[[Any], Any], t: Container, pure: Pure[Any, Any] | None = None) -> object:
    """``traverse :: (Traversable t, Applicative f) => (a -> f b) -> t a -> f (t b)``

    Give ``pure`` if ``t`` may be empty. An iterator or a range gives a tuple.

    >>> from returns.maybe import Nothing, Some
    >>> traverse(Some, [1, 2]), traverse(Some, {"a": 1}), traverse(Some, Nothing, Some)
    (<Some: [1, 2]>, <Some: {'a': 1}>, <Some: <Nothing>>)
    """
    if hasattr(t, "traverse"):
        return generic.traverse(f, t, pure)
    elements, refill = _take_apart(t)
    return generic.traverse_iterable(f, elements, pure).map(refill)


def sequence(t: Container, pure: Pure[Any, Any] | None = None) -> object:
    """``sequenceA :: (Traversable t, Applicative f) => t (f a) -> f (t a)``

    >>> from returns.result import Failure, Success
    >>> sequence([Success(1), Failure("first"), Failure("second")])
    <Failure: first>
    """
    return traverse(lambda effect: effect, t, pure)


def _take_apart(t: object) -> tuple[Iterable[object], Refill]:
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
