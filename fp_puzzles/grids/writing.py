"""A grid as text. The reader takes back all three forms."""

from __future__ import annotations

from functools import cache
from operator import itemgetter

from fp_puzzles.grids.grid import Box, Grid
from fp_puzzles.sudoku import Digit, pretty_board, show


def to_line(grid: Grid[int | None]) -> str:
    """One symbol for each cell, row by row, with a dot for a blank."""
    return "".join(_symbols(grid))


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
    if grid.side == 4:
        return pretty_board(str, Grid(grid.box, _symbols(grid)).to_board())
    return _frame(grid.box) % _symbols(grid)


def to_haskell(solution: Grid[int]) -> str:
    """As Haskell shows it: a ``Board Digit`` if it is 4×4, else an ``[[Int]]``."""
    if solution.side == 4:
        return show(solution.map(Digit).to_board())
    return str([list(row) for row in solution.rows()]).replace(" ", "")


def _symbols(grid: Grid[int | None]) -> tuple[str, ...]:
    try:
        symbols: tuple[str, ...] = itemgetter(*grid.cells)(_spelling(grid.symbols))
    except KeyError as stray:
        raise ValueError(f"a cell holds None or 1 to {grid.side}, not {stray}") from None
    return symbols


@cache
def _frame(box: Box) -> str:
    high, wide = box
    rule = f"+{'-' * (2 * wide + 1)}" * high + "+\n"
    row = f"|{' %s' * wide} " * high + "|\n"
    return rule + (row * high + rule) * wide


@cache
def _spelling(symbols: str) -> dict[int | None, str]:
    return {None: ".", **dict(enumerate(symbols, start=1))}
