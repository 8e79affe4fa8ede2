"""A grid as text. The reader takes back all three forms."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from fp_puzzles.grids.grid import Grid, check_puzzle
from fp_puzzles.sizes import Box
from fp_puzzles.sudoku import Digit, pretty_board, show


def to_line(grid: Grid[int | None]) -> str:
    """One symbol for each cell, row by row, with a dot for a blank."""
    check_puzzle(grid)
    return spell([number or 0 for number in grid.cells], grid.symbols)


def spell(numbers: Iterable[int], symbols: str) -> str:
    """``to_line`` for numbers that are known to be good, with 0 for a blank."""
    return bytes(numbers).translate(_spelling(symbols)).decode()


def pretty_grid(grid: Grid[int | None]) -> str:
    """The grid in a frame; a 4×4 one gets the assignment's.

    >>> print(pretty_grid(Grid((2, 3), (1, 2, 3, 4, 5, 6) + (None,) * 30)), end="")
    +-------+-------+
    | 1 2 3 | 4 5 6 |
    | . . . | . . . |
    +-------+-------+
    | . . . | . . . |
    | . . . | . . . |
    +-------+-------+
    | . . . | . . . |
    | . . . | . . . |
    +-------+-------+
    """
    return framed(to_line(grid), grid.box)


def framed(line: str, box: Box) -> str:
    """``pretty_grid`` for a grid that is already a line."""
    if box == (2, 2):
        return pretty_board(str, Grid(box, tuple(line)).to_board())
    return _frame(box) % tuple(line)


def to_haskell(solution: Grid[int]) -> str:
    """As Haskell shows it: a ``Board Digit`` if it is 4×4, else an ``[[Int]]``."""
    if solution.side == 4:
        return show(solution.map(Digit).to_board())
    return str([list(row) for row in solution.rows()]).replace(" ", "")


@cache
def _frame(box: Box) -> str:
    high, wide = box
    rule = f"+{'-' * (2 * wide + 1)}" * high + "+\n"
    row = f"|{' %s' * wide} " * high + "|\n"
    return rule + (row * high + rule) * wide


@cache
def _spelling(symbols: str) -> bytes:
    return f".{symbols}".encode().ljust(256)
