"""Monad: each step may depend on the one before, however the steps are bracketed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.prelude import A, B, C, E
from fp_puzzles.typeclasses import Kind, Monad, Pure

M = TypeVar("M", bound=Monad[Any, Any])

DEPTH = 10_000  # Ten times Python's usual limit.


@equation("pure a >>= k == k a")
def left_identity(pure: Pure[M, E], a: A, k: Callable[[A], Kind[M, B, E]]) -> Sides[Kind[M, B, E]]:
    return Sides(pure(a).bind(k), k(a))


@equation("x >>= pure == x")
def right_identity(pure: Pure[M, E], x: Kind[M, A, E]) -> Sides[Kind[M, A, E]]:
    return Sides(x.bind(pure), x)


@equation(r"(x >>= k) >>= h == x >>= (\a -> k a >>= h)")
def associativity(
    x: Kind[M, A, E],
    k: Callable[[A], Kind[M, B, E]],
    h: Callable[[B], Kind[M, C, E]],
) -> Sides[Kind[M, C, E]]:
    def both(a: A) -> Kind[M, C, E]:
        return k(a).bind(h)

    return Sides(x.bind(k).bind(h), x.bind(both))


@equation(r"x <**> fs == x >>= (\a -> fmap ($ a) fs)")
def agrees_with_apply(x: Kind[M, A, E], fs: Kind[M, Callable[[A], B], E]) -> Sides[Kind[M, B, E]]:
    """x.apply(fs) must run x first and fs second, as in returns; Haskell's <*> has the other order.
    In a list, x is the outer loop: [f(a) for a in x for f in fs]. Of two failures, x's wins.
    """

    def call_each(a: A) -> Kind[M, B, E]:
        def call(f: Callable[[A], B]) -> B:
            return f(a)

        return fs.map(call)

    return Sides(x.apply(fs), x.bind(call_each))


@equation("fmap f x == x >>= (pure . f)")
def agrees_with_map(
    pure: Pure[M, E], x: Kind[M, A, E], f: Callable[[A], B]
) -> Sides[Kind[M, B, E]]:
    def lifted(a: A) -> Kind[M, B, E]:
        return pure(f(a))

    return Sides(x.map(f), x.bind(lifted))


@equation(f"iterate (>>= pure . succ) (pure 0) !! {DEPTH} == pure {DEPTH}")
def long_chain(pure: Pure[M, E]) -> Sides[Kind[M, int, E]]:
    def step(n: int) -> Kind[M, int, E]:
        return pure(n + 1)

    chain = pure(0)
    for _ in range(DEPTH):
        chain = chain.bind(step)
    return Sides(chain, pure(DEPTH))


@equation(f"let go n = if n < {DEPTH} then pure (n + 1) >>= go else pure n in go 0 == pure {DEPTH}")
def deep_recursion(pure: Pure[M, E]) -> Sides[Kind[M, int, E]]:
    """A bind that calls its function at once nests on Python's stack. It needs a trampoline."""

    def go(n: int) -> Kind[M, int, E]:
        return pure(n + 1).bind(go) if n < DEPTH else pure(n)

    return Sides(go(0), pure(DEPTH))


MONAD = Family(
    "Monad",
    [APPLICATIVE],
    ["bind"],
    [left_identity, right_identity, associativity, agrees_with_apply, agrees_with_map],
)
STACK_SAFE = Family("StackSafe", [MONAD], [], [long_chain, deep_recursion])
