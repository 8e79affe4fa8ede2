"""The types and small functions in which the laws are put. A type also says how it is drawn."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, TypeAlias, TypeVar

from fp_puzzles.laws import draw
from fp_puzzles.laws.equations.instance import App, Instance
from fp_puzzles.typeclasses import Concat

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
E = TypeVar("E")
F = TypeVar("F")

_function = draw.function(draw.element)

Ops: TypeAlias = Annotated[Instance[F], draw.operations]
"""``Monad f =>``, or whichever type class the law belongs to."""
Element: TypeAlias = Annotated[A, draw.element]
"""``a``"""
Fn: TypeAlias = Annotated[Callable[[A], B], _function]
"""``a -> b``"""
Of: TypeAlias = Annotated[App[F, A], draw.container]
"""``f a``"""
OfFns: TypeAlias = Annotated[App[F, Callable[[A], B]], draw.container_of(_function)]
"""``f (a -> b)``"""
Step: TypeAlias = Annotated[Callable[[A], App[F, B]], draw.function(draw.container)]
"""``a -> f b``"""
Value: TypeAlias = Annotated[A, draw.container]
"""A value of a subject that need not be a container."""


def same(a: A) -> A:
    """``id``"""
    return a


def const(a: A) -> Callable[[object], A]:
    """``const``. Haskell's ``x >> y`` is ``m.bind(x, const(y))``."""
    return lambda _: a


def compose(g: Callable[[B], C], f: Callable[[A], B]) -> Callable[[A], C]:
    """``g . f``"""
    return lambda a: g(f(a))


def passing(a: A) -> Callable[[Callable[[A], B]], B]:
    """``($ a)``"""
    return lambda f: f(a)


def singleton(a: A) -> Concat[A]:
    """``(: [])``. Every other monoid sees less of a container than this one, which keeps it all."""
    return Concat((a,))


def to_tuple(m: Instance[F], x: App[F, A]) -> tuple[A, ...]:
    """``foldr (:) [] x``"""

    def cons(a: A, rest: tuple[A, ...]) -> tuple[A, ...]:
        return (a, *rest)

    nil: tuple[A, ...] = ()
    return m.foldr(x, cons, nil)
