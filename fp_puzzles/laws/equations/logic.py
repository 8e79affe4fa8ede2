"""Logic: a search that can be split into its first answer and the rest. The laws are logict's."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Never, Protocol, TypeAlias, TypeVar

from returns.maybe import Maybe, Nothing, Some
from returns.primitives.hkt import KindN

from fp_puzzles.laws.equation import Family, Observe, Sides, equation
from fp_puzzles.laws.equations.monad_plus import MONAD_PLUS, MonadPlus
from fp_puzzles.laws.equations.prelude import A, B, E, Empty
from fp_puzzles.typeclasses import Pure

T = TypeVar("T")
A_co = TypeVar("A_co", covariant=True)

Split: TypeAlias = Maybe[tuple[A, KindN[T, A, E, Never]]]


class MonadLogic(MonadPlus[A_co, E], Protocol):
    """``class MonadPlus m => MonadLogic m``"""

    def msplit(self: T) -> KindN[T, Split[A_co, T, E], E, Never]:
        """``msplit :: m a -> m (Maybe (a, m a))``"""

    def ifte(
        self: T,
        then: Callable[[A_co], KindN[T, B, E, Never]],
        otherwise: KindN[T, B, E, Never],
        /,
    ) -> KindN[T, B, E, Never]:
        """``ifte :: m a -> (a -> m b) -> m b -> m b``"""


M = TypeVar("M", bound=MonadLogic[Any, Any])


def with_rest(side: KindN[M, Split[A, M, E], E, Never], observe: Observe) -> object:
    """The view of a split, which has a container inside it too."""

    def look(split: Split[A, M, E]) -> Maybe[tuple[A, object]]:
        return split.map(lambda pair: (pair[0], observe(pair[1])))

    return observe(side.map(look))


@equation("msplit empty == pure Nothing", view=with_rest)
def msplit_empty(
    pure: Pure[M, E], empty: Callable[[], KindN[M, A, E, Never]]
) -> Sides[KindN[M, Split[A, M, E], E, Never]]:
    """msplit has one answer: returns' Nothing, or Some((first, rest))."""
    return Sides(empty().msplit(), pure(Nothing))


@equation("msplit (pure a <|> x) == pure (Just (a, x))", view=with_rest)
def msplit_plus(
    pure: Pure[M, E], a: A, x: KindN[M, A, E, Never]
) -> Sides[KindN[M, Split[A, M, E], E, Never]]:
    return Sides(pure(a).plus(x).msplit(), pure(Some((a, x))))


@equation("msplit x >>= reflect == x")
def msplit_reflect(
    pure: Pure[M, E], empty: Empty[M, E], x: KindN[M, A, E, Never]
) -> Sides[KindN[M, A, E, Never]]:
    def reflect(split: Split[A, M, E]) -> KindN[M, A, E, Never]:
        if split == Nothing:
            return empty()
        first, rest = split.unwrap()
        return pure(first).plus(rest)

    return Sides(x.msplit().bind(reflect), x)


@equation("ifte (pure a) k y == k a")
def ifte_pure(
    pure: Pure[M, E], a: A, k: Callable[[A], KindN[M, B, E, Never]], y: KindN[M, B, E, Never]
) -> Sides[KindN[M, B, E, Never]]:
    return Sides(pure(a).ifte(k, y), k(a))


@equation("ifte empty k y == y")
def ifte_empty(
    empty: Empty[M, E], k: Callable[[A], KindN[M, B, E, Never]], y: KindN[M, B, E, Never]
) -> Sides[KindN[M, B, E, Never]]:
    nothing: KindN[M, A, E, Never] = empty()
    return Sides(nothing.ifte(k, y), y)


@equation("ifte (pure a <|> x) k y == k a <|> (x >>= k)")
def ifte_plus(
    pure: Pure[M, E],
    a: A,
    x: KindN[M, A, E, Never],
    k: Callable[[A], KindN[M, B, E, Never]],
    y: KindN[M, B, E, Never],
) -> Sides[KindN[M, B, E, Never]]:
    return Sides(pure(a).plus(x).ifte(k, y), k(a).plus(x.bind(k)))


LOGIC = Family(
    "Logic",
    [MONAD_PLUS],
    ["msplit", "ifte"],
    [msplit_empty, msplit_plus, msplit_reflect, ifte_pure, ifte_empty, ifte_plus],
)
