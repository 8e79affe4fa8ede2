"""Lists and objects, in JSON or in source code: Python, NumPy, C, Rust, Haskell, MiniZinc.

``syntax`` finds their shape, and ``values`` finds the rows and puzzles in that. For an object, it
asks ``keyed`` whether the keys hold a grid, and else ``datasets`` which values are puzzles.
"""

import re
from collections.abc import Sequence

from fp_puzzles.grids.reading.cells import counts_up
from fp_puzzles.grids.reading.forms import names, one_line
from fp_puzzles.grids.reading.forms.lists import named_lines, syntax
from fp_puzzles.grids.reading.forms.lists.entries import FORM
from fp_puzzles.grids.reading.forms.lists.syntax import Group, Outside, String
from fp_puzzles.grids.reading.forms.lists.values import Reader, ReadText
from fp_puzzles.grids.reading.items import Break, Item, Row
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.grids.reading.records import fault

_ONLY_LISTS = re.compile(r"\s*+(?:\[[^][]*+\][\s|]*+){2,}+")  # [4, 0, 0, 0] [0, 3, 0, 1]
_NAME = re.compile(r"""[\s"']*+([\w ]++)["']?[:=]""")


def read(line: Line, rest: Lines, read_text: ReadText) -> list[Item] | None:
    if not syntax.OPENING.search(line.code) or _ONLY_LISTS.fullmatch(line.code):
        return None
    if named_rows := named_lines.read(line, rest):
        return named_rows
    more = syntax.lines_to_close(line, rest)
    reader = Reader(read_text)
    found: list[Item] = []
    has_a_list = False
    for part in syntax.parse([line, *more]):
        match part:
            case Group():
                items = reader.items(part)
                has_a_list = has_a_list or bool(items) or _is_plainly_data(part)
                found += items
            case String():
                found += reader.items(part)
            case Outside():
                found += _between_lists(part)
    if not has_a_list:
        rest.put_back(more)
        return None
    if _is_named_as_a_column(line) and any(map(_is_a_row_of_a_grid, found)):
        return [fault(line.number, FORM, "this is a column; write a list of rows")]
    return found or [Break()]


def _is_named_as_a_column(line: Line) -> bool:
    """As in ``col1 = [4, 2, 0, 1]``."""
    name = _NAME.match(line.code)
    return name is not None and names.says_column(name[1].strip())


def _is_a_row_of_a_grid(item: Item) -> bool:
    """Is it a row, and not just the numbers of the columns?"""
    return isinstance(item, Row) and not counts_up(item.cells)


def _is_plainly_data(group: Group) -> bool:
    """An object, or a list of lists, is not to be read again as a row, though it has no puzzle."""
    is_an_object = group.bracket == "{" and any(member.key for member in group.members)
    lists = [member for member in group.members if isinstance(member.value, Group)]
    return is_an_object or len(lists) > 1


def _between_lists(text: Outside) -> Sequence[Item]:
    """A bracket that is not matched here still ends a grid."""
    ends: list[Item] = [Break()] if text.has_a_bracket else []
    return ends + one_line.items_of(text.line, text.text)
