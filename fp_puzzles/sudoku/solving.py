"""The assignment's solver: number the unknowns, state the rules, try each digit in turn."""

from __future__ import annotations

from collections.abc import Sequence

from fp_puzzles.effects import Logic, State
from fp_puzzles.sudoku.arguments import checked
from fp_puzzles.sudoku.board import Board, Four
from fp_puzzles.sudoku.cells import (
    Cell,
    Concrete,
    Constraint,
    Digit,
    Hole,
    Known,
    NotEqual,
    Unknown,
    Variable,
)

DIGITS: Logic[Digit] = Logic.from_iterable([Digit.D1, Digit.D2, Digit.D3, Digit.D4])
"""``digits :: Logic Digit``"""


@checked
def generate_constraints(board: Board[Hole]) -> list[Constraint]:
    """The rules of every row, column and square: 12 groups of 6 constraints.

    ``generateConstraints :: Board Hole -> [Constraint]``
    """
    groups = [*board.rows(), *board.columns(), *board.squares]
    return [constraint for group in groups for constraint in all_different(group)]


def all_different(group: Four[Hole]) -> list[Constraint]:
    """The rules of one group. Digits go first, so that a rule reads "X is not 4".

    ``allDifferent :: Four Hole -> [Constraint]``
    """
    holes = sorted(group, key=lambda hole: isinstance(hole, Variable))
    return [NotEqual(hole, earlier) for n, hole in enumerate(holes) for earlier in holes[:n]]


@checked
def cell_to_hole(cell: Cell) -> State[int, Hole]:
    """Give an unknown cell the next free variable.

    ``cellToHole :: Cell -> State Int Hole``

    >>> cell_to_hole(Unknown()).run(5), cell_to_hole(Known(Digit.D2)).run(5)
    ((Variable(5), 6), (Concrete(Digit.D2), 5))
    """
    match cell:
        case Unknown():
            return State(lambda n: (Variable(n), n + 1))
        case Known(digit):
            return State.from_value(Concrete(digit))


def fill(variable: int, digit: Digit, hole: Hole) -> Hole:
    """Replace a variable in a hole.

    ``fill :: Int -> Digit -> Hole -> Hole``
    """
    match hole:
        case Variable(index) if index == variable:
            return Concrete(digit)
        case _:
            return hole


@checked
def substitute(variable: int, digit: Digit, board: Board[Hole]) -> Board[Hole]:
    """Replace a variable in a board.

    ``substitute :: Int -> Digit -> Board Hole -> Board Hole``
    """
    return board.map(lambda hole: fill(variable, digit, hole))


@checked
def instantiate(variable: int, digit: Digit, constraint: Constraint) -> Constraint:
    """Replace a variable in a constraint.

    ``instantiate :: Int -> Digit -> Constraint -> Constraint``

    >>> instantiate(0, Digit.D3, NotEqual(Variable(0), Variable(1)))
    NotEqual(Concrete(Digit.D3), Variable(1))
    """
    match constraint:
        case NotEqual(left, right):
            return NotEqual(fill(variable, digit, left), fill(variable, digit, right))


def violated(constraint: Constraint) -> bool:
    """Is a constraint false already?

    ``violated :: Constraint -> Bool``
    """
    match constraint:
        case NotEqual(Concrete(left), Concrete(right)):
            return left == right
        case _:
            return False


def variables(board: Board[Hole]) -> list[int]:
    """The variables that are left, square by square.

    ``variables :: Board Hole -> [Int]``
    """
    return [hole.index for hole in board if isinstance(hole, Variable)]


@checked
def solver(constraints: Sequence[Constraint], board: Board[Hole]) -> Logic[Board[Digit]]:
    """Every way to fill a board's variables within the constraints.

    ``solver :: [Constraint] -> Board Hole -> Logic (Board Digit)``

    The assignment's example is one square, ``4 X 2 Y``. Here it stands in for all four:

    >>> from fp_puzzles.sudoku.solving import all_different
    >>> square = Four(Concrete(Digit.D4), Variable(0), Concrete(Digit.D2), Variable(1))
    >>> for solved in solver(all_different(square), Board(Four(square, square, square, square))):
    ...     print(solved.squares.a)
    Four(Digit.D4, Digit.D1, Digit.D2, Digit.D3)
    Four(Digit.D4, Digit.D3, Digit.D2, Digit.D1)
    """
    if any(map(violated, constraints)):
        return Logic.empty()
    match variables(board):
        case [variable, *_]:
            return DIGITS.bind(
                lambda digit: solver(
                    [instantiate(variable, digit, constraint) for constraint in constraints],
                    substitute(variable, digit, board),
                )
            )
        case _:  # []
            return board.traverse(concrete)


def concrete(hole: Hole) -> Logic[Digit]:
    """A hole's digit, if it has one.

    ``concrete :: Hole -> Logic Digit``
    """
    match hole:
        case Concrete(digit):
            return Logic.from_value(digit)
        case Variable():
            return Logic.empty()


@checked
def sudoku(board: Board[Cell]) -> Logic[Board[Digit]]:
    """Every solution of a puzzle, in ascending order.

    ``sudoku :: Board Cell -> Logic (Board Digit)``

    >>> from fp_puzzles.sudoku import parse_board
    >>> len(list(sudoku(parse_board("4... 2... .... ....").unwrap())))
    24
    """
    holes = board.traverse(cell_to_hole).eval(0)
    return solver(generate_constraints(holes), holes)
