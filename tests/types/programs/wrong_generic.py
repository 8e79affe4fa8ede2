"""Each line marked ``wrong`` is rejected by mypy with the plugin, and no other line is."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Never, TypeVar

from returns.maybe import Maybe, Some
from returns.primitives.hkt import KindN, SupportsKind1
from returns.result import Result

from fp_puzzles import (
    Alternative,
    Applicative,
    Four,
    Functor,
    Logic,
    Monad,
    Monoid,
    State,
    Traversable,
)
from fp_puzzles.typeclasses import fold_map, guard, join, lift_a2, sequence, traverse

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
F = TypeVar("F", bound=Applicative[Any, Any])
M = TypeVar("M", bound=Monad[Any, Any])


class KeepsItsType(SupportsKind1["KeepsItsType[Any]", A]):
    def map(self, f: Callable[[A], B], /) -> KeepsItsType[A]:
        return self


class NeedsMore(SupportsKind1["NeedsMore[Any]", A]):
    def map(self, f: Callable[[A], B], extra: int, /) -> NeedsMore[B]:
        return NeedsMore()


class ChangesContainer(SupportsKind1["ChangesContainer[Any]", A]):
    def map(self, f: Callable[[A], B], /) -> Logic[B]:
        return Logic.empty()


def pair(a: A, b: B) -> tuple[A, B]:
    return a, b


def instances(maybe: Maybe[int], four: Four[int], ints: Logic[int]) -> object:
    a: Functor[int, Never] = KeepsItsType[int]()  # wrong
    b: Functor[int, Never] = NeedsMore[int]()  # wrong
    c: Functor[int, Never] = ChangesContainer[int]()  # wrong
    d: Alternative[int, Never] = maybe  # wrong: no plus
    e: Applicative[int, Never] = four  # wrong: no apply
    f: Traversable[int] = ints  # wrong: no traverse
    g: Monoid = four  # wrong: no plus
    return a, b, c, d, e, f, g


def bodies(fa: KindN[F, int, E, Never], ma: KindN[M, int, E, Never], four: Four[int]) -> None:
    fa.bind(fa.from_value)  # wrong: only an applicative
    fa.map(len)  # wrong: an int has no length
    ma.bind(lambda _: fa)  # wrong: two containers
    four.traverse(lambda _: fa)  # wrong: generic code must pass pure


def calls(
    ints: Logic[int],
    maybe: Maybe[int],
    result: Result[int, str],
    counter: State[int, str],
    four: Four[int],
    look_up: Callable[[int], Maybe[int]],
) -> None:
    lift_a2(pair, ints, maybe)  # wrong: two applicatives
    lift_a2(pair, maybe, result)  # wrong: two applicatives
    lift_a2(pair, ints, counter)  # wrong: two applicatives
    traverse(look_up, four, Logic.from_value)  # wrong: another's pure
    traverse(Some, ints)  # wrong: not traversable
    sequence(four)  # wrong: no effects inside
    join(ints)  # wrong: not nested
    guard(True, Maybe)  # wrong: no Alternative
    fold_map(str, four, "")  # wrong: no Monoid
