"""The 4×4 Sudoku assignment, type for type and function for function."""

from fp_puzzles.sudoku.arguments import check_fields, checked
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
from fp_puzzles.sudoku.solver import (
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

check_fields(Known)
cell_to_hole = checked(cell_to_hole)
generate_constraints = checked(generate_constraints)
instantiate = checked(instantiate)
parse_board = checked(parse_board)
pretty_board = checked(pretty_board)
pretty_four = checked(pretty_four)
solver = checked(solver)
substitute = checked(substitute)
sudoku = checked(sudoku)
to_char = checked(to_char)
