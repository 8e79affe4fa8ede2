"""Rows and frames: cells with any spaces and bars between them, one row or one puzzle a line.

A line of frame marks alone is a rule. A field with two different letters side by side is a word,
as is a date or a time, unless the line spells a row of a large grid. The row is the longest
stretch between words. If it stands beside words, or is a short number, it may be only a title.

>>> [read(Line(1, text))[0].unwrap().cells for text in ("| 4 . | . 3 |", "Mon: 1.0 NaN 3.0 4.0")]
['4..3', ['1', '.', '3', '4']]
"""

import re
from collections.abc import Sequence
from itertools import groupby
from math import isqrt

from fp_puzzles.grids.reading.cells import DIGITS, LETTERS, NO_GIVEN, WIDEST_ROW, is_cell, plain
from fp_puzzles.grids.reading.records import END, RULE, Line, Parsed, Row, parsed

IN_FIELD = r"""[^][(){}\s,;:|!"'`=<>/\\&#]"""
WORD = re.compile(r"(?i)([^\W\d_x])(?!\1)[^\W\d_x]")
STAMP = (  # Digits that are no cells: a date, a time, a UUID, a long decimal fraction.
    r"(?:\d\d?[-.]\d\d?[-.](?:19|20)\d\d|(?:19|20)\d\d[-./]\d\d[-./]\d\d|\d\d?/\d\d?/(?:\d\d){1,2})"
    r"(?:[T ]\d\d?(?::\d\d[-+:.\dZ]*)?)?|\d\d?:\d\d(?::\d\d)?"
    r"|[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|(?![1-4.]{16}\b)\d{1,6}\.\d{9,24}"
)
_LABEL = (  # A row's name, a list's bullet, a variable, or a note beside a frame.
    r"^\s*+(?:(?i:row ?|r)\d\d?[:.)]? |[-*] (?=\S{3,}+\s*$)|[a-z] ?=)"
    r"|(?<=\|) ++(?=[(A-Za-z]?[a-z]{0,9}?[q-wz]|[A-Z][a-z]{2})[^|]*+$"
)
_NAME = r"(?i)(19\d|202)\d|[a-wyz]\d\d?|(\d\d?)x\2"  # 2024, c1, 9x9
_SHORT_TITLE = r"[A-Za-z1-9]\S{0,7}|\.\.\.|([-*_]{2,}) \d+ \1"


def read(line: Line) -> Parsed:
    return parsed([row_of(line)])


def row_of(line: Line) -> Row:
    text = re.sub(_LABEL, "", line.text)
    marks = set(text) - set("|! \t,\"'>")
    is_blank_row = len(marks) < 2 and marks <= NO_GIVEN and (marks or "|" in text)
    if not is_blank_row and not any(map(str.isalnum, marks)):
        return END if marks & set("[](){}") else RULE
    bare = re.sub(rf"(?<![\w./-])(?:{STAMP})(?![\w./-])", "Stamp", text)
    fields = re.findall(IN_FIELD + "+", bare.replace(" + ", " ") if marks & NO_GIVEN else bare)
    if doubtful := (cells := _cells(fields)) is None:
        stretches = (_cells([*s]) for is_word, s in groupby(fields, _is_word) if not is_word)
        cells = max(filter(None, stretches), key=len, default="")
    if cells is None or (doubtful and (len(cells) < 3 or set(cells) <= set("-_*"))):
        return END
    if isinstance(cells, str) and WORD.search(cells) and re.search(r"([^\W\d_xX]).*\1", cells[:30]):
        doubtful = True  # A letter comes twice, as in prose.
    if "|" not in text and (len(cells) < 3 or re.fullmatch(_SHORT_TITLE, text.strip())):
        doubtful = True
    form = "a frame" if "|" in text else "rows" if len(cells) < 14 else "one line"
    found = Row(line.line, form, cells, text, doubtful and len(cells) <= WIDEST_ROW)
    return (
        (RULE if cells[WIDEST_ROW:] else found._replace(doubtful=True))
        if is_dashes(found)
        else found
    )


def is_dashes(row: Row) -> bool:
    """A line of dashes may be a rule, or a row of blanks."""
    return bool(row.text) and set(row.cells) in ({"-"}, {"_"}, {"*"})


def are_symbols(text: str, side: int) -> bool:
    """Could these be cells of a grid that is large enough to have letters, all in one case?"""
    one_case = text.replace("x", "").isupper() or text.replace("X", "").islower()
    return side > 9 and one_case and DIGITS.union(LETTERS[:side]).issuperset(text.upper())


def _cells(fields: list[str]) -> Sequence[str] | None:
    """The cells in these fields, unless there is a word among them."""
    lengths, chars = {*map(len, fields)} or {0}, "".join(fields)
    is_spelled = max(lengths) > 2 or "NA" in fields or all(field[1:] == "." for field in fields)
    if len(fields) > (3 if is_spelled else 8) and all(is_cell(plain(field)) for field in fields):
        return [*map(plain, fields)]  # As in ``10 . 12`` or ``4.0 NaN``; ``4. .3`` is four cells.
    if 7 < len(fields) < 10 and min(lengths) * 2 <= max(lengths) and re.fullmatch("[1-9]+", chars):
        return fields  # Pencil marks.
    side = len(chars) + 1 if len(chars) <= WIDEST_ROW else isqrt(len(chars) + 1)
    is_lettered = (min(lengths) == max(lengths) > 2 or ".." in chars) and are_symbols(chars, side)
    return chars if is_lettered or not any(map(_is_word, fields)) else None


def _is_word(field: str) -> bool:
    is_lettered = are_symbols(field, len(field)) and not field.isalpha()
    return (
        bool(WORD.search(field) or re.fullmatch(_NAME, field))
        and plain(field) == field
        and not is_lettered
    )
