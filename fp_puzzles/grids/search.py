"""Sudoku as exact cover: a slot is a cell, and a value is a number."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from fp_puzzles.effects import Logic
from fp_puzzles.grids import cover
from fp_puzzles.grids.grid import Grid, check_puzzle
from fp_puzzles.grids.parallel import map_in_order
from fp_puzzles.grids.tables import Tables
from fp_puzzles.sizes import USUAL_BOX, Box

if TYPE_CHECKING:
    from concurrent.futures import Executor

_PATIENCE = {side**2: 6 * 10**9 // side**6 for side in USUAL_BOX}
"""By number of cells. In a larger grid a dead end costs more, and the SAT solver wins sooner."""


def solutions(puzzle: Grid[int | None]) -> Logic[Grid[int]]:
    """Every solution, lazily, in an order that is the same on every run.

    >>> blank = Grid((3, 3), (None,) * 81)
    >>> [len(solution.rows()) for solution in solutions(blank).observe_many(2)]
    [9, 9]
    """
    check_puzzle(puzzle)
    return Logic.do(partial(_solved_grids, puzzle))


def count_solutions(puzzle: Grid[int | None], limit: int | None = None) -> int:
    """How many solutions there are, counting no further than ``limit``.

    >>> count_solutions(Grid((2, 2), (None,) * 16)), count_solutions(Grid((3, 3), (None,) * 81), 2)
    (288, 2)
    """
    check_puzzle(puzzle)
    return sum(1 for _ in islice(search(puzzle), limit))


def solve_many(
    puzzles: Iterable[Grid[int | None]], executor: Executor | None = None, limit: int | None = 1
) -> Iterator[list[Grid[int]]]:
    """For each puzzle, in order, a list of at most ``limit`` solutions; ``None`` asks for all.

    Puzzles are read only a little ahead of the answers, so there may be any number of them.
    """
    solve = partial(_first_solutions, limit)
    return map(solve, puzzles) if executor is None else map_in_order(solve, puzzles, executor)


def search(
    puzzle: Grid[int | None], poll: cover.Poll = None, patience: int | None = None
) -> Iterator[cover.Solution]:
    """The cells of each solution. After ``patience`` dead ends in a row, a SAT solver helps."""
    tables, patience = _tables(puzzle.box), patience or _PATIENCE[len(puzzle.cells)]
    steps = cover.search(tables, puzzle.cells, patience, poll)
    for step in steps:
        if isinstance(step, tuple):
            yield step
        else:
            from fp_puzzles.grids.handover import finish

            yield from finish(tables, puzzle.cells, chain([step], steps), patience, poll)
            return


def find_clash(puzzle: Grid[int | None]) -> tuple[int, int] | None:
    """The places of two givens that break a rule, if any do."""
    for unit in _units(puzzle.box):
        first_place: dict[int, int] = {}
        for place in unit:
            number = puzzle.cells[place]
            if number is not None and first_place.setdefault(number, place) != place:
                return first_place[number], place
    return None


def _solved_grids(puzzle: Grid[int | None]) -> Iterator[Grid[int]]:
    return (Grid(puzzle.box, cells, puzzle.symbols) for cells in search(puzzle))


def _first_solutions(limit: int | None, puzzle: Grid[int | None]) -> list[Grid[int]]:
    return list(islice(solutions(puzzle), limit))


@cache
def _units(box: Box) -> list[list[int]]:
    """The places in each row, each column and each box."""
    high, wide = box
    side = high * wide
    rows = [[y * side + x for x in range(side)] for y in range(side)]
    boxes = [
        [place for row in rows[top : top + high] for place in row[left : left + wide]]
        for top in range(0, side, high)
        for left in range(0, side, wide)
    ]
    return [*rows, *map(list, zip(*rows, strict=True)), *boxes]


@cache
def _tables(box: Box) -> Tables:
    """Each number is once in each unit, and each cell has one number.

    Among equals the search branches on the last group, and cells make the better guesses.
    """
    side = box[0] * box[1]
    numbers = range(1, side + 1)
    in_cells = [[(place, n) for n in numbers] for place in range(side * side)]
    in_units = [[in_cells[place][n - 1] for place in unit] for n in numbers for unit in _units(box)]
    return Tables(in_units + in_cells)
