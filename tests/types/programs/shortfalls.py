"""Right programs that some checker rejects, or types too loosely. Each is followed by a way round.

A comment names the checkers that fall short on its line: "mypy" has no plugin, and "plugin" is
mypy with it. The rules are those of docs/types.md.
"""

from collections.abc import Callable
from typing import TypeVar, assert_type

from returns.maybe import Maybe, Nothing, Some
from returns.result import Result, Success
from tree import Tree

from fp_puzzles import Four, Logic, State
from fp_puzzles.effects import Invalid, Valid, Validated
from fp_puzzles.typeclasses import Concat, ap, fmap, fold_m, fold_map, lift, sequence, traverse

A = TypeVar("A")


def name(n: int) -> str:
    return str(n)


def spell(n: int) -> Logic[str]:
    return Logic.from_iterable(name(n))


def letters(text: str) -> Logic[str]:
    return Logic.from_iterable(text)


def first(a: A, _: A) -> A:
    return a


def add(a: int, b: int) -> int:
    return a + b


def divide(a: int, b: int) -> Maybe[int]:
    return Some(a // b) if b else Nothing


def nonzero(n: int) -> Validated[int, str]:
    return Valid(n) if n else Invalid(name(n))


def succeed(n: int) -> Result[int, str]:
    return Success(n)


def single(n: int) -> Concat[int]:
    return Concat((n,))


def give_a_def(xs: list[int], words: list[str], maybe: Maybe[int], four: Four[int]) -> None:
    assert_type(traverse(lambda n: spell(n), xs), Logic[list[str]])  # short: mypy pyrefly
    assert_type(traverse(spell, xs), Logic[list[str]])

    assert_type(fmap(lambda n: n + 1, four), Four[int])  # short: mypy pyrefly ty
    assert_type(fmap(name, four), Four[str])

    assert_type(traverse(Logic.from_iterable, words), Logic[list[str]])  # short: pyright pyrefly
    assert_type(traverse(letters, words), Logic[list[str]])

    assert_type(lift(first, maybe, maybe), Maybe[int])  # short: pyrefly
    assert_type(lift(add, maybe, maybe), Maybe[int])


def choose_in_a_def(xs: list[int], four: Four[int], ints: Logic[int]) -> None:
    fold_m(lambda a, b: Some(a // b) if b else Nothing, 9, xs, Some)  # short: pyright
    fold_m(divide, 9, xs, Some)

    four.traverse(lambda n: Valid(n) if n else Invalid("zero"))  # short: pyright
    four.traverse(nonzero)

    ints.bind(lambda n: spell(n) if n else Logic.empty())  # short: pyrefly
    ints.filter(bool).bind(spell)


def name_the_type(xs: list[int]) -> None:
    assert_type(State.get().eval(len(xs)), int)  # short: all
    assert_type(State[int, int].get().eval(len(xs)), int)

    fold_map(single, xs, Concat.empty())  # short: plugin mypy
    fold_map(single, xs, Concat[int].empty())

    assert_type(Success(len(xs)).map(name), Result[str, str])  # short: all
    assert_type(succeed(len(xs)).map(name), Result[str, str])


def annotate(n: int, last: State[int | None, int]) -> None:
    narrow = State.put(None)
    last.bind(lambda _: narrow)  # short: all
    reset: State[int | None, None] = State.put(None)
    last.bind(lambda _: reset)

    assert_type(sequence([Some(n), Nothing]), Maybe[list[int]])  # short: ty
    found: list[Maybe[int]] = [Some(n), Nothing]
    assert_type(sequence(found), Maybe[list[int]])


def annotate_a_function(ints: Logic[int], functions: Logic[Callable[[int], str]]) -> None:
    ap(Logic.from_value(name), ints)  # short: ty
    ap(functions, ints)


def a_class_of_your_own(tree: Tree[int]) -> None:
    assert_type(fmap(name, tree), Tree[str])  # short: ty
    assert_type(tree.map(name), Tree[str])

    assert_type(traverse(spell, tree), Logic[Tree[str]])  # short: ty
    spelled: Logic[Tree[str]] = traverse(spell, tree)
    assert_type(spelled, Logic[Tree[str]])


def read_by_match(number: Validated[int, str]) -> None:
    match number:
        case Valid(n):
            assert_type(n, int)  # short: plugin mypy
        case Invalid(errors):
            assert_type(errors, tuple[str, ...])  # short: plugin mypy
        case _:
            pass


def read_by_methods(number: Validated[int, str]) -> None:
    assert_type(number.value_or(None), int | None)
    assert_type(number.errors, tuple[str, ...])
