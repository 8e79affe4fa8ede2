"""What can stand for one cell."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fp_puzzles.grids.grid import SYMBOLS

BLANKS = ".-_*?xX"
DIGITS = frozenset("0123456789" + BLANKS)
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"

_NOTHING = ("none", "null", "nil", "nan", "na", "n/a", "<na>", "-1")
_FLOAT = re.compile(r"\d\d?\.0*|\d(\.\d{1,30})?[eE]\+0?[01]")


def plain(field: str) -> str:
    """A cell's plainest spelling.

    >>> [plain(field) for field in ("6.0", "6E+00", "1.2e+01", "..", "None", "12", "word")]
    ['6', '6', '12', '.', '.', '12', 'word']
    """
    if len(field) < 2:
        return field
    if field.lower() in _NOTHING:
        return "."
    if _FLOAT.fullmatch(field):
        return f"{float(field):g}"
    return field[0] if field[0] in BLANKS and field == field[0] * 2 else field


def is_cell(field: str) -> bool:
    """Could this be one cell: a symbol, a number, or a word for nothing?"""
    return len(field) < 2 or plain(field) != field or (len(field) == 2 and field.isdecimal())


def share(cells: Sequence[str], side: int) -> float:
    """How many of the cells, from 0 to 1, could be in a grid of this side."""
    letters = LETTERS[: side if side > 9 else 0]
    allowed = DIGITS.union(letters, letters.lower())
    return sum(len(cell) != 1 or cell in allowed for cell in cells) / len(cells)


def givens(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell not in "0" + BLANKS]


def counts_up(cells: Sequence[str]) -> bool:
    """Are these labels: 0 1 2 ..., 1 2 3 ... or A B C ..., once for each grid?"""
    labels = [cell.upper() for cell in cells if cell]
    names = list(dict.fromkeys(labels))
    if len(names) < 4 or labels != names * (len(labels) // len(names)):
        return False
    count = len(names)
    series = (range(count), range(1, count + 1), LETTERS[:count], SYMBOLS[:count])
    return len(labels) >= 0.75 * len(cells) and any(names == [*map(str, one)] for one in series)


def is_header(cells: Sequence[str]) -> bool:
    """Do these number the cells of a whole puzzle? Then, unlike its digits, none repeats."""
    return len(set(cells)) == len(cells) and counts_up(cells)
