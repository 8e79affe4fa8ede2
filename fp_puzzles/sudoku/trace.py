"""Watch the solver at work. It runs the real ``step``, with a recursive call that reports."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from fp_puzzles.effects import Logic
from fp_puzzles.sudoku.board import Board
from fp_puzzles.sudoku.cells import Constraint, Digit, Hole, NotEqual
from fp_puzzles.sudoku.solver import step, violated


@dataclass(frozen=True)
class Try:
    """A digit is put in a variable. It may break one of the constraints first given."""

    variable: Hole
    digit: Hole
    broken: Constraint | None


@dataclass(frozen=True)
class Back:
    """All that follows from a digit has been seen, and it is taken out again."""

    undone: Try


Event: TypeAlias = Try | Back | Board[Digit]


def trace(rules: Sequence[Constraint], board: Board[Hole]) -> Logic[Event]:
    """The answers of ``solver(rules, board)``, among the steps that lead to them."""

    def watch(
        before: Board[Hole], constraints: Sequence[Constraint], after: Board[Hole]
    ) -> Logic[Event]:
        variable, digit = next(
            pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]
        )
        holds = dict(zip(board, after, strict=True))
        broken = (r for r in rules if violated(NotEqual(holds[r.left], holds[r.right])))
        attempt = Try(variable, digit, next(broken, None))
        back = Logic.from_iterable([] if attempt.broken else [Back(attempt)])
        return Logic.from_value(attempt) | step(partial(watch, after), constraints, after) | back

    return step(partial(watch, board), rules, board)
