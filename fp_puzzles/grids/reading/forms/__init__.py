"""One file for each way to write a puzzle down.

A form's ``read`` is given a line, and the lines after it. If the line is of that form, it gives the
items that start there. If not, it gives ``None``, and puts back any lines that it looked at.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from fp_puzzles.grids.reading.forms import (
    cell_columns,
    haskell,
    latex,
    lists,
    one_line,
    rows,
    sheets,
    side_by_side,
    strange_blanks,
)
from fp_puzzles.grids.reading.items import Gap, Item, Rule
from fp_puzzles.grids.reading.lines import Line, Lines

Form: TypeAlias = Callable[[Line, Lines], Iterable[Item] | None]


def items(lines: Lines) -> Iterator[Item]:
    for line in lines:
        for form in FORMS:
            found = form(line, lines)
            if found is not None:
                yield from found
                break
    if lines.error:
        yield lines.error


def _lists(line: Line, rest: Lines) -> Iterable[Item] | None:
    """A string in a list may hold any form."""
    return lists.read(line, rest, items)


def _no_code(line: Line, _rest: Lines) -> Iterable[Item] | None:
    if line.code.strip():
        return None
    is_a_comment = bool(line.text.strip())
    return [Rule() if is_a_comment else Gap()]


FORMS: list[Form] = [
    one_line.read_bare,  # The commonest, for speed.
    strange_blanks.read,  # Before its marks are taken for a comment.
    haskell.read,  # Before its brackets are taken for lists.
    side_by_side.read,  # Before its lines are taken for lists or for puzzles.
    _lists,
    cell_columns.read,
    one_line.read,  # A dataset's line would also pass for a row of a sheet.
    latex.read,  # So would this.
    sheets.read,
    _no_code,
    rows.read,
]
"""In the order in which they are tried: the more particular first. The last takes any line."""
