"""What the parts of the reader hand on."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from returns.result import Failure, Result, Success

from fp_puzzles.grids.grid import Grid


class Line(NamedTuple):
    line: int
    text: str


class Puzzle(NamedTuple):
    line: int
    grid: Grid[int | None]
    box_assumed: bool


class ReadError(NamedTuple):
    """Why the text at a line is no puzzle."""

    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class Row(NamedTuple):
    """One row of a grid, or a whole puzzle. It is ``doubtful`` if it may be a title or a rule."""

    line: int
    form: str
    cells: Sequence[str]
    text: str = ""
    doubtful: bool = False

    def fault(self, cause: str) -> ReadError:
        return ReadError(self.line, f"{cause} (read as {self.form})")


Record: TypeAlias = Puzzle | ReadError
Parsed: TypeAlias = list[Result[Row, ReadError]]  # Empty, if the text is not of a form.
END = Row(0, "end", "")  # No grid goes on past this: a title, or the end of a list of rows.
GAP = Row(0, "gap", "")  # A blank line.
RULE = Row(0, "rule", "")  # Part of a frame, or a comment.


def parsed(items: Sequence[Row | ReadError]) -> Parsed:
    return [Success(item) if isinstance(item, Row) else Failure(item) for item in items]


def unwrapped(found: Parsed) -> list[Row | ReadError]:
    return [item.unwrap() if isinstance(item, Success) else item.failure() for item in found]
