"""Foldable: every way to go through a container meets what ``foldr`` meets, in that order."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Annotated, TypeAlias

from hypothesis import strategies as st

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Family, Sides, equation, in_python
from fp_puzzles.laws.definition.observer import as_is
from fp_puzzles.laws.equations.prelude import (
    A,
    B,
    Element,
    F,
    Of,
    Ops,
    singleton,
    to_tuple,
)
from fp_puzzles.typeclasses import Concat

# What a fold has built so far is no element, so it may be None whatever the container can hold.
_SO_FAR = st.sampled_from([0, 1, 2, 3, None, "", ()])

SoFar: TypeAlias = Annotated[B, _SO_FAR]
Combine: TypeAlias = Annotated[
    Callable[[A], Callable[[B], B]], draw.function(draw.function(_SO_FAR))
]


@in_python(
    "x.foldr(lambda a, rest: f(a)(rest), b) == "
    "reduce(lambda rest, a: f(a)(rest), x.foldr(lambda a, rest: [*rest, a], []), b)"
)
@equation("foldr f b x == foldr f b (foldr (:) [] x)", view=as_is)
def agrees_with_list(m: Ops[F], x: Of[F, A], f: Combine[A, B], b: SoFar[B]) -> Sides[list[B]]:
    """The call is x.foldr(f, initial), with f(value, rest). It must not look at what f gives."""
    in_a_list = reduce(lambda rest, a: f(a)(rest), reversed(to_tuple(m, x)), b)
    return Sides([m.foldr(x, lambda a, rest: f(a)(rest), b)], [in_a_list])


@in_python(
    "x.fold_map(lambda a: Concat((a,)), Concat(())) == "
    "Concat(x.foldr(lambda a, rest: (a, *rest), ()))"
)
@equation("foldMap (: []) x == foldr (:) [] x", view=as_is, only_with="fold_map")
def fold_map_agrees(m: Ops[F], x: Of[F, A]) -> Sides[Concat[A]]:
    """The call is x.fold_map(f, empty)."""
    nil: Concat[A] = Concat.empty()
    return Sides(m.fold_map(x, singleton, nil), Concat(to_tuple(m, x)))


@in_python(
    "x.foldl(lambda done, b: [*done, b], [a]) == [a, *x.foldr(lambda b, rest: [b, *rest], [])]"
)
@equation("foldl snoc [a] x == a : foldr (:) [] x", view=as_is, only_with="foldl")
def left_fold_agrees(m: Ops[F], x: Of[F, A], a: Element[A]) -> Sides[list[A]]:
    """The call is x.foldl(f, initial), with f(so_far, value)."""
    return Sides(m.foldl(x, lambda done, b: [*done, b], [a]), [a, *to_tuple(m, x)])


@in_python(
    "x.foldl(lambda done, a: f(a)(done), b) == "
    "reduce(lambda done, a: f(a)(done), x.foldr(lambda a, rest: [a, *rest], []), b)"
)
@equation("foldl (flip f) b x == foldl (flip f) b (foldr (:) [] x)", view=as_is, only_with="foldl")
def left_fold_agrees_with_list(
    m: Ops[F], x: Of[F, A], f: Combine[A, B], b: SoFar[B]
) -> Sides[list[B]]:
    """foldl must not look at its initial value, or at what f gives. Either may be None."""
    in_a_list = reduce(lambda done, a: f(a)(done), to_tuple(m, x), b)
    return Sides([m.foldl(x, lambda done, a: f(a)(done), b)], [in_a_list])


@in_python("tuple(x) == x.foldr(lambda a, rest: (a, *rest), ())")
@equation("toList x == foldr (:) [] x", view=as_is, only_with="iterate")
def iteration_agrees(m: Ops[F], x: Of[F, A]) -> Sides[tuple[A, ...]]:
    """If iteration is not meant to give the elements, give the Subject iterate=None."""
    return Sides(tuple(m.iterate(x)), to_tuple(m, x))


@in_python("len(x) == x.foldr(lambda _, count: count + 1, 0)")
@equation("length x == length (foldr (:) [] x)", view=as_is, only_with="length")
def length_agrees(m: Ops[F], x: Of[F, A]) -> Sides[int]:
    """If len is not meant to count the elements, give the Subject length=None."""
    return Sides(m.length(x), len(to_tuple(m, x)))


FOLDABLE = Family(
    "Foldable",
    [],
    ["foldr"],
    [
        agrees_with_list,
        fold_map_agrees,
        left_fold_agrees,
        left_fold_agrees_with_list,
        iteration_agrees,
        length_agrees,
    ],
)
