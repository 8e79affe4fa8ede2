"""The most general value of each of the port's types. Each parameter is given an unknown."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from fp_puzzles.effects import Logic, State
from fp_puzzles.effects.folding import Cons
from fp_puzzles.effects.trampoline import Lazy, Now, force
from fp_puzzles.sudoku import Board, Four

A = TypeVar("A")
R = TypeVar("R")
S = TypeVar("S")


def any_four(a: A, b: A, c: A, d: A) -> list[Four[A]]:
    return [Four(a, b, c, d)]


def any_board(cell: Callable[[int], A]) -> list[Board[A]]:
    """Its cells are numbered square by square."""
    numbers = Four(0, 4, 8, 12).map(lambda n: Four(n, n + 1, n + 2, n + 3))
    squares = [Four(*map(cell, square)) for square in numbers]
    return [Board(Four(*squares))]


def any_state(value: Callable[[S], A], state: Callable[[S], S]) -> list[State[S, A]]:
    """Its value is some function of the state before it, and so is the state after it."""
    return [State(lambda s: (value(s), state(s)))]


def any_logic(fold: Callable[[Callable[[A, R], R], R], R]) -> list[Logic[A]]:
    """``Logic fold``. The unknown fold knows nothing of the trampoline, so this translates."""

    def lazy_fold(cons: Cons[A, R], nil: Lazy[R]) -> Lazy[R]:
        return Now(fold(lambda a, rest: force(cons(a, Now(rest))), force(nil)))

    return [Logic(lazy_fold)]  # type: ignore[arg-type]  # Sound: an unknown serves for every R.


def run_logic(search: Logic[A], cons: Callable[[A, R], R], nil: R) -> R:
    """``runLogic``: the way back. ``foldr`` would make a list first, which no unknown can give."""

    def lazy_cons(a: A, rest: Lazy[R]) -> Lazy[R]:
        return Now(cons(a, force(rest)))

    return force(search._run(lazy_cons, Now(nil)))
