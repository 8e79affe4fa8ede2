"""Monad: each step may depend on the one before, however the steps are bracketed."""

from __future__ import annotations

from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    C,
    Element,
    F,
    Fn,
    Of,
    OfFns,
    Ops,
    Step,
    passing,
)

DEPTH = 10_000  # Ten times Python's usual limit.


@in_python("from_value(a).bind(k) == k(a)")
@equation("pure a >>= k == k a")
def left_identity(m: Ops[F], a: Element[A], k: Step[A, F, B]) -> Sides[Of[F, B]]:
    return Sides(m.bind(m.pure(a), k), k(a))


@in_python("x.bind(from_value) == x")
@equation("x >>= pure == x")
def right_identity(m: Ops[F], x: Of[F, A]) -> Sides[Of[F, A]]:
    return Sides(m.bind(x, m.pure), x)


@in_python("x.bind(k).bind(h) == x.bind(lambda a: k(a).bind(h))")
@equation(r"(x >>= k) >>= h == x >>= (\a -> k a >>= h)")
def associativity(m: Ops[F], x: Of[F, A], k: Step[A, F, B], h: Step[B, F, C]) -> Sides[Of[F, C]]:
    return Sides(m.bind(m.bind(x, k), h), m.bind(x, lambda a: m.bind(k(a), h)))


@in_python("x.apply(fs) == x.bind(lambda a: fs.map(lambda f: f(a)))")
@equation(r"x <**> fs == x >>= (\a -> fmap ($ a) fs)", only_with="apply")
def agrees_with_apply(m: Ops[F], x: Of[F, A], fs: OfFns[F, A, B]) -> Sides[Of[F, B]]:
    """x.apply(fs) must run x first and fs second; ap(fs, x) must run fs first.
    In a list, the first is the outer loop. Of two failures, the first wins. Both logs are kept.
    """
    return Sides(m.apply(x, fs), m.bind(x, lambda a: m.map(fs, passing(a))))


@in_python("x.map(f) == x.bind(lambda a: from_value(f(a)))")
@equation("fmap f x == x >>= (pure . f)", only_with="map")
def agrees_with_map(m: Ops[F], x: Of[F, A], f: Fn[A, B]) -> Sides[Of[F, B]]:
    return Sides(m.map(x, f), m.bind(x, lambda a: m.pure(f(a))))


@in_python(
    f"reduce(lambda x, _: x.bind(lambda n: from_value(n + 1)), range({DEPTH}), from_value(0)) "
    f"== from_value({DEPTH})"
)
@equation(f"iterate (>>= pure . succ) (pure 0) !! {DEPTH} == pure {DEPTH}")
def long_chain(m: Ops[F]) -> Sides[Of[F, int]]:
    chain = m.pure(0)
    for _ in range(DEPTH):
        chain = m.bind(chain, lambda n: m.pure(n + 1))
    return Sides(chain, m.pure(DEPTH))


@in_python(
    f"(go := lambda n: from_value(n + 1).bind(go) if n < {DEPTH} else from_value(n))(0) "
    f"== from_value({DEPTH})"
)
@equation(f"let go n = if n < {DEPTH} then pure (n + 1) >>= go else pure n in go 0 == pure {DEPTH}")
def deep_recursion(m: Ops[F]) -> Sides[Of[F, int]]:
    """A bind that calls its function at once nests on Python's stack. It needs a trampoline."""

    def go(n: int) -> Of[F, int]:
        return m.bind(m.pure(n + 1), go) if n < DEPTH else m.pure(n)

    return Sides(go(0), m.pure(DEPTH))


MONAD = Family(
    "Monad",
    [APPLICATIVE],
    ["bind"],
    [left_identity, right_identity, associativity, agrees_with_apply, agrees_with_map],
)
STACK_SAFE = Family("StackSafe", [MONAD], [], [long_chain, deep_recursion])
