"""What the stages of the reader hand on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fp_puzzles.grids.grid import Grid


class Line(NamedTuple):
    """Some text, and the number of the line where it starts."""

    line: int
    text: str


class Row(NamedTuple):
    """Text that holds cells: one row of a grid, or a whole puzzle. An empty field is ``""``.

    A row is ``doubtful`` if it stood beside words, and so may be part of a title.
    """

    line: int
    text: str
    cells: Sequence[str]
    doubtful: bool = False


class Puzzle(NamedTuple):
    """A puzzle, and whether the shape of its boxes had to be assumed."""

    line: int
    grid: Grid[int | None]
    box_assumed: bool


class ReadError(NamedTuple):
    """Why the text at a line is no puzzle."""

    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


Record: TypeAlias = Puzzle | ReadError
