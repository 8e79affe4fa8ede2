"""Sudoku of any size, from 4×4 to 25×25: reading, fast solving and writing.

>>> [puzzle] = read_puzzles("4...2..3..1.1..4")
>>> [to_line(solution) for solution in solutions(puzzle.unwrap())]
['4321214334121234']
"""

from fp_puzzles.grids.boards import to_cell, to_number
from fp_puzzles.grids.grid import Grid
from fp_puzzles.grids.reading import read_puzzles
from fp_puzzles.grids.search import count_solutions, solutions, solve_many
from fp_puzzles.grids.writing import pretty_grid, to_line
from fp_puzzles.reading.records import ReadError

__all__ = [
    "Grid",
    "ReadError",
    "count_solutions",
    "pretty_grid",
    "read_puzzles",
    "solutions",
    "solve_many",
    "to_cell",
    "to_line",
    "to_number",
]
