"""Alternative: choice is a monoid, and goes well with ``map`` and ``apply``."""

from __future__ import annotations

from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    F,
    Fn,
    Of,
    OfFns,
    Ops,
)


@in_python("empty().plus(x) == x")
@equation("empty <|> x == x")
def left_identity(m: Ops[F], x: Of[F, A]) -> Sides[Of[F, A]]:
    return Sides(m.plus(m.empty(), x), x)


@in_python("x.plus(empty()) == x")
@equation("x <|> empty == x")
def right_identity(m: Ops[F], x: Of[F, A]) -> Sides[Of[F, A]]:
    return Sides(m.plus(x, m.empty()), x)


@in_python("x.plus(y).plus(z) == x.plus(y.plus(z))")
@equation("(x <|> y) <|> z == x <|> (y <|> z)")
def associativity(m: Ops[F], x: Of[F, A], y: Of[F, A], z: Of[F, A]) -> Sides[Of[F, A]]:
    return Sides(m.plus(m.plus(x, y), z), m.plus(x, m.plus(y, z)))


@in_python("x.plus(y).map(f) == x.map(f).plus(y.map(f))")
@equation("fmap f (x <|> y) == fmap f x <|> fmap f y")
def map_distributes(m: Ops[F], x: Of[F, A], y: Of[F, A], f: Fn[A, B]) -> Sides[Of[F, B]]:
    return Sides(m.map(m.plus(x, y), f), m.plus(m.map(x, f), m.map(y, f)))


@in_python("empty().apply(fs) == empty()")
@equation("empty <**> fs == empty")
def empty_absorbs_apply(m: Ops[F], fs: OfFns[F, A, B]) -> Sides[Of[F, B]]:
    return Sides(m.apply(m.empty(), fs), m.empty())


ALTERNATIVE = Family(
    "Alternative",
    [APPLICATIVE],
    ["empty", "plus"],
    [left_identity, right_identity, associativity, map_distributes, empty_absorbs_apply],
)
