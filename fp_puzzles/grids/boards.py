"""Between a grid's numbers and the assignment's cells.

>>> from fp_puzzles.grids import Grid
>>> from fp_puzzles.sudoku import parse_board
>>> board = parse_board("4...2..3..1.1..4").unwrap()
>>> grid = Grid.from_board(board).map(to_number)
>>> grid.rows()[1], grid.map(to_cell).to_board() == board
((2, None, None, 3), True)
"""

from __future__ import annotations

from fp_puzzles.sudoku import Cell, Digit, Known, Unknown


def to_number(cell: Cell | Digit) -> int | None:
    """The number in a cell, or ``None``."""
    match cell:
        case (Digit() as digit) | Known(digit):
            return digit.value
        case Unknown():
            return None


def to_cell(number: int | None) -> Cell:
    """The cell for a number from 1 to 4, or for ``None``."""
    return Unknown() if number is None else Known(Digit(number))
