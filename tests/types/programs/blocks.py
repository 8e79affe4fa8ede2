"""Blocks. Every checker knows each step's value, and rejects the lines marked ``wrong``."""

from typing import TypeVar, assert_type

from fp_puzzles import Logic, State
from fp_puzzles.effects import LogicBlock, StateBlock, StateLogic, StateLogicBlock, Validated

A = TypeVar("A")


@State.block
def count(name: State[int, str], flag: State[bytes, bool]) -> StateBlock[int, int]:
    text = yield from name.step()
    assert_type(text, str)
    assert_type((yield from count(name, flag).step()), int)
    yield from flag.step()  # wrong: another state
    yield from State.put(text).step()  # wrong: another state
    yield from Logic.from_value(1).step()  # wrong: another monad
    yield name  # wrong: no step
    yield 3  # wrong: no step
    return len(text)


@Logic.block
def pairs(items: Logic[A], counter: State[int, int]) -> LogicBlock[tuple[A, A]]:
    first = yield from items.step()
    assert_type(first, A)
    yield from counter.step()  # wrong: another monad
    return first, first


@Logic.block
def misdeclared(texts: Logic[str]) -> LogicBlock[int]:
    text = yield from texts.step()
    return text  # wrong: not an int


@StateLogic.block
def parse(digit: StateLogic[str, int], other: StateLogic[bytes, int]) -> StateLogicBlock[str, int]:
    digits = yield from digit.many().step()
    assert_type(digits, tuple[int, ...])
    assert_type((yield from StateLogic[str, str].get().step()), str)
    yield from other.step()  # wrong: another state
    return sum(digits)


@State.block
def forget() -> StateBlock[int | None, None]:
    reset: State[int | None, None] = State.put(None)
    yield from reset.step()


def calls(
    name: State[int, str],
    flag: State[bytes, bool],
    counter: State[int, int],
    texts: Logic[str],
    digit: StateLogic[str, int],
    other: StateLogic[bytes, int],
    valid: Validated[int, str],
) -> None:
    assert_type(count(name, flag), State[int, int])
    assert_type(pairs(texts, counter), Logic[tuple[str, str]])
    assert_type(parse(digit, other), StateLogic[str, int])
    count(flag, name)  # wrong: the arguments are swapped

    assert_type(name.then(counter), State[int, int])
    assert_type(texts.then(misdeclared(texts)), Logic[int])
    assert_type(digit.then(digit.many()), StateLogic[str, tuple[int, ...]])
    assert_type(valid.alt(lambda error: error.encode()), Validated[int, bytes])
    name.then(flag)  # wrong: another state
