"""Applicative: effects in a row, however they are bracketed.

``apply(x, fs)`` is Haskell's ``x <**> fs``, so these are the usual laws seen in a mirror.
"""

from __future__ import annotations

from collections.abc import Callable

from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.equations.functor import FUNCTOR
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
    compose,
    passing,
    same,
)


@in_python("x.apply(from_value(lambda a: a)) == x")
@equation("x <**> pure id == x")
def identity(m: Ops[F], x: Of[F, A]) -> Sides[Of[F, A]]:
    return Sides(m.apply(x, m.pure(same)), x)


@in_python(
    "x.apply(fs).apply(gs) == "
    "x.apply(fs.apply(gs.apply(from_value(lambda g: lambda f: lambda a: g(f(a))))))"
)
@equation("(x <**> fs) <**> gs == x <**> (fs <**> (gs <**> pure (.)))")
def composition(m: Ops[F], x: Of[F, A], fs: OfFns[F, A, B], gs: OfFns[F, B, C]) -> Sides[Of[F, C]]:
    def after(g: Fn[B, C]) -> Callable[[Fn[A, B]], Fn[A, C]]:
        return lambda f: compose(g, f)

    return Sides(m.apply(m.apply(x, fs), gs), m.apply(x, m.apply(fs, m.apply(gs, m.pure(after)))))


@in_python("from_value(a).apply(from_value(f)) == from_value(f(a))")
@equation("pure a <**> pure f == pure (f a)")
def homomorphism(m: Ops[F], a: Element[A], f: Fn[A, B]) -> Sides[Of[F, B]]:
    return Sides(m.apply(m.pure(a), m.pure(f)), m.pure(f(a)))


@in_python("from_value(a).apply(fs) == fs.apply(from_value(lambda f: f(a)))")
@equation("pure a <**> fs == fs <**> pure ($ a)")
def interchange(m: Ops[F], a: Element[A], fs: OfFns[F, A, B]) -> Sides[Of[F, B]]:
    return Sides(m.apply(m.pure(a), fs), m.apply(fs, m.pure(passing(a))))


@in_python("x.map(f) == x.apply(from_value(f))")
@equation("fmap f x == x <**> pure f", only_with="map")
def agrees_with_map(m: Ops[F], x: Of[F, A], f: Fn[A, B]) -> Sides[Of[F, B]]:
    return Sides(m.map(x, f), m.apply(x, m.pure(f)))


APPLICATIVE = Family(
    "Applicative",
    [FUNCTOR],
    ["pure", "apply"],
    [identity, composition, homomorphism, interchange, agrees_with_map],
)
