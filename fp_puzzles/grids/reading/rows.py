"""Tell cells from prose, one line at a time."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import isqrt

from fp_puzzles.grids.reading.cells import (
    BLANKS,
    DIGITS,
    counts_up,
    givens,
    is_cell,
    is_header,
    plain,
    share,
)
from fp_puzzles.grids.reading.records import Line, Row
from fp_puzzles.grids.reading.runs import DECIMAL, could_be_small, puzzles_among

WIDEST_ROW = 30  # 25 cells, with labels. Anything wider is a whole puzzle.

_TOKEN = re.compile(r"""(?:[eE]\+|[^\s,;:|!"'`=<>/\\&+#])+""")
_WORD = re.compile(r"[^\W\d_xX]{2}")
# Digits that are no cells. Patterns for this rarer work are compiled when first used.
_DATE = r"(?<![\w./-])(\d\d([-.])\d\d\2\d{4}|\d{4}[-./]\d\d[-./]\d\d|\d\d?/\d\d?/\d\d(\d\d)?)"
_UUID = r"(?<![\w.-])(?i:[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})"
_STAMP = rf"(?:{_DATE}([T ]\d\d?:\d\d[-+:.\dZ]*)?|{_UUID})(?![\w./-])"
_ROW_NAME = r"(?i)^\s*(row ?|r)\d\d?[:.)]? "
# 2024, 10:30, 9x9, or a header such as c1 c2 c3 c4.
_TITLE = r"(19\d|202)\d|\d\d?:\d\d(:\d\d)?|(\d\d?)x\3|\W*([A-Za-z])\d\d?(\W+\4\d\d?){3,}\W*"


def rows(line: Line) -> list[Row] | None:
    """The rows or whole puzzles on a line: none if it is part of a frame. Prose gives ``None``."""
    number, text = line.line, re.sub(_ROW_NAME, "", re.sub(_STAMP, "Stamp", line.text))
    if (fields := _fields(text)) is not None:
        return (
            None if len(fields) > WIDEST_ROW and is_header(fields) else [Row(number, text, fields)]
        )
    if not any(map(str.isalnum, text)) and _is_frame(text):
        return []
    tokens = _TOKEN.findall(text)
    if len(tokens) > 1 and (runs := puzzles_among(tokens)):
        return [Row(number, run, run) for run in runs]
    if re.fullmatch(_TITLE, text.strip()):
        return None
    if (cells := _cells(text)) is not None:
        return [Row(number, text, cells)]
    return _beside_words(Line(number, text))


def _fields(text: str) -> list[str] | None:
    """The cells of a spreadsheet's row, or of a table with a bar after each cell."""
    for delimiter in "\t;,|":
        if text.count(delimiter) < 3:
            continue
        fields = text.split(delimiter)
        if delimiter == "|":
            fields = [field for field in text.strip().split("|") if field]
            if len(fields) < 4 or "||" in text or (len(fields) < 6 and max(map(len, fields)) > 3):
                continue  # These bars are between boxes.
        fields = [field.strip().strip("\"'").strip() for field in fields]
        if all(map(is_cell, fields)) or _has_slips(fields):
            cells = [plain(field) for field in fields]
            return cells if share(cells, len(cells)) > 2 / 3 else None
    return None


def _has_slips(fields: list[str]) -> bool:
    """Are the odd fields bad cells in a row, and not a title or the corner of a header?"""
    odd, filled = [field for field in fields if not is_cell(field)], sum(map(bool, fields))
    if max(map(len, odd)) > 8 or len(fields) > WIDEST_ROW or counts_up(fields[1:]):
        return False
    if any(map(_WORD.search, odd)):
        return len(odd) == 1 and odd[0] in fields[1:-1] and filled > 2 and len(fields) > 8
    return filled > 1 and (len(odd) == 1 or "" in fields[1:-1])


def _is_frame(text: str) -> bool:
    """A line with no symbol is a rule, unless it has just one kind of blank, or only bars."""
    marks = set(text) - set("|! \t,\"'>")
    return len(marks) > 1 or not marks <= set(BLANKS)


def _cells(text: str) -> Sequence[str] | None:
    """The cells of a line that has nothing else but spacing and bars."""
    tokens = _TOKEN.findall(text)
    if not tokens:
        return "" if "|" in text else None
    framed_side = 25 if "|" in text else 0  # With spaces for blanks, a row may seem short.
    if _one_cell_each(tokens):
        cells = [plain(token) for token in tokens]
        return cells if share(cells, framed_side or len(cells)) > 2 / 3 else None
    chars = "".join(tokens)
    is_row = len(chars) <= WIDEST_ROW
    if is_row and not any(map(_WORD.search, tokens)):
        return chars if share(chars, framed_side or len(chars)) > 2 / 3 or _nearly(chars) else None
    # Letters side by side are prose, unless they are laid out as cells or lost among digits.
    in_boxes = len({len(token) for token in tokens[len(tokens) > 2 :]}) == 1
    one_case = chars.replace("x", "").isupper() or chars.replace("X", "").islower()
    if in_boxes and one_case and share(chars, len(chars) if is_row else isqrt(len(chars))) > 0.85:
        return chars
    if not (is_row or any(map(_is_label, tokens))) and share(chars, 9) > 0.9:
        return chars
    return chars if _nearly(chars) else None


def _one_cell_each(tokens: list[str]) -> bool:
    """``10 . 12 ...`` and ``4.0 NaN ...`` have a cell in each token; ``4. .3`` has two."""
    spelled_out = any(len(t) > 2 or t == "NA" for t in tokens) or all(t[1:] == "." for t in tokens)
    return len(tokens) > (3 if spelled_out else 8) and all(map(is_cell, tokens))


def _nearly(chars: str) -> bool:
    """Would these be cells, but for a strange blank or alphabet? Then they deserve an error."""
    strange = [char for char in chars if char not in DIGITS]
    strange_blank = len(set(strange)) == 1 and 3 <= len(strange) < len(chars)
    return (len(chars) >= 9 and strange_blank) or (len(chars) == 81 and len(set(chars)) == 10)


def _is_label(token: str) -> bool:
    """A word, or a long number with a point, such as a rating or a time."""
    return not is_cell(token) and bool(_WORD.search(token) or re.fullmatch(DECIMAL, token))


def _beside_words(line: Line) -> list[Row] | None:
    """The longest stretch between words and labels, if it is a puzzle or could be a row."""
    marked = _TOKEN.sub(lambda token: ":" if _is_label(token[0]) else token[0], line.text)
    text = max(re.split("[,;]?[:=][,;]?", marked), key=len)
    cells = _fields(text) or _cells(text) or ""
    if len(cells) > WIDEST_ROW or (
        could_be_small("".join(cells)) and len(givens(cells)) < len(cells)
    ):
        return [Row(line.line, text, cells)]
    symbols = givens(cells[1:])  # The first may be a label.
    fewest = 4 if "," in text else 9
    is_row = len(cells) >= fewest and len(set(symbols)) == len(symbols) and all(cells)
    return [Row(line.line, text, cells, doubtful=True)] if is_row else None
