"""Monoid: a way to combine values, and a value that changes nothing."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import TypeVar

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.prelude import same
from fp_puzzles.typeclasses import Monoid, fold_map

W = TypeVar("W", bound=Monoid)


@equation("mempty <> x == x")
def left_identity(empty: Callable[[], W], x: W) -> Sides[W]:
    return Sides(empty().plus(x), x)


@equation("x <> mempty == x")
def right_identity(empty: Callable[[], W], x: W) -> Sides[W]:
    return Sides(x.plus(empty()), x)


@equation("(x <> y) <> z == x <> (y <> z)")
def associativity(x: W, y: W, z: W) -> Sides[W]:
    return Sides(x.plus(y).plus(z), x.plus(y.plus(z)))


@equation("mconcat xs == foldr (<>) mempty xs")
def concatenation(empty: Callable[[], W], xs: list[W]) -> Sides[W]:
    """mconcat is fold_map, which adds from the left."""

    def prepend(rest: W, x: W) -> W:
        return x.plus(rest)

    return Sides(fold_map(same, xs, empty()), reduce(prepend, reversed(xs), empty()))


MONOID = Family(
    "Monoid",
    [],
    ["empty", "plus"],
    [left_identity, right_identity, associativity, concatenation],
    parametric=False,
)
