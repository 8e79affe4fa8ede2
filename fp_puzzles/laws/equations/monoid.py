"""Semigroup and Monoid: a way to combine values, and a value that changes nothing."""

from __future__ import annotations

from functools import reduce
from typing import Annotated, TypeAlias

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.instance import MonoidInstance
from fp_puzzles.laws.equations.prelude import (
    A,
    Value,
)

Sums: TypeAlias = Annotated[MonoidInstance[A], draw.operations]
Values: TypeAlias = Annotated[list[A], draw.list_of(draw.container)]


@in_python("x.plus(y).plus(z) == x.plus(y.plus(z))")
@equation("(x <> y) <> z == x <> (y <> z)")
def associativity(m: Sums[A], x: Value[A], y: Value[A], z: Value[A]) -> Sides[A]:
    return Sides(m.plus(m.plus(x, y), z), m.plus(x, m.plus(y, z)))


@in_python("empty().plus(x) == x")
@equation("mempty <> x == x")
def left_identity(m: Sums[A], x: Value[A]) -> Sides[A]:
    return Sides(m.plus(m.empty(), x), x)


@in_python("x.plus(empty()) == x")
@equation("x <> mempty == x")
def right_identity(m: Sums[A], x: Value[A]) -> Sides[A]:
    return Sides(m.plus(x, m.empty()), x)


@in_python(
    "reduce(lambda done, x: done.plus(x), xs, empty()) == "
    "reduce(lambda rest, x: x.plus(rest), reversed(xs), empty())"
)
@equation("foldl (<>) mempty xs == foldr (<>) mempty xs")
def concatenation(m: Sums[A], xs: Values[A]) -> Sides[A]:
    def prepend(rest: A, x: A) -> A:
        return m.plus(x, rest)

    return Sides(reduce(m.plus, xs, m.empty()), reduce(prepend, reversed(xs), m.empty()))


SEMIGROUP = Family("Semigroup", [], ["plus"], [associativity], parametric=False)
MONOID = Family(
    "Monoid",
    [SEMIGROUP],
    ["empty"],
    [left_identity, right_identity, concatenation],
    parametric=False,
)
