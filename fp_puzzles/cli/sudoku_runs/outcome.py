"""What comes of one record, whatever the format in which it will be shown."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from fp_puzzles.cli.system.timer import Timer
from fp_puzzles.grids import Grid, to_cell, to_line
from fp_puzzles.grids.cover import Solution
from fp_puzzles.grids.reading import to_grid
from fp_puzzles.grids.search import find_clash, search
from fp_puzzles.reading.records import ReadError, Record
from fp_puzzles.sudoku import sudoku

Status: TypeAlias = Literal["timeout", "none", "unique", "multiple"]
Tick: TypeAlias = Callable[[], None] | None
"""Called for each solution, to show progress."""


class Invalid(NamedTuple):
    """A record that gets no answer."""

    puzzle: Grid[int | None] | None
    cause: str


class Search:
    """A puzzle's solutions may be too many to hold, so each is found when it is asked for.

    ``found`` and ``status`` speak of those that have been taken from ``solutions`` so far.
    """

    def __init__(
        self, puzzle: Grid[int | None], solutions: Iterator[Solution], timer: Timer, tick: Tick
    ) -> None:
        self.puzzle = puzzle
        self.found = 0
        self._rest = timer.limit(solutions)
        self._timer, self._tick = timer, tick

    def solutions(self, limit: int | None) -> Iterator[Solution]:
        """So many of those that have not been taken yet, or all of them."""
        for solution in islice(self._rest, limit):
            self.found += 1
            if self._tick:
                self._tick()
            yield solution

    def find_another(self) -> bool:
        return next(self.solutions(1), None) is not None

    def find_all(self) -> None:
        for _ in self.solutions(None):
            pass

    @property
    def status(self) -> Status:
        if self._timer.expired:
            return "timeout"
        if self.found == 0:
            return "none"
        return "unique" if self.found == 1 else "multiple"

    def clash(self) -> str | None:
        """Two givens that break a rule, if any do."""
        places = find_clash(self.puzzle)
        if places is None:
            return None
        side = self.puzzle.side
        one, other = (f"row {at // side + 1}, column {at % side + 1}" for at in places)
        return f"{one} and {other} both hold {to_line(self.puzzle)[places[0]]}"


Outcome: TypeAlias = Invalid | Search


def outcome_of(record: Record, engine: str | None, timer: Timer, tick: Tick) -> Outcome:
    if isinstance(record, ReadError):
        return Invalid(None, record.cause)
    puzzle = to_grid(record)
    if puzzle.side == 4 and engine != "fast":
        return Search(puzzle, _by_the_reference(puzzle), timer, tick)
    if engine == "reference":
        return Invalid(puzzle, "the reference engine solves only 4×4 puzzles")
    return Search(puzzle, search(puzzle, timer.poll if timer.has_a_limit else None), timer, tick)


def _by_the_reference(puzzle: Grid[int | None]) -> Iterator[Solution]:
    for board in sudoku(puzzle.map(to_cell).to_board()):
        yield tuple(digit.value for row in board.rows() for digit in row)
