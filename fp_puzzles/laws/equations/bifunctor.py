"""Bifunctor: ``alt`` is a ``map`` for the error, and the two leave each other alone."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, TypeAlias, TypeVar

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.functor import FUNCTOR
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    C,
    E,
    F,
    Fn,
    Ops,
    compose,
    same,
)
from fp_puzzles.typeclasses import Kind

D = TypeVar("D")

Either: TypeAlias = Annotated[Kind[F, A, E], draw.container]
ErrorFn: TypeAlias = Annotated[Callable[[E], D], draw.function(draw.error)]


@in_python("x.alt(lambda e: e) == x")
@equation("first id x == x")
def identity(m: Ops[F], x: Either[F, A, E]) -> Sides[Either[F, A, E]]:
    """alt is Haskell's first. If it does not map an error, give the Subject alt=None."""
    return Sides(m.alt(x, same), x)


@in_python("x.alt(lambda e: g(f(e))) == x.alt(f).alt(g)")
@equation("first (g . f) x == first g (first f x)")
def composition(
    m: Ops[F], x: Either[F, A, E], f: ErrorFn[E, D], g: ErrorFn[D, C]
) -> Sides[Either[F, A, C]]:
    """Haskell's first is alt, which maps the error."""
    return Sides(m.alt(x, compose(g, f)), m.alt(m.alt(x, f), g))


@in_python("x.map(f).alt(g) == x.alt(g).map(f)")
@equation("first g (fmap f x) == fmap f (first g x)")
def commutes_with_map(
    m: Ops[F], x: Either[F, A, E], f: Fn[A, B], g: ErrorFn[E, D]
) -> Sides[Either[F, B, D]]:
    """Haskell's first is alt, which maps the error."""
    return Sides(m.alt(m.map(x, f), g), m.map(m.alt(x, g), f))


BIFUNCTOR = Family("Bifunctor", [FUNCTOR], ["alt"], [identity, composition, commutes_with_map])
