"""The free functions on known containers. Exact under all three checkers."""

from collections.abc import Callable, Iterator
from typing import TypeVar, assert_type

from returns.context import RequiresContextResult
from returns.io import IO
from returns.maybe import Maybe, Nothing, Some
from returns.result import Result

from fp_puzzles import Board, Four, Logic, State
from fp_puzzles.effects import Invalid, StateLogic, Valid, Validated
from fp_puzzles.sudoku import Cell, Hole, cell_to_hole
from fp_puzzles.typeclasses import (
    ap,
    fmap,
    fold_m,
    guard,
    join,
    lift,
    lift_a2,
    replicate_m,
    sequence,
    traverse,
    traverse_iterable,
)

A = TypeVar("A")
B = TypeVar("B")


def name(n: int) -> str:
    return str(n)


def pair(a: A, b: B) -> tuple[A, B]:
    return a, b


def six(a: int, b: int, c: int, d: int, e: int, f: int) -> str:
    return name(a + b + c + d + e + f)


def traversals(
    parse: Callable[[str], Result[int, bytes]],
    check: Callable[[str], Validated[int, bytes]],
    look_up: Callable[[str], Maybe[int]],
    guess: Callable[[str], Logic[int]],
    read: Callable[[str], StateLogic[bytes, int]],
    load: Callable[[str], RequiresContextResult[int, bytes, float]],
    words: list[str],
    stream: Iterator[str],
    maybe: Maybe[str],
    result: Result[str, float],
    board: Board[Cell],
) -> None:
    assert_type(traverse(parse, words), Result[list[int], bytes])
    assert_type(traverse(parse, words, Result.from_value), Result[list[int], bytes])
    assert_type(traverse(check, words, Valid), Validated[list[int], bytes])
    assert_type(traverse(check, tuple(words)), Validated[tuple[int, ...], bytes])
    assert_type(traverse(look_up, stream, Some), Maybe[tuple[int, ...]])
    assert_type(traverse(guess, {1.5: "a"}, Logic.from_value), Logic[dict[float, int]])
    assert_type(traverse(read, words, StateLogic.from_value), StateLogic[bytes, list[int]])
    assert_type(traverse(load, words), RequiresContextResult[list[int], bytes, float])
    assert_type(traverse(guess, maybe, Logic.from_value), Logic[Maybe[int]])
    assert_type(traverse(look_up, result, Maybe.from_value), Maybe[Result[int, float]])
    assert_type(traverse(Some, words), Maybe[list[str]])
    assert_type(traverse(name_of, range(3)), Logic[tuple[str, ...]])
    assert_type(traverse(cell_to_hole, board), State[int, Board[Hole]])
    assert_type(traverse_iterable(parse, words, Result.from_value), Result[tuple[int, ...], bytes])
    assert_type(traverse_iterable(guess, "ab"), Logic[tuple[int, ...]])
    assert_type(sequence([parse(word) for word in words]), Result[list[int], bytes])
    assert_type(sequence(fmap(look_up, words), Maybe.from_value), Maybe[list[int]])
    assert_type(sequence((guess("a"), guess("b"))), Logic[tuple[int, ...]])
    assert_type(sequence(map(check, words)), Validated[tuple[int, ...], bytes])
    assert_type(sequence({1.5: parse("a")}), Result[dict[float, int], bytes])
    assert_type(sequence([Some(len(words)), Nothing]), Maybe[list[int]])
    assert_type(sequence([Valid(len(words)), Invalid(words[0])]), Validated[list[int], str])
    assert_type(sequence(maybe.map(parse)), Result[Maybe[int], bytes])
    assert_type(sequence(board.map(cell_to_hole)), State[int, Board[Hole]])


def name_of(n: int) -> Logic[str]:
    return Logic.from_value(name(n))


def others(
    ints: Logic[int],
    maybe: Maybe[int],
    result: Result[int, bytes],
    valid: Validated[int, bytes],
    counter: State[bytes, int],
    parser: StateLogic[bytes, int],
    io: IO[int],
    four: Four[int],
    context: RequiresContextResult[int, bytes, float],
    add: Callable[[int, str], Result[int, bytes]],
    numbers: list[int],
) -> None:
    assert_type(fmap(name, context), RequiresContextResult[str, bytes, float])
    assert_type(fmap(name, io), IO[str])
    assert_type(fmap(name, four), Four[str])
    assert_type(fmap(name, parser), StateLogic[bytes, str])
    assert_type(fmap(name, maybe), Maybe[str])
    assert_type(fmap(lambda n: n.to_bytes(), result), Result[bytes, bytes])
    assert_type(fmap(lambda n: n.to_bytes(), counter), State[bytes, bytes])
    assert_type(fmap(lambda n: n.to_bytes(), numbers), list[bytes])
    assert_type(fmap(name, tuple(numbers)), tuple[str, ...])
    assert_type(fmap(name, {1.5: 1}), dict[float, str])
    assert_type(ap(Logic.from_value(name), ints), Logic[str])
    assert_type(lift_a2(pair, maybe, maybe), Maybe[tuple[int, int]])
    assert_type(lift(pair, counter, counter), State[bytes, tuple[int, int]])
    assert_type(lift(six, result, result, result, result, result, result), Result[str, bytes])
    assert_type(lift(six, valid, valid, valid, valid, valid, valid), Validated[str, bytes])
    assert_type(lift(lambda a, b: a.to_bytes(b), valid, valid), Validated[bytes, bytes])
    assert_type(lift(range, Valid(1), Invalid(name(0))), Validated[range, str])
    assert_type(join(ints.map(name_of)), Logic[str])
    assert_type(join(Some(maybe)), Maybe[int])
    assert_type(guard(True, Logic), Logic[None])
    assert_type(guard(True, Logic).map(lambda _: name(1)), Logic[str])
    assert_type(guard(True, StateLogic[bytes, None]), StateLogic[bytes, None])
    assert_type(replicate_m(2, counter), State[bytes, tuple[int, ...]])
    assert_type(fold_m(add, len(numbers), "ab", Result.from_value), Result[int, bytes])
    assert_type(fold_m(divide, len(numbers), four, Some), Maybe[int])


def divide(a: int, b: int) -> Maybe[int]:
    return Some(a // b) if b else Nothing


def effects(
    valid: Validated[int, bytes], result: Result[int, str], p: StateLogic[str, int]
) -> None:
    assert_type(valid.map(name), Validated[str, bytes])
    assert_type(valid.apply(Valid(name)), Validated[str, bytes])
    assert_type((valid.value_or(None), valid.errors), tuple[int | None, tuple[bytes, ...]])
    assert_type(valid.to_result(), Result[int, tuple[bytes, ...]])
    assert_type(Validated.from_result(result), Validated[int, str])
    assert_type(Invalid(name(1)).errors, tuple[str, ...])
    assert_type(p.run(""), Logic[tuple[int, str]])
    assert_type(p.bind(lambda n: p.map(lambda m: n / m)), StateLogic[str, float])
    assert_type(p.bind(lambda n: StateLogic.put(name(n))), StateLogic[str, None])
    assert_type(p.bind(lambda n: StateLogic.from_value(name(n))), StateLogic[str, str])
    assert_type(p | p.map(name), StateLogic[str, int | str])
    assert_type(p.filter(bool).many(), StateLogic[str, tuple[int, ...]])
    assert_type(p.some().once().eval(""), Logic[tuple[int, ...]])
    assert_type(StateLogic[str, int].from_iterable(range(2)), StateLogic[str, int])
