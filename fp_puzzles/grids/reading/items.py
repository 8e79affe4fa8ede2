"""What the forms make of the text, for ``tables`` to put together."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from fp_puzzles.grids.reading.cells import (
    LONGEST_ROW,
    SMALL_CELLS,
    SMALLEST_SIZE,
    USUAL_SIDE,
    Cells,
    repeats_a_symbol,
    without_end_words,
)
from fp_puzzles.grids.reading.records import ReadError, fault


@dataclass(frozen=True)
class Written:
    """Cells on one line. ``form`` is named in errors, and ``text`` is kept for its spacing."""

    line: int
    form: str
    cells: Cells
    text: str = ""

    def fault(self, cause: str) -> ReadError:
        return fault(self.line, self.form, cause)

    def as_row(self) -> Row:
        return Row(self.line, self.form, self.cells, self.text)


class Whole(Written):
    """A whole puzzle."""


class Plain(Whole):
    """A 9×9 of digits, with dots or zeros for blanks. Its cells need no more checks."""


class Row(Written):
    """One row of a grid, unless the lines around it show that it is a whole puzzle after all."""


class SheetRow(Row):
    """A row whose fields keep their columns, with any margins and notes."""


class Title(Written):
    """A few cells that may be just a title, such as ``Puzzle 1200``. A grid may use it as a row."""


class Dashes(Written):
    """``----``, which may be a rule, or a row of blanks."""


@dataclass(frozen=True)
class Rule:
    """Part of a frame, or a comment. A grid goes on past it."""


@dataclass(frozen=True)
class Gap:
    """A blank line. A grid goes on past it if it lacks rows."""


@dataclass(frozen=True)
class Break:
    """A line of words, or the end of a list of rows. No grid goes on past it."""


Item: TypeAlias = Whole | Row | Title | Dashes | Rule | Gap | Break | ReadError

Table: TypeAlias = list[Written]
"""Rows that belong together, with the titles and dashes among them."""


def whole_or_row(line: int, form: str, cells: Cells, text: str = "") -> Whole | Row:
    kind = Whole if is_whole_puzzle(cells) else Row
    return kind(line, form, cells, text)


def is_whole_puzzle(cells: Cells) -> bool:
    """Can these cells be no row? A row of a 16×16 is as long as a 4×4, but has no symbol twice.

    >>> is_whole_puzzle("4...2..3..1.1..4"), is_whole_puzzle("4...2..3..1.....")
    (True, False)
    """
    cells = without_end_words(cells)
    if len(cells) == SMALLEST_SIZE:
        is_small = SMALL_CELLS.issuperset(cells)
        return is_small and reaches_past(cells, USUAL_SIDE) and repeats_a_symbol(cells)
    after_any_label = cells[1:]
    return reaches_past(cells, LONGEST_ROW) and repeats_a_symbol(after_any_label)


def reaches_past(cells: Cells, column: int) -> bool:
    """If not, a line may be long only because its sheet has a wide margin."""
    return any(cells[column:])


def sure_rows(table: Table) -> list[Row]:
    return [row for row in table if isinstance(row, Row)]
