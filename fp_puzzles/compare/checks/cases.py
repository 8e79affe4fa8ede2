"""What a check is made of: expressions for GHCi, each with a way to judge its value."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar

from fp_puzzles.sudoku import Board, Digit, show, to_char

A = TypeVar("A")


@dataclass(frozen=True)
class Right:
    """An answer that the assignment allows, and how it differs from the reference's.

    ``arrangements`` are differences of order or repetition alone.
    """

    differences: Sequence[str] = ()
    arrangements: Sequence[str] = ()


@dataclass(frozen=True)
class Wrong:
    """An answer that it does not allow. Without notes, the two texts speak for themselves.

    ``cause`` says only what can be seen in this one answer. For why, see ``Case.mistakes``.
    """

    cause: str = "gives a wrong answer"
    notes: Sequence[str] = ()
    credit: float = 0  # The share of it that is right, if it is a list.
    expected: str = ""  # If there are several right answers, the one that it is nearest to.


Verdict: TypeAlias = Right | Wrong


@dataclass(frozen=True)
class Case:
    """One input. The expression that GHCi evaluates is the one that a report shows.

    ``mistakes`` lists the known mistakes that would give an answer, be it right or wrong. A report
    names one only if it alone would give every answer of the check.
    """

    expression: str
    haskell_type: str
    expected: str
    judge: Callable[[Any], Verdict]  # GHC has checked that its argument is of `haskell_type`.
    board: Board[str] | None = None  # The input's board, with a character for each cell.
    smaller: Callable[[], Iterable[Case]] = tuple
    is_idle: bool = False  # Whether a function that does nothing gets it right.
    left_open: str = ""  # If set, no outcome fails: any but the expected one is this difference.
    mistakes: Callable[[Any], Iterable[str]] | None = None
    method: str = ""  # The method of an instance that it tries.
    most_bytes: int = 0  # If its input is tiny, what it may allocate before it is taken for a loop.


@dataclass(frozen=True, eq=False)
class Check:
    """One thing that a part must do, and the cases that try it: the plainest first."""

    part: str
    name: str
    cases: Sequence[Case]


def exact(
    expression: str,
    haskell_type: str,
    expected: object,
    mistakes: Mapping[str, object] | None = None,
) -> Case:
    """A case with one right answer, and perhaps the answer that each known mistake would give."""

    def judge(actual: object) -> Verdict:
        return Right() if actual == expected else Wrong()

    giving = None if mistakes is None else partial(which_give, mistakes)
    return Case(expression, haskell_type, show(expected), judge, mistakes=giving)


def which_give(answers: Mapping[str, object], actual: object) -> list[str]:
    return [name for name, answer in answers.items() if answer == actual]


def call(function: str, *arguments: object) -> str:
    """A function applied, in Haskell.

    >>> from fp_puzzles.sudoku import Variable
    >>> call("f", -1, Digit.D1, [Variable(0)], Variable(0))
    'f (-1) D1 [Variable 0] (Variable 0)'
    """
    shown = map(show, arguments)
    return " ".join([function, *(s if s.isalnum() or s[0] == "[" else f"({s})" for s in shown)])


def run_logic(logic: str) -> str:
    """The list of a ``Logic``'s answers, by its constructor alone."""
    return f"case {logic} of Logic run -> run (:) []"


def run_state(state: str, start: int) -> str:
    """A ``State``'s value and next state, by its constructor alone."""
    return f"case {state} of State run -> {call('run', start)}"


PLACES = Board.from_rows([[f"r{row}c{column}" for column in "1234"] for row in "1234"])
"""The name of each cell, by row and column."""

READS_ROWS = "reads the Board as four rows, but it is four 2×2 squares"


def put(board: Board[A], place: str, value: A) -> Board[A]:
    """A board with one cell changed."""
    cells = dict(zip(PLACES, board, strict=True)) | {place: value}
    return PLACES.map(cells.__getitem__)


def by_rows(board: Board[str]) -> str:
    """A board on one line."""
    return " ".join("".join(row) for row in board.rows())


def written(board: Board[Digit]) -> str:
    return by_rows(board.map(to_char))
