"""The free functions where the values' type is a type variable. Exact in every checker."""

from collections.abc import Callable
from typing import TypeVar, assert_type

from returns.maybe import Maybe
from returns.result import Result

from fp_puzzles import Four, Logic, State
from fp_puzzles.effects import StateLogic, Valid, Validated
from fp_puzzles.typeclasses import fold_m, sequence, traverse, traverse_iterable

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")


def returned(check: Callable[[str], Validated[B, str]], xs: list[str]) -> Validated[list[B], str]:
    return traverse(check, xs, Valid)


def returned_dict(checked: dict[str, Validated[B, str]]) -> Validated[dict[str, B], str]:
    return sequence(checked, Valid)


def still_checked(f: Callable[[A], Logic[B]], xs: list[A], ys: list[B]) -> Logic[list[A]]:
    traverse(f, ys)  # wrong: f takes an A
    return traverse(f, xs)  # wrong: f gives a B


def in_validated(f: Callable[[A], Validated[B, E]], xs: list[A], four: Four[A], b: B) -> None:
    def step(_: B, a: A) -> Validated[B, E]:
        return f(a)

    assert_type(traverse(f, xs, Validated.from_value), Validated[list[B], E])
    assert_type(traverse(f, dict(enumerate(xs))), Validated[dict[int, B], E])
    assert_type(traverse(f, four), Validated[Four[B], E])
    assert_type(four.traverse(f), Validated[Four[B], E])
    assert_type(traverse_iterable(f, xs), Validated[tuple[B, ...], E])
    assert_type(sequence([f(x) for x in xs]), Validated[list[B], E])
    assert_type(sequence(four.map(f)), Validated[Four[B], E])
    assert_type(fold_m(step, b, xs, Validated.from_value), Validated[B, E])


def in_result(f: Callable[[A], Result[B, E]], xs: list[A], four: Four[A], b: B) -> None:
    def step(_: B, a: A) -> Result[B, E]:
        return f(a)

    assert_type(traverse(f, xs, Result.from_value), Result[list[B], E])
    assert_type(traverse(f, dict(enumerate(xs))), Result[dict[int, B], E])
    assert_type(traverse(f, four), Result[Four[B], E])
    assert_type(four.traverse(f), Result[Four[B], E])
    assert_type(traverse_iterable(f, xs), Result[tuple[B, ...], E])
    assert_type(sequence([f(x) for x in xs]), Result[list[B], E])
    assert_type(sequence(four.map(f)), Result[Four[B], E])
    assert_type(fold_m(step, b, xs, Result.from_value), Result[B, E])


def in_maybe(f: Callable[[A], Maybe[B]], xs: list[A], four: Four[A], b: B) -> None:
    def step(_: B, a: A) -> Maybe[B]:
        return f(a)

    assert_type(traverse(f, xs, Maybe.from_value), Maybe[list[B]])
    assert_type(traverse(f, dict(enumerate(xs))), Maybe[dict[int, B]])
    assert_type(traverse(f, four), Maybe[Four[B]])
    assert_type(four.traverse(f), Maybe[Four[B]])
    assert_type(traverse_iterable(f, xs), Maybe[tuple[B, ...]])
    assert_type(sequence([f(x) for x in xs]), Maybe[list[B]])
    assert_type(sequence(four.map(f)), Maybe[Four[B]])
    assert_type(fold_m(step, b, xs, Maybe.from_value), Maybe[B])


def in_state(f: Callable[[A], State[E, B]], xs: list[A], four: Four[A], b: B) -> None:
    def step(_: B, a: A) -> State[E, B]:
        return f(a)

    assert_type(traverse(f, xs, State.from_value), State[E, list[B]])
    assert_type(traverse(f, dict(enumerate(xs))), State[E, dict[int, B]])
    assert_type(traverse(f, four), State[E, Four[B]])
    assert_type(four.traverse(f), State[E, Four[B]])
    assert_type(traverse_iterable(f, xs), State[E, tuple[B, ...]])
    assert_type(sequence([f(x) for x in xs]), State[E, list[B]])
    assert_type(sequence(four.map(f)), State[E, Four[B]])
    assert_type(fold_m(step, b, xs, State.from_value), State[E, B])


def in_logic(f: Callable[[A], Logic[B]], xs: list[A], four: Four[A], b: B) -> None:
    def step(_: B, a: A) -> Logic[B]:
        return f(a)

    assert_type(traverse(f, xs, Logic.from_value), Logic[list[B]])
    assert_type(traverse(f, dict(enumerate(xs))), Logic[dict[int, B]])
    assert_type(traverse(f, four), Logic[Four[B]])
    assert_type(four.traverse(f), Logic[Four[B]])
    assert_type(traverse_iterable(f, xs), Logic[tuple[B, ...]])
    assert_type(sequence([f(x) for x in xs]), Logic[list[B]])
    assert_type(sequence(four.map(f)), Logic[Four[B]])
    assert_type(fold_m(step, b, xs, Logic.from_value), Logic[B])


def in_state_logic(f: Callable[[A], StateLogic[E, B]], xs: list[A], four: Four[A], b: B) -> None:
    def step(_: B, a: A) -> StateLogic[E, B]:
        return f(a)

    assert_type(traverse(f, xs, StateLogic.from_value), StateLogic[E, list[B]])
    assert_type(traverse(f, dict(enumerate(xs))), StateLogic[E, dict[int, B]])
    assert_type(traverse(f, four), StateLogic[E, Four[B]])
    assert_type(four.traverse(f), StateLogic[E, Four[B]])
    assert_type(traverse_iterable(f, xs), StateLogic[E, tuple[B, ...]])
    assert_type(sequence([f(x) for x in xs]), StateLogic[E, list[B]])
    assert_type(sequence(four.map(f)), StateLogic[E, Four[B]])
    assert_type(fold_m(step, b, xs, StateLogic.from_value), StateLogic[E, B])
