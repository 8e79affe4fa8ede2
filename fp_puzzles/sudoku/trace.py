"""The solver's search again, with a report of each move. A test holds it to the same answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from fp_puzzles.effects import Logic
from fp_puzzles.sudoku.board import Board
from fp_puzzles.sudoku.cells import Concrete, Constraint, Digit, Hole, Variable
from fp_puzzles.sudoku.solving import DIGITS, concrete, instantiate, substitute, variables, violated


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
    """The answers of ``solver(rules, board)``, among the moves that lead to them."""

    def search(constraints: Sequence[Constraint], board: Board[Hole]) -> Logic[Event]:
        match variables(board):
            case [variable, *_]:
                return DIGITS.bind(lambda digit: move(variable, digit, constraints, board))
            case _:
                return board.traverse(concrete)

    def move(
        variable: int, digit: Digit, before: Sequence[Constraint], board: Board[Hole]
    ) -> Logic[Event]:
        after = [instantiate(variable, digit, constraint) for constraint in before]
        broken = (rule for rule, now in zip(rules, after, strict=True) if violated(now))
        attempt = Try(Variable(variable), Concrete(digit), next(broken, None))
        if attempt.broken:
            return Logic.from_value(attempt)
        further = search(after, substitute(variable, digit, board))
        return Logic.from_value(attempt) | further | Logic.from_value(Back(attempt))

    return Logic.empty() if any(map(violated, rules)) else search(rules, board)
