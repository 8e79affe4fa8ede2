"""MonadPlus: a search, in which every choice stays open to what comes later."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.alternative import ALTERNATIVE
from fp_puzzles.laws.equations.monad import MONAD
from fp_puzzles.laws.equations.prelude import A, B, E, Empty, const
from fp_puzzles.typeclasses import Kind, MonadPlus

M = TypeVar("M", bound=MonadPlus[Any, Any])


@equation("empty >>= k == empty")
def left_zero(empty: Empty[M, E], k: Callable[[A], Kind[M, B, E]]) -> Sides[Kind[M, B, E]]:
    nothing: Kind[M, A, E] = empty()
    return Sides(nothing.bind(k), empty())


@equation("x >> empty == empty")
def right_zero(empty: Empty[M, E], x: Kind[M, A, E]) -> Sides[Kind[M, A, E]]:
    nothing: Kind[M, A, E] = empty()
    return Sides(x.bind(const(nothing)), nothing)


@equation("(x <|> y) >>= k == (x >>= k) <|> (y >>= k)")
def left_distribution(
    x: Kind[M, A, E], y: Kind[M, A, E], k: Callable[[A], Kind[M, B, E]]
) -> Sides[Kind[M, B, E]]:
    """A plus that keeps only the first success, as Haskell's Maybe does, cannot have this law.
    If that is meant, check only Monad and Alternative (on the command line, with --family).
    """
    return Sides(x.plus(y).bind(k), x.bind(k).plus(y.bind(k)))


MONAD_PLUS = Family(
    "MonadPlus", [MONAD, ALTERNATIVE], [], [left_zero, right_zero, left_distribution]
)
