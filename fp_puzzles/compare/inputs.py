"""Seeded inputs from Hypothesis, and the puzzles that several checks share."""

from __future__ import annotations

from functools import cache
from typing import TypeVar

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from fp_puzzles.compare.cases import PLACES, put
from fp_puzzles.laws.strategies import digits
from fp_puzzles.sudoku import (
    Board,
    Cell,
    Digit,
    Hole,
    Known,
    Unknown,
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


def sample(strategy: st.SearchStrategy[A], count: int) -> list[A]:
    """Up to ``count`` different values, the same ones on every run.

    They are drawn once, for all submissions. So each kind of case says for itself what is smaller,
    and shrinking can stop short of a second endless loop.
    """
    drawn: list[A] = []

    @seed(3400)
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def draw(value: A) -> None:
        if value not in drawn:
            drawn.append(value)

    draw()
    return drawn


def parse(rows: str) -> Board[Cell]:
    """A puzzle that is written in this package."""
    return parse_board(rows).unwrap()


def numbered(puzzle: Board[Cell]) -> Board[Hole]:
    """A puzzle as the reference gives it to its solver."""
    return puzzle.traverse(cell_to_hole).eval(0)


@cache
def solutions(puzzle: Board[Cell]) -> list[Board[Digit]]:
    """What the reference's ``sudoku`` emits."""
    return list(sudoku(puzzle))


@cache
def puzzles() -> list[Board[Cell]]:
    """Edge cases and seeded puzzles, by their number of blanks.

    ``sudoku`` and what it calls are all given these, so that a bug shows in the part that has it.
    """
    found = dict.fromkeys([*map(parse, _EDGES), *sample(_puzzles(), 12)])
    return sorted(found, key=lambda puzzle: list(puzzle).count(Unknown()))


@st.composite
def _puzzles(draw: st.DrawFn) -> Board[Cell]:
    """A solved board, perhaps with one digit changed, and with some cells blank."""
    places = st.sampled_from(list(PLACES))
    puzzle: Board[Cell] = draw(st.sampled_from(solutions(parse("." * 16)))).map(Known)
    if draw(st.sampled_from([False, False, True])):
        puzzle = put(puzzle, draw(places), Known(draw(digits)))
    for place in draw(st.permutations(list(PLACES)))[: draw(st.integers(0, 13))]:
        puzzle = put(puzzle, place, Unknown())
    return puzzle
