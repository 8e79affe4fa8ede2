"""Foldable: every way to go through a container meets what ``foldr`` meets, in that order.

``foldr`` is all that a class needs. If it has its own ``fold_map`` or ``foldl``, that is checked;
if not, the one that follows from ``to_list`` is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sized
from functools import reduce
from typing import Protocol, TypeVar, runtime_checkable

from fp_puzzles.laws.equation import Family, Sides, as_is, equation
from fp_puzzles.laws.equations.prelude import A, B, cons, same, singleton
from fp_puzzles.typeclasses import Concat, Foldable, Monoid, fold_map, to_list

A_co = TypeVar("A_co", covariant=True)
W = TypeVar("W", bound=Monoid)


@runtime_checkable
class WithFoldMap(Foldable[A_co], Protocol):
    def fold_map(self, f: Callable[[A_co], W], empty: W, /) -> W: ...


@runtime_checkable
class WithFoldl(Foldable[A_co], Protocol):
    def foldl(self, f: Callable[[B, A_co], B], initial: B, /) -> B: ...


class WithIter(Foldable[A_co], Iterable[A_co], Protocol): ...


class WithLen(Foldable[A_co], Sized, Protocol): ...


@equation("foldMap (: []) x == foldr (:) [] x", view=as_is)
def fold_map_agrees(x: Foldable[A] | WithFoldMap[A]) -> Sides[Concat[A]]:
    """The calls are x.foldr(f, initial), with f(value, rest), and any x.fold_map(f, empty)."""

    nil: Concat[A] = Concat.empty()
    if isinstance(x, WithFoldMap):
        return Sides(x.fold_map(singleton, nil), x.foldr(cons, nil))
    return Sides(fold_map(singleton, x, nil), x.foldr(cons, nil))


@equation(r"foldl snoc [a] x == foldr (\b go done -> go (snoc done b)) id x [a]", view=as_is)
def left_fold_agrees(x: Foldable[A] | WithFoldl[A], a: A) -> Sides[list[A]]:
    """The calls are x.foldr(f, initial), with f(value, rest), and any x.foldl(f, initial),
    with f(so_far, value).
    """

    def snoc(done: list[A], b: A) -> list[A]:
        return [*done, b]

    def step(b: A, go: Callable[[list[A]], list[A]]) -> Callable[[list[A]], list[A]]:
        return lambda done: go(snoc(done, b))

    stop: Callable[[list[A]], list[A]] = same
    folded = x.foldl(snoc, [a]) if isinstance(x, WithFoldl) else reduce(snoc, to_list(x), [a])
    return Sides(folded, x.foldr(step, stop)([a]))


@equation("toList x == foldr (:) [] x", view=as_is, only_with="__iter__")
def iteration_agrees(x: WithIter[A]) -> Sides[tuple[A, ...]]:
    nil: Concat[A] = Concat.empty()
    return Sides(tuple(iter(x)), x.foldr(cons, nil).value)


@equation("length x == foldr (const succ) 0 x", view=as_is, only_with="__len__")
def length_agrees(x: WithLen[A]) -> Sides[int]:
    def count(_: A, n: int) -> int:
        return n + 1

    return Sides(len(x), x.foldr(count, 0))


FOLDABLE = Family(
    "Foldable", [], ["foldr"], [fold_map_agrees, left_fold_agrees, iteration_agrees, length_agrees]
)
