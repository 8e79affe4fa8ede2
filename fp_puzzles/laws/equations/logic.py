"""Logic: a search that can be split into its first answer and the rest. The laws are logict's."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from returns.maybe import Maybe, Nothing, Some

from fp_puzzles.laws.equation import Family, Observe, Sides, equation
from fp_puzzles.laws.equations.monad_plus import MONAD_PLUS
from fp_puzzles.laws.equations.prelude import A, B, E, Empty
from fp_puzzles.typeclasses import Kind, MonadLogic, Pure

T = TypeVar("T")

Split: TypeAlias = Maybe[tuple[A, Kind[T, A, E]]]


M = TypeVar("M", bound=MonadLogic[Any, Any])


def with_rest(side: Kind[M, Split[A, M, E], E], observe: Observe) -> object:
    """The view of a split, which has a container inside it too."""

    def look(split: Split[A, M, E]) -> Maybe[tuple[A, object]]:
        return split.map(lambda pair: (pair[0], observe(pair[1])))

    return observe(side.map(look))


@equation("msplit empty == pure Nothing", view=with_rest)
def msplit_empty(
    pure: Pure[M, E], empty: Callable[[], Kind[M, A, E]]
) -> Sides[Kind[M, Split[A, M, E], E]]:
    """msplit has one answer: returns' Nothing, or Some((first, rest))."""
    return Sides(empty().msplit(), pure(Nothing))


@equation("msplit (pure a <|> x) == pure (Just (a, x))", view=with_rest)
def msplit_plus(pure: Pure[M, E], a: A, x: Kind[M, A, E]) -> Sides[Kind[M, Split[A, M, E], E]]:
    return Sides(pure(a).plus(x).msplit(), pure(Some((a, x))))


@equation("msplit x >>= reflect == x")
def msplit_reflect(pure: Pure[M, E], empty: Empty[M, E], x: Kind[M, A, E]) -> Sides[Kind[M, A, E]]:
    def reflect(split: Split[A, M, E]) -> Kind[M, A, E]:
        if split == Nothing:
            return empty()
        first, rest = split.unwrap()
        return pure(first).plus(rest)

    return Sides(x.msplit().bind(reflect), x)


@equation("ifte (pure a) k y == k a")
def ifte_pure(
    pure: Pure[M, E], a: A, k: Callable[[A], Kind[M, B, E]], y: Kind[M, B, E]
) -> Sides[Kind[M, B, E]]:
    return Sides(pure(a).ifte(k, y), k(a))


@equation("ifte empty k y == y")
def ifte_empty(
    empty: Empty[M, E], k: Callable[[A], Kind[M, B, E]], y: Kind[M, B, E]
) -> Sides[Kind[M, B, E]]:
    nothing: Kind[M, A, E] = empty()
    return Sides(nothing.ifte(k, y), y)


@equation("ifte (pure a <|> x) k y == k a <|> (x >>= k)")
def ifte_plus(
    pure: Pure[M, E],
    a: A,
    x: Kind[M, A, E],
    k: Callable[[A], Kind[M, B, E]],
    y: Kind[M, B, E],
) -> Sides[Kind[M, B, E]]:
    return Sides(pure(a).plus(x).ifte(k, y), k(a).plus(x.bind(k)))


LOGIC = Family(
    "Logic",
    [MONAD_PLUS],
    ["msplit", "ifte"],
    [msplit_empty, msplit_plus, msplit_reflect, ifte_pure, ifte_empty, ifte_plus],
)
