"""What a line can be: a row of cells, a gap between rows, words, or whole puzzles."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from fp_puzzles.reading.records import Record, Refusal
from fp_puzzles.sizes import SIDE_OF

FEWEST_IN_A_ROW = 4
FEWEST_IN_A_LINE = 13
"""A line of this many cells was meant as a puzzle or a row, and never as a title."""

Path: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to a value in JSON."""


class Form(Enum):
    """How a row is written."""

    TOUCHING = auto()  # 2..3
    SPACED = auto()  # 2 . . 3  or  2. .3
    UNEVEN = auto()  # 2 .. 3
    FRAME = auto()  # | 2   |   3 |
    SHEET = auto()  # 2,,,3
    LIST = auto()  # [2, 0, 0, 3]
    COLUMNS = auto()  # Cells under a header that names each.


_FORM_IN_WORDS = {
    Form.FRAME: "a frame",
    Form.SHEET: "a sheet",
    Form.LIST: "a list",
    Form.COLUMNS: "a column for each cell",
}


class Row(NamedTuple):
    """The cells of one line. They may turn out to be a row of a grid, a puzzle, or a title."""

    line: int
    form: Form
    cells: Sequence[str]
    name: str = ""
    """What stood before the cells, such as ``Row 1`` or a key."""
    parts: int = 1
    """Into how many parts bars or spaces cut it. Those may be boxes."""
    gap: int = 0
    """How far it stands from the row above."""
    path: Path = ()

    @property
    def width(self) -> int:
        return len(self.cells)

    @property
    def is_a_number(self) -> bool:
        return self.form is Form.TOUCHING and "".join(self.cells).isdecimal()

    @property
    def is_too_long_for_a_row(self) -> bool:
        """It has the cells of a 9×9 or more. One of 16, 36 or 64 may be a puzzle or a row."""
        return self.width >= 81 and self.width in SIDE_OF

    def refusal(self, cause: str, plain: str = "rows") -> Refusal:
        """An error that names this row's place, and the form that was seen."""
        form = _FORM_IN_WORDS.get(self.form, plain)
        return Refusal(self.line, at(self.path, f"{cause} (read as {form})"))


def at(path: Path, cause: str) -> str:
    """
    >>> at(("easy", 2), "80 cells")
    "at ['easy'][2]: 80 cells"
    """
    steps = "".join(f"[{step!r:.40}]" for step in path)
    return f"at {steps}: {cause}" if path else cause


class Gap(NamedTuple):
    """A line that may stand between the rows of one grid."""

    size: int


RULE, EMPTY_LINE = Gap(1), Gap(2)


class Words(NamedTuple):
    """A title, or any other line with no cells. It ends a table."""

    text: str = ""


Item: TypeAlias = Row | Gap | Words | Record
