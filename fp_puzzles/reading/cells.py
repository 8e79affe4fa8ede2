"""How a cell is spelled, and how labels count."""

import re
from collections.abc import Iterable, Sequence

MARKS = frozenset(".0-_*?xX")
"""What can be written for a blank. An empty cell is a blank too."""

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"

YEAR = re.compile(r"(19|20)\d\d")

_WORDS_FOR_NOTHING = frozenset(["none", "null", "nil", "nan", "na", "n/a", "<na>", "-1", "nothing"])
_WHOLE_NUMBER = re.compile(r"\d\d?(\.0*)?|\d(\.\d{1,30})?[eE]\+0?[01]")
_PUZZLE_AS_A_NUMBER = re.compile(r"[0-4]{9,}|\d{15,17}|\d{20,}")
_ID_OR_RATING = re.compile(r"(?![0-4]{13,17}$)\d{1,19}|\d{1,3}\.\d{1,20}")


def plain_cell(field: str) -> str:
    """The plainest spelling of a cell. A word stays as it is.

    >>> [plain_cell(field) for field in ("06", "6.0", "6E+00", "None", "--", "12", "Monday")]
    ['6', '6', '6', '.', '-', '12', 'Monday']
    """
    if len(field) <= 1:
        return field
    if field[0] in MARKS and field == field[0] * 2:
        return field[0]
    if _WHOLE_NUMBER.fullmatch(field):
        return f"{float(field):g}"
    return "." if field.lower() in _WORDS_FOR_NOTHING else field


def is_cell(field: str) -> bool:
    """Could this plain field be one cell? It could if it is empty, one character, or two digits."""
    return len(field) <= 1 or (len(field) == 2 and field.isdecimal())


def is_written(field: str) -> bool:
    """Is it a cell with something in it, be that a symbol or a mark?"""
    return field != "" and is_cell(field)


def may_be_a_puzzle(digits: str) -> bool:
    """Could this number be one? A 4×4 with one solution starts with at most 7 zeros, to be lost.

    >>> may_be_a_puzzle("200300101004"), may_be_a_puzzle("1418745600000")
    (True, False)
    """
    return _PUZZLE_AS_A_NUMBER.fullmatch(digits) is not None


def may_be_an_id(field: str) -> bool:
    """Beside a puzzle, a short number is an id or a rating, unless it looks much like a 4×4.

    >>> may_be_an_id("1710151200000000"), may_be_an_id("1.3333"), may_be_an_id("4000200300101004")
    (True, True, False)
    """
    return _ID_OR_RATING.fullmatch(field) is not None


def symbols_in(cells: Iterable[str]) -> set[str]:
    return {cell.upper() for cell in set(cells) - MARKS if is_written(cell)}


def number_of(symbol: str) -> int | None:
    """A number stands for itself, and letters count from A.

    >>> [number_of(symbol) for symbol in ("12", "c", ".")]
    [12, 3, None]
    """
    if symbol.isdecimal() and len(symbol) < 10:
        return int(symbol)
    if len(symbol) == 1 and symbol.upper() in LETTERS:
        return LETTERS.index(symbol.upper()) + 1
    return None


def counts_up(labels: Sequence[str]) -> bool:
    """Do four or more labels count up from 0, from 1 or from A?

    >>> counts_up("0123"), counts_up("ABCD"), counts_up("2345")
    (True, True, False)
    """
    if len(labels) < 4 or number_of(labels[0]) not in (0, 1):
        return False
    start = 0 if labels[0] == "0" else 1
    return all(number_of(label) == number for number, label in enumerate(labels, start))
