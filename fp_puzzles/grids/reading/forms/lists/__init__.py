"""Lists and objects, in JSON or in source code: Python, NumPy, C, Rust, Haskell, MiniZinc.

``syntax`` finds their shape, ``values`` finds the rows and puzzles in that, and ``keyed`` does so
for an object.
"""

import re
from collections.abc import Sequence

from fp_puzzles.grids.reading.forms import one_line
from fp_puzzles.grids.reading.forms.lists import syntax
from fp_puzzles.grids.reading.forms.lists.syntax import Group, Outside, String
from fp_puzzles.grids.reading.forms.lists.values import Reader, ReadText
from fp_puzzles.grids.reading.items import Break, Item, Row
from fp_puzzles.grids.reading.lines import Line, Lines

_OPENING = re.compile(r"[\[({]")
_ONLY_LISTS = re.compile(r"\s*+(?:\[[^][]*+\][\s|]*+){2,}+")  # [4, 0, 0, 0] [0, 3, 0, 1]
_COLUMN_NAME = re.compile(r"(?i)\W*+col(?:umn)?[ _]?\d+\W*[:=]")


def read(line: Line, rest: Lines, read_text: ReadText) -> list[Item] | None:
    if not _OPENING.search(line.code) or _ONLY_LISTS.fullmatch(line.code):
        return None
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
    if _COLUMN_NAME.match(line.code) and any(isinstance(item, Row) for item in found):
        return [Row(line.number, "a list", "").fault("this is a column; write a list of rows")]
    return found or [Break()]


def _is_plainly_data(group: Group) -> bool:
    """An object, or a list of lists, is not to be read again as a row, though it has no puzzle."""
    is_an_object = group.bracket == "{" and any(member.key for member in group.members)
    lists = [member for member in group.members if isinstance(member.value, Group)]
    return is_an_object or len(lists) > 1


def _between_lists(text: Outside) -> Sequence[Item]:
    """A bracket that is not matched here still ends a grid."""
    ends: list[Item] = [Break()] if text.has_a_bracket else []
    return ends + one_line.items_of(text.line, text.text)
