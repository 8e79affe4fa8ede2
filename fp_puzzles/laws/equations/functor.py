"""Functor: ``map`` changes the values and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.prelude import A, B, C, E, compose, same
from fp_puzzles.typeclasses import Functor, Kind

F = TypeVar("F", bound=Functor[Any, Any])


@equation("fmap id x == x")
def identity(x: Kind[F, A, E]) -> Sides[Kind[F, A, E]]:
    return Sides(x.map(same), x)


@equation("fmap (g . f) x == fmap g (fmap f x)")
def composition(x: Kind[F, A, E], f: Callable[[A], B], g: Callable[[B], C]) -> Sides[Kind[F, C, E]]:
    return Sides(x.map(compose(g, f)), x.map(f).map(g))


FUNCTOR = Family("Functor", [], ["map"], [identity, composition])
