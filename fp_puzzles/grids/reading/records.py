"""What the reader gives: a puzzle, or the reason why some text is none."""

from typing import NamedTuple, TypeAlias

from fp_puzzles.grids.grid import Grid


class Puzzle(NamedTuple):
    """``box_assumed`` says that the text left the shape of a box open."""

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


def fault(line: int, form: str, cause: str) -> ReadError:
    """An error that names the form which was seen."""
    return ReadError(line, f"{cause} (read as {form})")
