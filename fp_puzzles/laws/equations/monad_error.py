"""MonadError: ``lash`` is a ``bind`` for the error, and ``from_failure`` is its ``pure``."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, TypeAlias

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.bifunctor import Either, ErrorFn
from fp_puzzles.laws.equations.instance import ErrorInstance
from fp_puzzles.laws.equations.monad import MONAD
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    C,
    E,
    Element,
    F,
)
from fp_puzzles.typeclasses import Kind

Failing: TypeAlias = Annotated[ErrorInstance[F, E], draw.operations]
Error: TypeAlias = Annotated[E, draw.error]
To: TypeAlias = Annotated[Callable[[C], Kind[F, A, E]], draw.function(draw.container)]


@in_python("from_failure(e).lash(k) == k(e)")
@equation("catchError (throwError e) k == k e")
def catches(m: Failing[F, E], e: Error[E], k: To[E, F, A, E]) -> Sides[Either[F, A, E]]:
    return Sides(m.lash(m.from_failure(e), k), k(e))


@in_python("from_value(a).lash(k) == from_value(a)")
@equation("catchError (pure a) k == pure a")
def spares_a_value(m: Failing[F, E], a: Element[A], k: To[E, F, A, E]) -> Sides[Either[F, A, E]]:
    return Sides(m.lash(m.pure(a), k), m.pure(a))


@in_python("x.lash(from_failure) == x")
@equation("catchError x throwError == x")
def rethrow(m: Failing[F, E], x: Either[F, A, E]) -> Sides[Either[F, A, E]]:
    return Sides(m.lash(x, m.from_failure), x)


@in_python("x.lash(k).lash(h) == x.lash(lambda e: k(e).lash(h))")
@equation(r"catchError (catchError x k) h == catchError x (\e -> catchError (k e) h)")
def associativity(
    m: Failing[F, E], x: Either[F, A, E], k: To[E, F, A, E], h: To[E, F, A, E]
) -> Sides[Either[F, A, E]]:
    return Sides(m.lash(m.lash(x, k), h), m.lash(x, lambda e: m.lash(k(e), h)))


@in_python("from_failure(e).bind(k) == from_failure(e)")
@equation("throwError e >>= k == throwError e")
def left_zero(m: Failing[F, E], e: Error[E], k: To[A, F, B, E]) -> Sides[Either[F, B, E]]:
    return Sides(m.bind(m.from_failure(e), k), m.from_failure(e))


@in_python("x.alt(f) == x.lash(lambda e: from_failure(f(e)))")
@equation("first f x == catchError x (throwError . f)", only_with="alt")
def agrees_with_alt(
    m: Failing[F, E], x: Either[F, A, E], f: ErrorFn[E, E]
) -> Sides[Either[F, A, E]]:
    return Sides(m.alt(x, f), m.lash(x, lambda e: m.from_failure(f(e))))


MONAD_ERROR = Family(
    "MonadError",
    [MONAD],
    ["from_failure", "lash"],
    [catches, spares_a_value, rethrow, associativity, left_zero, agrees_with_alt],
)
