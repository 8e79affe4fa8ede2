"""Lists on lines of their own, each under a name, as in YAML or in a run of assignments.

::

    A: [4, 2, 0, 1]         df["A"] = [4, 2, 0, 1]         row1 = [4, 0, 0, 0]

They are an object without its braces, so the same rule holds: the names must say "row".
"""

import re

from fp_puzzles.grids.reading.cells import LONGEST_ROW
from fp_puzzles.grids.reading.forms import names
from fp_puzzles.grids.reading.forms.lists import keyed, syntax
from fp_puzzles.grids.reading.forms.lists.entries import Entry
from fp_puzzles.grids.reading.items import Item
from fp_puzzles.grids.reading.lines import Line, Lines

_PLAIN_NAME = r"\w++(?: \w++)?"
_QUOTED_NAME = r"""\w*+\[?["'][^"']++["']\]?"""  # But grid[0] is a row in every language.
_NAME = f"{_PLAIN_NAME}|{_QUOTED_NAME}"
_NAMED_LIST = re.compile(rf"\s*+(?P<name>{_NAME})\s*+[:=]\s*+(?P<list>\[[^][]*+\])[;,\s]*+")


def read(line: Line, rest: Lines) -> list[Item] | None:
    first = _entry(line)
    if first is None:
        return None
    if _NAMED_LIST.fullmatch(line.above) and not names.says_row(first.key):
        return None  # It was tried with the line above.

    entries = {first.key: first}
    taken: list[Line] = []
    for below in rest:
        entry = _entry(below)
        if entry is None or entry.key in entries or len(entries) == LONGEST_ROW:
            rest.put_back([below])
            break
        entries[entry.key] = entry
        taken.append(below)

    found = keyed.one_key_for_each_row(line.number, list(entries.values()))
    if not found:
        rest.put_back(taken)
    return found or None


def _entry(line: Line) -> Entry | None:
    named = _NAMED_LIST.fullmatch(line.code)
    if named is None:
        return None
    match syntax.parse([line._replace(code=named["list"])]):
        case [_, syntax.Group() as group, _]:
            return Entry(named["name"].strip("\"']"), group, [])
        case _:
            return None
