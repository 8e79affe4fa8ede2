"""MonadPlus: a search, in which every choice stays open to what comes later."""

from __future__ import annotations

from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.alternative import ALTERNATIVE
from fp_puzzles.laws.equations.monad import MONAD
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    F,
    Of,
    Ops,
    Step,
)


@in_python("empty().bind(k) == empty()")
@equation("empty >>= k == empty")
def left_zero(m: Ops[F], k: Step[A, F, B]) -> Sides[Of[F, B]]:
    return Sides(m.bind(m.empty(), k), m.empty())


@in_python("x.bind(lambda _: empty()) == empty()")
@equation("x >> empty == empty")
def right_zero(m: Ops[F], x: Of[F, A]) -> Sides[Of[F, A]]:
    return Sides(m.bind(x, lambda _: m.empty()), m.empty())


@in_python("x.plus(y).bind(k) == x.bind(k).plus(y.bind(k))")
@equation("(x <|> y) >>= k == (x >>= k) <|> (y >>= k)")
def left_distribution(m: Ops[F], x: Of[F, A], y: Of[F, A], k: Step[A, F, B]) -> Sides[Of[F, B]]:
    """A plus that keeps only the first success, as Haskell's Maybe does, cannot have this law.
    If that is meant, check only Monad and Alternative (on the command line, with --family).
    """
    return Sides(m.bind(m.plus(x, y), k), m.plus(m.bind(x, k), m.bind(y, k)))


MONAD_PLUS = Family(
    "MonadPlus", [MONAD, ALTERNATIVE], [], [left_zero, right_zero, left_distribution]
)
