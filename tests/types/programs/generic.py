"""Code that is generic in its container, or calls what is. Exact under mypy with the plugin."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Never, TypeVar, assert_type

from returns.context import ReaderResult
from returns.iterables import Fold
from returns.maybe import Maybe, Some
from returns.pipeline import flow
from returns.pointfree import bind, map_
from returns.primitives.hkt import KindN, SupportsKind1, kinded
from returns.result import Result

from fp_puzzles import Applicative, Board, Four, Logic, Monad, State, Traversable
from fp_puzzles.effects import Const
from fp_puzzles.sudoku import Cell, Hole, cell_to_hole
from fp_puzzles.typeclasses import (
    Pure,
    Sum,
    ap,
    fmap,
    fold_m,
    fold_map,
    generic,
    guard,
    join,
    lift_a2,
    replicate_m,
    sequence,
    to_list,
    traverse,
    traverse_iterable,
)

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
F = TypeVar("F", bound=Applicative[Any, Any])
M = TypeVar("M", bound=Monad[Any, Any])
T = TypeVar("T", bound=Traversable[Any])
A_co = TypeVar("A_co", covariant=True)


def pair(a: A, b: B) -> tuple[A, B]:
    return a, b


@kinded
def then(first: KindN[M, A, E, Never], second: KindN[M, B, E, Never]) -> KindN[M, B, E, Never]:
    return first.bind(lambda _: second)


@dataclass(frozen=True)
class Bag(SupportsKind1["Bag[Any]", A_co]):
    """A user's own Traversable, which may be empty."""

    items: tuple[A_co, ...]

    def map(self, f: Callable[[A_co], B], /) -> Bag[B]:
        return Bag(tuple(map(f, self.items)))

    def foldr(self, f: Callable[[A_co, B], B], initial: B, /) -> B:
        return Logic.from_iterable(self.items).foldr(f, initial)

    def traverse(
        self, f: Callable[[A_co], KindN[F, B, E, Never]], pure: Pure[F, E], /
    ) -> KindN[F, Bag[B], E, Never]:
        return generic.traverse_iterable(f, self.items, pure).map(Bag)


def instances(
    bag: Bag[A], maybe: Maybe[A], result: Result[A, E]
) -> tuple[Traversable[A], Monad[A, Never], Monad[A, E]]:
    return bag, maybe, result


def bodies(fa: KindN[F, int, E, Never], t: KindN[T, int, Never, Never], pure: Pure[F, E]) -> None:
    assert_type(generic.lift_a2(pair, fa, fa), KindN[F, tuple[int, int], E, Never])
    assert_type(generic.replicate_m(2, fa), KindN[F, tuple[int, ...], E, Never])
    assert_type(Four(1, 2, 3, 4).traverse(lambda _: fa, pure), KindN[F, Four[int], E, Never])
    assert_type(t.foldr(lambda n, total: total.plus(Sum(n)), Sum(0)), Sum)
    assert_type(fold_map(lambda n: Sum(n), t, Sum.empty()), Sum)
    numbers: list[int] = to_list(t)
    del numbers
    assert_type(t.traverse(lambda _: fa, pure), KindN[F, KindN[T, int, Never, Never], E, Never])


def folds(t: KindN[T, int, Never, Never], m: KindN[M, str, E, Never], pure: Pure[M, E]) -> None:
    assert_type(generic.fold_m(lambda _text, _n: m, "", t, pure), KindN[M, str, E, Never])


def calls(
    ints: Logic[int],
    maybe: Maybe[int],
    result: Result[int, str],
    counter: State[int, str],
    board: Board[Cell],
    bag: Bag[int],
    context: ReaderResult[int, str, float],
    spell: Callable[[int], Logic[str]],
) -> None:
    assert_type(fmap(lambda n: n + 1, maybe), Maybe[int])
    assert_type(ap(Logic.from_value(spell), ints), Logic[Logic[str]])
    assert_type(lift_a2(pair, maybe, maybe), Maybe[tuple[int, int]])
    assert_type(lift_a2(lambda a, b: a + b, result, result), Result[int, str])
    assert_type(join(ints.map(spell)), Logic[str])
    assert_type(guard(True, Logic), Logic[None])
    assert_type(replicate_m(2, ints), Logic[tuple[int, ...]])
    assert_type(
        fold_m(lambda a, b: ints.map(lambda n: a + b + n), 0, bag, ints.from_value), Logic[int]
    )
    assert_type(sequence(Four(maybe, maybe, maybe, maybe)), Maybe[Four[int]])
    assert_type(traverse(lambda cell: Some(cell), board), Maybe[Board[Cell]])
    assert_type(traverse(spell, bag, Logic.from_value), Logic[Bag[str]])
    assert_type(traverse_iterable(spell, [1], Logic.from_value), Logic[tuple[str, ...]])
    assert_type(Four(1, 2, 3, 4).traverse(lambda n: Const(Sum(n))).value, Sum)
    assert_type(to_list(bag), list[int])
    assert_type(fold_map(Sum, bag, Sum.empty()), Sum)
    assert_type(then(maybe, Some("")), Maybe[str])
    assert_type(flow(ints, bind(spell), map_(len)), Logic[int])
    assert_type(Fold.collect([ints], Logic.from_value(())), Logic[tuple[int, ...]])

    assert_type(fmap(lambda n: n.to_bytes(), result), Result[bytes, str])
    assert_type(fmap(lambda n: n.to_bytes(), context), ReaderResult[bytes, str, float])
    assert_type(traverse(lambda n: spell(n.bit_length()), [1]), Logic[list[str]])
    assert_type(traverse(lambda n: Logic.from_value(n.to_bytes()), bag), Logic[Bag[bytes]])
    assert_type(traverse(lambda n: spell(n.bit_length()), result), Logic[Result[str, str]])
    assert_type(to_list(fmap(lambda n: n.to_bytes(), ints)), list[bytes])

    assert_type(traverse(lambda _: counter, [1]), State[int, list[str]])
    numbered: State[int, Board[Hole]] = traverse(lambda cell: cell_to_hole(cell), board)
    assert_type(traverse(cell_to_hole, board).run(0), tuple[Board[Hole], int])
    del numbered
