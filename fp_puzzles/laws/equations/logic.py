"""Logic: a search that can be split into its first answer and the rest. The laws are logict's."""

from __future__ import annotations

from typing import TypeAlias

from returns.maybe import Maybe, Nothing, Some

from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.definition.observer import Observer
from fp_puzzles.laws.equations.instance import App
from fp_puzzles.laws.equations.monad_plus import MONAD_PLUS
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    Element,
    F,
    Of,
    Ops,
    Step,
)

Split: TypeAlias = Maybe[tuple[A, App[F, A]]]


def with_rest(side: object, observe: Observer) -> object:
    """The view of a split, which has a container inside it too."""

    def look(split: Maybe[tuple[A, object]]) -> Maybe[tuple[A, object]]:
        return split.map(lambda pair: (pair[0], observe(pair[1])))

    return observe(observe.subject.operations.map(side, look))


@in_python("empty().msplit() == from_value(Nothing)")
@equation("msplit empty == pure Nothing", view=with_rest)
def msplit_empty(m: Ops[F]) -> Sides[Of[F, Split[A, F]]]:
    """msplit has one answer: returns' Nothing, or Some((first, rest))."""
    return Sides(m.msplit(m.empty()), m.pure(Nothing))


@in_python("from_value(a).plus(x).msplit() == from_value(Some((a, x)))")
@equation("msplit (pure a <|> x) == pure (Just (a, x))", view=with_rest)
def msplit_plus(m: Ops[F], a: Element[A], x: Of[F, A]) -> Sides[Of[F, Split[A, F]]]:
    return Sides(m.msplit(m.plus(m.pure(a), x)), m.pure(Some((a, x))))


@in_python(
    "x.msplit().bind(lambda split: "
    "split.map(lambda pair: from_value(pair[0]).plus(pair[1])).value_or(empty())) == x"
)
@equation("msplit x >>= reflect == x")
def msplit_reflect(m: Ops[F], x: Of[F, A]) -> Sides[Of[F, A]]:
    def reflect(split: Split[A, F]) -> Of[F, A]:
        if split == Nothing:
            return m.empty()
        first, rest = split.unwrap()
        return m.plus(m.pure(first), rest)

    return Sides(m.bind(m.msplit(x), reflect), x)


@in_python("from_value(a).ifte(k, y) == k(a)")
@equation("ifte (pure a) k y == k a")
def ifte_pure(m: Ops[F], a: Element[A], k: Step[A, F, B], y: Of[F, B]) -> Sides[Of[F, B]]:
    return Sides(m.ifte(m.pure(a), k, y), k(a))


@in_python("empty().ifte(k, y) == y")
@equation("ifte empty k y == y")
def ifte_empty(m: Ops[F], k: Step[A, F, B], y: Of[F, B]) -> Sides[Of[F, B]]:
    return Sides(m.ifte(m.empty(), k, y), y)


@in_python("from_value(a).plus(x).ifte(k, y) == k(a).plus(x.bind(k))")
@equation("ifte (pure a <|> x) k y == k a <|> (x >>= k)")
def ifte_plus(
    m: Ops[F], a: Element[A], x: Of[F, A], k: Step[A, F, B], y: Of[F, B]
) -> Sides[Of[F, B]]:
    return Sides(m.ifte(m.plus(m.pure(a), x), k, y), m.plus(k(a), m.bind(x, k)))


LOGIC = Family(
    "Logic",
    [MONAD_PLUS],
    ["msplit", "ifte"],
    [msplit_empty, msplit_plus, msplit_reflect, ifte_pure, ifte_empty, ifte_plus],
)
