"""The 4×4 Sudoku assignment, type for type and function for function."""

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
from fp_puzzles.sudoku.deriving import show
from fp_puzzles.sudoku.labels import to_char
from fp_puzzles.sudoku.parse import parse_board
from fp_puzzles.sudoku.pretty import pretty_board, pretty_four
from fp_puzzles.sudoku.solving import (
    cell_to_hole,
    generate_constraints,
    instantiate,
    solver,
    substitute,
    sudoku,
)

__all__ = [
    "Board",
    "Cell",
    "Concrete",
    "Constraint",
    "Digit",
    "Four",
    "Hole",
    "Known",
    "NotEqual",
    "Unknown",
    "Variable",
    "cell_to_hole",
    "generate_constraints",
    "instantiate",
    "parse_board",
    "pretty_board",
    "pretty_four",
    "show",
    "solver",
    "substitute",
    "sudoku",
    "to_char",
]
