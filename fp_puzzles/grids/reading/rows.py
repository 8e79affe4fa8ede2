"""Tell cells from prose, one line at a time."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import isqrt

from fp_puzzles.grids.grid import SYMBOLS
from fp_puzzles.grids.reading.records import Line, Row

BLANKS = ".-_*?xX"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
WIDEST_ROW = 30  # 25 cells, with labels. Anything wider is a whole puzzle.

_NOTHING = ("none", "null", "nil", "nan", "na", "n/a", "<na>")
_TOKEN = re.compile(r"""(?:[eE]\+|[^\s,;:|!"'`=<>/\\&+#])+""")
_FLOAT = re.compile(r"\d\d?\.0*|\d\.\d{1,30}[eE]\+0[01]")
_DATE = re.compile(r"(\d\d[-./]\d\d[-./]\d{4}|\d{4}[-./]\d\d[-./]\d\d)([T ,]+\d+:[-+:.\dZ]*)?")
_WORD = re.compile(r"[^\W\d_xX]{2}")
_SMALL = set("01234" + BLANKS)
_DIGITS = set("0123456789" + BLANKS)


def rows(line: Line) -> list[Row] | None:
    """The rows or whole puzzles on a line: none if it is part of a frame. Prose gives ``None``."""
    number, text = line
    if _DATE.fullmatch(text.strip()):
        return None
    if (fields := _fields(text)) is not None:
        return [Row(number, text, fields)]
    tokens = _TOKEN.findall(text)
    if not any(map(str.isalnum, text)) and _is_frame(text):
        return []
    if len(tokens) > 1 and (runs := _puzzles_among(tokens)):
        return [Row(number, run, run) for run in runs]
    cells = _cells(text)
    if cells is None and (labelled := re.match(r"([^:=]+)[:=](.*)", text)):
        # After a label only a whole puzzle counts, unless the label names a row.
        text, cells = labelled[2], _cells(labelled[2])
        if cells and len(cells) < 15 and not re.fullmatch(r"(?i)\s*row\s*\d+\s*", labelled[1]):
            return None
    return None if cells is None else [Row(number, text, cells)]


def is_cell(field: str) -> bool:
    """Could this be one cell: a symbol, a number, or a word for nothing?"""
    return len(field) < 2 or _cell(field) != field or (len(field) == 2 and field.isdecimal())


def counts_up(cells: Sequence[str]) -> bool:
    """Are these labels: 0 1 2 ..., 1 2 3 ... or A B C ..., once for each grid?"""
    labels = [cell for cell in cells if cell]
    distinct = list(dict.fromkeys(labels))
    if len(distinct) < 4 or labels != distinct * (len(labels) // len(distinct)):
        return False
    count = len(distinct)
    series = (range(count), range(1, count + 1), LETTERS[:count], SYMBOLS[:count])
    names = [label.upper() for label in distinct]
    return len(labels) >= 0.75 * len(cells) and any(names == [*map(str, one)] for one in series)


def _cell(field: str) -> str:
    """A cell's plainest spelling: ``6`` for ``6.0``, and ``.`` for ``..`` or ``None``."""
    if len(field) < 2:
        return field
    if field.lower() in _NOTHING:
        return "."
    if _FLOAT.fullmatch(field):
        return f"{float(field):g}"
    return field[0] if field[0] in BLANKS and field == field[0] * 2 else field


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
        # One odd field among several cells is a bad cell, unless it heads a row of labels.
        odd = [field for field in fields if not is_cell(field)]
        slip = len(odd) == 1 and len(odd[0]) < 9 and sum(map(bool, fields)) > 2 and len(fields) > 8
        if not odd or (slip and not counts_up(fields[1:])):
            cells = [_cell(field) for field in fields]
            return cells if _share(cells, len(cells)) > 2 / 3 else None
    return None


def _is_frame(text: str) -> bool:
    """A line with no symbol is a rule, unless it has just one kind of blank, or only bars."""
    marks = set(text) - set("|! \t,\"'>")
    return len(marks) > 1 or not marks <= set(BLANKS)


def _puzzles_among(tokens: list[str]) -> list[str]:
    """The long runs of cells on a line, less ids and ratings, and less solutions beside puzzles."""
    runs = [token for token in tokens if _is_run(token)]
    runs = [run for run in runs if not _is_solved(run)] or runs
    longest = max(map(len, runs), default=0)
    return [run for run in runs if len(run) > longest / 2]


def _is_solved(run: str) -> bool:
    """Does it fill a grid? In 0-F and the like, a full grid has as many zeros as rows."""
    side = isqrt(len(run))
    marks = BLANKS.replace("X", "") if side == 25 else BLANKS
    zeros = (0, side) if side > 9 else (0,)
    return side * side == len(run) and run.count("0") in zeros and set(run).isdisjoint(marks)


def _is_run(token: str) -> bool:
    """Is this a whole puzzle, or near enough that it must have been meant as one?"""
    if len(token) < 15 or not token.strip("-_*") or re.search(r"[A-Z][a-z]{2}|[eE]\+", token):
        return False
    if len(token) < 18:
        return sum(char in _SMALL for char in token) > 0.8 * len(token)
    return _share(token, isqrt(len(token))) > 0.85


def _cells(text: str) -> Sequence[str] | None:
    """The cells of a line that has nothing else but spacing and bars."""
    tokens = _TOKEN.findall(text)
    if not tokens:
        return "" if "|" in text else None
    largest = 25 if "|" in text else 0  # With spaces for blanks, a row may seem short.
    # "10 . 12 ..." has a cell in each token, and "4. .3" a cell in each character.
    floats = len(tokens) > 3 and all(t.lower() in _NOTHING or _FLOAT.fullmatch(t) for t in tokens)
    if floats or (len(tokens) > 8 and all(map(is_cell, tokens))):
        cells = [_cell(token) for token in tokens]
        return cells if _share(cells, largest or len(cells)) > 2 / 3 else None
    chars = "".join(tokens)
    has_words = any(map(_WORD.search, tokens))
    if len(chars) <= WIDEST_ROW and not has_words:
        return chars if _share(chars, largest or len(chars)) > 2 / 3 else None
    # Letters side by side are prose, unless they are laid out as cells or lost among digits.
    in_boxes = len({len(token) for token in tokens[len(tokens) > 2 :]}) == 1
    one_case = chars.replace("x", "").isupper() or chars.replace("X", "").islower()
    side = len(chars) if len(chars) <= WIDEST_ROW else isqrt(len(chars))
    if in_boxes and one_case and _share(chars, side) > 0.85:
        return chars
    return chars if len(chars) > WIDEST_ROW and _share(chars, 9) > 0.9 else None


def _share(cells: Sequence[str], side: int) -> float:
    """How many of the cells, from 0 to 1, could be in a grid of this side."""
    letters = LETTERS[: side if side > 9 else 0]
    allowed = _DIGITS.union(letters, letters.lower())
    return sum(len(cell) != 1 or cell in allowed for cell in cells) / len(cells)
