"""Applicative: effects in a row, however they are bracketed.

``x.apply(fs)`` is Haskell's ``x <**> fs``, so these are the usual laws seen in a mirror.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.equations.functor import FUNCTOR
from fp_puzzles.laws.equations.prelude import A, B, C, E, compose, same
from fp_puzzles.typeclasses import Applicative, Kind, Pure

F = TypeVar("F", bound=Applicative[Any, Any])


@equation("x <**> pure id == x")
def identity(pure: Pure[F, E], x: Kind[F, A, E]) -> Sides[Kind[F, A, E]]:
    unchanged: Callable[[A], A] = same
    return Sides(x.apply(pure(unchanged)), x)


@equation("(x <**> fs) <**> gs == x <**> (fs <**> (gs <**> pure (.)))")
def composition(
    pure: Pure[F, E],
    x: Kind[F, A, E],
    fs: Kind[F, Callable[[A], B], E],
    gs: Kind[F, Callable[[B], C], E],
) -> Sides[Kind[F, C, E]]:
    def after(g: Callable[[B], C]) -> Callable[[Callable[[A], B]], Callable[[A], C]]:
        return lambda f: compose(g, f)

    return Sides(x.apply(fs).apply(gs), x.apply(fs.apply(gs.apply(pure(after)))))


@equation("pure a <**> pure f == pure (f a)")
def homomorphism(pure: Pure[F, E], a: A, f: Callable[[A], B]) -> Sides[Kind[F, B, E]]:
    return Sides(pure(a).apply(pure(f)), pure(f(a)))


@equation("pure a <**> fs == fs <**> pure ($ a)")
def interchange(pure: Pure[F, E], a: A, fs: Kind[F, Callable[[A], B], E]) -> Sides[Kind[F, B, E]]:
    def call(f: Callable[[A], B]) -> B:
        return f(a)

    return Sides(pure(a).apply(fs), fs.apply(pure(call)))


@equation("fmap f x == x <**> pure f")
def agrees_with_map(
    pure: Pure[F, E], x: Kind[F, A, E], f: Callable[[A], B]
) -> Sides[Kind[F, B, E]]:
    return Sides(x.map(f), x.apply(pure(f)))


APPLICATIVE = Family(
    "Applicative",
    [FUNCTOR],
    ["from_value", "apply"],
    [identity, composition, homomorphism, interchange, agrees_with_map],
)
