"""Alternative: choice is a monoid, and goes well with ``map`` and ``apply``."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Never, TypeVar

from returns.primitives.hkt import KindN

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.prelude import A, B, E, Empty
from fp_puzzles.typeclasses import Alternative

F = TypeVar("F", bound=Alternative[Any, Any])


@equation("empty <|> x == x")
def left_identity(empty: Empty[F, E], x: KindN[F, A, E, Never]) -> Sides[KindN[F, A, E, Never]]:
    nothing: KindN[F, A, E, Never] = empty()
    return Sides(nothing.plus(x), x)


@equation("x <|> empty == x")
def right_identity(empty: Empty[F, E], x: KindN[F, A, E, Never]) -> Sides[KindN[F, A, E, Never]]:
    nothing: KindN[F, A, E, Never] = empty()
    return Sides(x.plus(nothing), x)


@equation("(x <|> y) <|> z == x <|> (y <|> z)")
def associativity(
    x: KindN[F, A, E, Never], y: KindN[F, A, E, Never], z: KindN[F, A, E, Never]
) -> Sides[KindN[F, A, E, Never]]:
    return Sides(x.plus(y).plus(z), x.plus(y.plus(z)))


@equation("fmap f (x <|> y) == fmap f x <|> fmap f y")
def map_distributes(
    x: KindN[F, A, E, Never], y: KindN[F, A, E, Never], f: Callable[[A], B]
) -> Sides[KindN[F, B, E, Never]]:
    return Sides(x.plus(y).map(f), x.map(f).plus(y.map(f)))


@equation("empty <**> fs == empty")
def empty_absorbs_apply(
    empty: Empty[F, E], fs: KindN[F, Callable[[A], B], E, Never]
) -> Sides[KindN[F, B, E, Never]]:
    nothing: KindN[F, A, E, Never] = empty()
    return Sides(nothing.apply(fs), empty())


ALTERNATIVE = Family(
    "Alternative",
    [APPLICATIVE],
    ["empty", "plus"],
    [left_identity, right_identity, associativity, map_distributes, empty_absorbs_apply],
)
