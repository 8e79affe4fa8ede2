"""The types and small functions in which the laws are put."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeVar

from fp_puzzles.typeclasses import Concat, Kind

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
E = TypeVar("E")
E_co = TypeVar("E_co", covariant=True)
F_co = TypeVar("F_co", covariant=True)


class Empty(Protocol[F_co, E_co]):
    """``forall a. f a``: a class's ``empty``, passed as an argument, as ``Pure`` is."""

    def __call__(self) -> Kind[F_co, A, E_co]: ...


def same(a: A) -> A:
    """``id``"""
    return a


def const(a: A) -> Callable[[object], A]:
    """``const``. Haskell's ``x >> y`` is ``x.bind(const(y))``."""
    return lambda _: a


def compose(g: Callable[[B], C], f: Callable[[A], B]) -> Callable[[A], C]:
    """``g . f``"""
    return lambda a: g(f(a))


def singleton(a: A) -> Concat[A]:
    """``(: [])``. Every other monoid sees less of a container than this one, which keeps it all."""
    return Concat((a,))


def cons(a: A, rest: Concat[A]) -> Concat[A]:
    """``(:)``. So ``foldr cons mempty`` is ``foldMap singleton``, by definition."""
    return singleton(a).plus(rest)
