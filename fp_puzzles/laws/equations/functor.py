"""Functor: ``map`` changes the values and nothing else."""

from __future__ import annotations

from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    C,
    F,
    Fn,
    Of,
    Ops,
    compose,
    same,
)


@in_python("x.map(lambda a: a) == x")
@equation("fmap id x == x")
def identity(m: Ops[F], x: Of[F, A]) -> Sides[Of[F, A]]:
    return Sides(m.map(x, same), x)


@in_python("x.map(lambda a: g(f(a))) == x.map(f).map(g)")
@equation("fmap (g . f) x == fmap g (fmap f x)")
def composition(m: Ops[F], x: Of[F, A], f: Fn[A, B], g: Fn[B, C]) -> Sides[Of[F, C]]:
    return Sides(m.map(x, compose(g, f)), m.map(m.map(x, f), g))


FUNCTOR = Family("Functor", [], ["map"], [identity, composition])
