"""Seeded inputs, and the puzzles that several checks share."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import permutations
from random import Random
from typing import TypeVar

from fp_puzzles.compare.checks.cases import PLACES, put
from fp_puzzles.sudoku import (
    Board,
    Cell,
    Concrete,
    Digit,
    Hole,
    Known,
    Unknown,
    Variable,
    cell_to_hole,
    parse_board,
    sudoku,
)

A = TypeVar("A")

_EDGES = [
    "4321 2143 3412 1234",  # Solved.
    "1111 1111 1111 1111",  # Full, and breaks every rule.
    "2321 4143 3412 1234",  # Full, and breaks only rows,
    "3421 2143 3412 1234",  # only columns,
    "1234 2341 3412 4123",  # or only squares.
    "4321 2143 3412 123.",  # The last cell, or the first, needs each digit in turn.
    ".234 3412 2143 4321",
    ".134 3412 1243 4321",
    ".214 1432 2143 4321",
    "4421 2143 3412 123.",  # Two givens clash, away from the blank.
    "4.21 2.43 3412 1234",
    "4.21 2.43 3.12 1.34",
    "4321 2143 .4.2 .2.4",  # Two solutions.
    "123. ...4 .... ....",  # No givens clash, and there is no solution.
    ".... .... .... ....",
]


def sample(draw: Callable[[Random], A], count: int) -> list[A]:
    """The same values on every run. Marks depend on them, so no library's version may."""
    random = Random(3400)
    return [draw(random) for _ in range(count)]


def any_digit(random: Random) -> Digit:
    return random.choice(list(Digit))


def any_hole(random: Random) -> Hole:
    return Variable(random.randrange(16)) if random.randrange(2) else Concrete(any_digit(random))


def parse(rows: str) -> Board[Cell]:
    """A puzzle that is written in this package."""
    return parse_board(rows).unwrap()


def numbered(puzzle: Board[Cell]) -> Board[Hole]:
    """A puzzle as the reference gives it to its solver."""
    return puzzle.traverse(cell_to_hole).eval(0)


@cache
def solutions(puzzle: Board[Cell]) -> list[Board[Digit]]:
    """What the reference's ``sudoku`` emits, without the wait for its search."""
    givens = [(n, cell.digit) for n, cell in enumerate(puzzle) if isinstance(cell, Known)]
    return [board for digits, board in _solved() if all(digits[n] is d for n, d in givens)]


@cache
def _solved() -> list[tuple[list[Digit], Board[Digit]]]:
    """All 288 boards in ascending order: those with one first row, under each naming of digits."""
    namings = [dict(zip(Digit, digits, strict=True)) for digits in permutations(Digit)]
    boards = [
        board.map(naming.__getitem__)
        for board in sudoku(parse("1234 .... .... ...."))
        for naming in namings
    ]
    boards.sort(key=lambda board: [digit.value for digit in board])
    return [(list(board), board) for board in boards]


@cache
def puzzles() -> list[Board[Cell]]:
    """Edge cases and seeded puzzles, by their number of blanks.

    ``sudoku`` and what it calls are all given these, so that a bug shows in the part that has it.
    """
    found = dict.fromkeys([*map(parse, _EDGES), *sample(_any_puzzle, 12)])
    return sorted(found, key=lambda puzzle: list(puzzle).count(Unknown()))


def _any_puzzle(random: Random) -> Board[Cell]:
    """A solved board, perhaps with one digit changed, and with some cells blank."""
    puzzle: Board[Cell] = random.choice(solutions(parse("." * 16))).map(Known)
    if not random.randrange(4):
        puzzle = put(puzzle, random.choice(list(PLACES)), Known(any_digit(random)))
    for place in random.sample(list(PLACES), random.randint(1, 13)):
        puzzle = put(puzzle, place, Unknown())
    return puzzle
