"""Functor: ``map`` changes the values and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Never, TypeVar

from returns.primitives.hkt import KindN

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.prelude import A, B, C, E, compose, same
from fp_puzzles.typeclasses import Functor

F = TypeVar("F", bound=Functor[Any, Any])


@equation("fmap id x == x")
def identity(x: KindN[F, A, E, Never]) -> Sides[KindN[F, A, E, Never]]:
    return Sides(x.map(same), x)


@equation("fmap (g . f) x == fmap g (fmap f x)")
def composition(
    x: KindN[F, A, E, Never], f: Callable[[A], B], g: Callable[[B], C]
) -> Sides[KindN[F, C, E, Never]]:
    return Sides(x.map(compose(g, f)), x.map(f).map(g))


FUNCTOR = Family("Functor", [], ["map"], [identity, composition])
