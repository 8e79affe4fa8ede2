"""How a cell is spelled. ``parse_board`` and the reader of files both go by this."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

BLANKS = ".-_*?xX"
NO_GIVEN = frozenset(["", "0", "00", *BLANKS])
"""Each plain way to write a blank."""

DASHES = "-_*"
"""Blanks that also draw lines."""

LONGEST_CELL = 2  # In characters, as 25 is.

ZERO_IS_UNCLEAR = "0 could be a blank or a digit; use one mark for blanks"

_WORDS_FOR_NOTHING = frozenset(["none", "null", "nil", "nan", "na", "n/a", "<na>", "-1", "nothing"])
_FLOAT = re.compile(r"\d\d?\.0*|\d(\.\d{1,30})?[eE]\+0?[01]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")

_BOX_DRAWING = map(chr, range(0x2500, 0x2580))
_TYPOGRAPHIC_DASHES = map(chr, [*range(0x2010, 0x2016), 0x2212])
_TYPOGRAPHIC_QUOTES = map(chr, range(0x2018, 0x2020))
_INVISIBLE = map(chr, [0x1A, 0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF])
_PLAINER = str.maketrans(
    dict.fromkeys(_BOX_DRAWING, "+")
    | dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|")
    | dict.fromkeys(_TYPOGRAPHIC_DASHES, "-")
    | dict.fromkeys(_TYPOGRAPHIC_QUOTES, "'")
    | dict.fromkeys("·•∙⋅□", ".")
    | dict.fromkeys(_INVISIBLE, "")
)


def plain_text(text: str) -> str:
    """The text without colour codes and typography.

    >>> plain_text("│ 4 · │ … │")
    '| 4 . | ... |'
    """
    has_control_codes = "\x1a" in text or "\x1b" in text
    if text.isascii() and not has_control_codes:
        return text
    text = _COLOUR_CODE.sub("", text).translate(_PLAINER)
    return unicodedata.normalize("NFKC", text).translate(_PLAINER)


def plain_cell(field: str) -> str:
    """The plainest spelling of a cell. A word stays as it is.

    >>> [plain_cell(field) for field in ("6.0", "6E+00", "None", "--", "12", "Monday")]
    ['6', '6', '.', '-', '12', 'Monday']
    """
    if len(field) <= 1:
        return field
    if field[0] in BLANKS and field == field[0] * 2:
        return field[0]
    if _FLOAT.fullmatch(field):
        return f"{float(field):g}"
    return "." if field.lower() in _WORDS_FOR_NOTHING else field


def is_cell(field: str) -> bool:
    """Could this plain field be one cell? It is if it is empty, one character, or two digits."""
    if len(field) <= 1:
        return True
    return len(field) == LONGEST_CELL and field.isdecimal()


def could_count_from_zero(cells: Sequence[str], side: int) -> bool:
    """``3...1..2..0.0..3`` has dots for blanks, and no 4. So its digits may be 0 to 3."""
    zeros = cells.count("0") + cells.count("00")
    if not 0 < zeros <= side:  # No digit is in a grid more often than that.
        return False
    has_another_blank = not set(BLANKS).isdisjoint(cells)
    return has_another_blank and str(side) not in cells
