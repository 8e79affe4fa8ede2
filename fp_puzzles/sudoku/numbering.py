"""Watch ``traverse(cell_to_hole)`` carry its counter from cell to cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from fp_puzzles.effects import State
from fp_puzzles.pictures import dot_node
from fp_puzzles.sudoku.board import Board, Four
from fp_puzzles.sudoku.cells import Cell, Hole, Variable
from fp_puzzles.sudoku.deriving import show
from fp_puzzles.sudoku.solving import cell_to_hole


@dataclass(frozen=True)
class Place:
    """Where a cell stands, counted from 1 at the top left."""

    row: int
    column: int

    @property
    def square(self) -> int:
        return 2 * ((self.row - 1) // 2) + (self.column - 1) // 2 + 1


@dataclass(frozen=True)
class Step:
    """One run of ``cell_to_hole``."""

    place: Place
    cell: Cell
    before: int
    hole: Hole
    after: int


def watch(puzzle: Board[Cell] | Four[Cell]) -> list[Step]:
    """Run the real traversal, and note each step at the moment when it runs.

    >>> from fp_puzzles.sudoku import Digit, Known, Unknown
    >>> steps = watch(Four(Known(Digit.D4), Unknown(), Known(Digit.D2), Unknown()))
    >>> [(step.before, show(step.hole), step.after) for step in steps]
    [(0, 'Concrete D4', 0), (0, 'Variable 0', 1), (1, 'Concrete D2', 1), (1, 'Variable 1', 2)]
    """
    steps: list[Step] = []

    def watched(placed: tuple[Place, Cell]) -> State[int, Hole]:
        place, cell = placed

        def run(before: int) -> tuple[Hole, int]:
            hole, after = cell_to_hole(cell).run(before)
            steps.append(Step(place, cell, before, hole, after))
            return hole, after

        return State(run)

    _with_places(puzzle).traverse(watched).run(0)
    return steps


def _with_places(
    puzzle: Board[Cell] | Four[Cell],
) -> Board[tuple[Place, Cell]] | Four[tuple[Place, Cell]]:
    match puzzle:
        case Four(a, b, c, d):
            return Four((Place(1, 1), a), (Place(1, 2), b), (Place(2, 1), c), (Place(2, 2), d))
        case Board():
            return Board.from_rows(
                [(Place(row, column), cell) for column, cell in enumerate(cells, start=1)]
                for row, cells in enumerate(puzzle.rows(), start=1)
            )


def as_text(steps: Sequence[Step]) -> Iterator[str]:
    """A table, with a line for each step and a gap between squares."""
    line = "{:<5}{:<8}{:<10}{:<16}{:<13}{}".format
    yield line("row", "column", "cell", "counter before", "hole", "counter after")
    for n, square in enumerate(_by_square(steps)):
        if n > 0:
            yield ""
        for step in square:
            row, column = step.place.row, step.place.column
            yield line(row, column, show(step.cell), step.before, show(step.hole), step.after)


def as_dot(steps: Sequence[Step]) -> Iterator[str]:
    """Lines for Graphviz: a chain of steps, each of which hands its counter to the next."""
    yield "digraph numbering {"
    yield '  node [shape=box, fontname="monospace"];'
    for step in steps:
        colour = "lightblue" if isinstance(step.hole, Variable) else "white"
        lines = [
            f"row {step.place.row}, column {step.place.column}",
            f"cell   {show(step.cell)}",
            f"before {step.before}",
            f"hole   {show(step.hole)}",
            f"after  {step.after}",
        ]
        yield dot_node(_name(step), lines, colour)
    for earlier, later in pairwise(steps):
        yield f'  {_name(earlier)} -> {_name(later)} [label=" {earlier.after} "];'
    squares = _by_square(steps)
    for square in squares:  # Each square is a line of the picture...
        yield f"  {{ rank=same; {'; '.join(map(_name, square))} }}"
    for upper, lower in pairwise(squares):  # ... and the lines start below one another.
        yield f"  {_name(upper[0])} -> {_name(lower[0])} [style=invis, weight=100];"
    yield "}"


def _name(step: Step) -> str:
    return f"r{step.place.row}c{step.place.column}"


def _by_square(steps: Sequence[Step]) -> list[list[Step]]:
    return [list(square) for _, square in groupby(steps, key=lambda step: step.place.square)]
