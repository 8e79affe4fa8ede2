"""Alternative: choice is a monoid, and goes well with ``map`` and ``apply``."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.prelude import A, B, E, Empty
from fp_puzzles.typeclasses import Alternative, Kind

F = TypeVar("F", bound=Alternative[Any, Any])


@equation("empty <|> x == x")
def left_identity(empty: Empty[F, E], x: Kind[F, A, E]) -> Sides[Kind[F, A, E]]:
    nothing: Kind[F, A, E] = empty()
    return Sides(nothing.plus(x), x)


@equation("x <|> empty == x")
def right_identity(empty: Empty[F, E], x: Kind[F, A, E]) -> Sides[Kind[F, A, E]]:
    nothing: Kind[F, A, E] = empty()
    return Sides(x.plus(nothing), x)


@equation("(x <|> y) <|> z == x <|> (y <|> z)")
def associativity(x: Kind[F, A, E], y: Kind[F, A, E], z: Kind[F, A, E]) -> Sides[Kind[F, A, E]]:
    return Sides(x.plus(y).plus(z), x.plus(y.plus(z)))


@equation("fmap f (x <|> y) == fmap f x <|> fmap f y")
def map_distributes(
    x: Kind[F, A, E], y: Kind[F, A, E], f: Callable[[A], B]
) -> Sides[Kind[F, B, E]]:
    return Sides(x.plus(y).map(f), x.map(f).plus(y.map(f)))


@equation("empty <**> fs == empty")
def empty_absorbs_apply(
    empty: Empty[F, E], fs: Kind[F, Callable[[A], B], E]
) -> Sides[Kind[F, B, E]]:
    nothing: Kind[F, A, E] = empty()
    return Sides(nothing.apply(fs), empty())


ALTERNATIVE = Family(
    "Alternative",
    [APPLICATIVE],
    ["empty", "plus"],
    [left_identity, right_identity, associativity, map_distributes, empty_absorbs_apply],
)
