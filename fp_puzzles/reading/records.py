"""What the reader gives: a puzzle, or the reason why some text is none."""

from typing import NamedTuple, TypeAlias

from fp_puzzles.sizes import Box


class Puzzle(NamedTuple):
    """``cells`` go row by row. ``box_assumed`` says that the text left the shape of a box open."""

    line: int
    box: Box
    cells: tuple[int | None, ...]
    symbols: str
    box_assumed: bool

    @property
    def is_full(self) -> bool:
        return None not in self.cells


class ReadError(NamedTuple):
    """Why the text at a line is no puzzle."""

    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


Record: TypeAlias = Puzzle | ReadError


class Refusal(Exception):
    """Carries a ``ReadError`` out to the step that reports it."""

    def __init__(self, line: int, cause: str) -> None:
        self.error = ReadError(line, cause)
