"""Rows and frames: cells with any spaces and bars between them, one row or one puzzle a line.

A line of frame marks alone is a rule. A field with two different letters side by side is a word,
as is a date or a time, unless the line spells a row of a large grid. The row is the longest
stretch between words. If it stands beside words, or is a short number, it may be only a title.
In a frame with spaces for blanks, the bars must line up, and a symbol's position gives its cell.

>>> [read(Line(1, text))[0].unwrap().cells for text in ("| 4 . | . 3 |", "Mon: 1.0 NaN 3.0 4.0")]
['4..3', ['1', '.', '3', '4']]
"""

import re
from itertools import groupby, pairwise
from math import isqrt

from fp_puzzles.grids.grid import USUAL_BOX, Box
from fp_puzzles.grids.reading.cells import DIGITS, LETTERS, NO_GIVEN, puzzle
from fp_puzzles.grids.reading.records import END, RULE, Line, Parsed, Record, Row, parsed
from fp_puzzles.sudoku.parse import is_cell, plain

WIDEST_ROW = 30  # 25 cells, with labels. Anything wider is a whole puzzle.
IN_FIELD = r"""[^][(){}\s,;:|!"'`=<>/\\&#]"""
WORD = re.compile(r"(?i)([^\W\d_x])(?!\1)[^\W\d_x]")
STAMP = (  # Digits that are no cells: a date, a time, a UUID, a long decimal fraction.
    r"(?:\d\d?[-.]\d\d?[-.](?:19|20)\d\d|(?:19|20)\d\d[-./]\d\d[-./]\d\d|\d\d?/\d\d?/(?:\d\d){1,2})"
    r"(?:[T ]\d\d?(?::\d\d[-+:.\dZ]*)?)?|\d\d?:\d\d(?::\d\d)?"
    r"|[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|(?![1-4.]{14,}\b)\d{1,6}\.\d{9,24}"
)
_LABEL = (  # A row's name, a bullet, a variable, a frame's note, a tag, a remark.
    r"^\s*+(?:(?i:row ?|r)\d\d?[:.)]? |[-*] (?=\S{3,}+\s*$)|(?:\w+ ){0,3}[a-z] ?=)"
    r"|(?<=\|) ++(?=[(A-Za-z]?[a-z]{0,9}?[q-wz]|[A-Z][a-z]{2})[^|]*+$|\[/?[a-z]{4}\]|/\* [^*]*+\*/"
)
_JOINT = r'(?<![^\s"])\++(?![^\s"])'  # Between boxes, or between strings in a program.
_NAME = r"(?i)(19\d|202)\d|[a-wyz]\d\d?|(\d\d?)x\2"  # 2024, c1, 9x9
_BANNER = r"([-*_]{2,}) (\d+) \1"  # --- 12 ---
_SHORT_TITLE = rf"[A-Za-z1-9]\S{{0,7}}|\.\.\.|{_BANNER}"


def read(line: Line) -> Parsed:
    return parsed([row_of(line)])


def row_of(line: Line) -> Row:
    text = re.sub(_LABEL, "", line.text)
    if (banner := re.fullmatch(_BANNER, text.strip())) and len(banner[1]) != len(banner[2]):
        return END  # The boxes of a row are of one width.
    marks = set(text) - set("|!/ \t,\"'>")
    is_blank_row = len(marks) < 2 and marks <= NO_GIVEN and (marks or "|" in text)
    if not is_blank_row and not any(map(str.isalnum, marks)):
        return END if marks & set("[](){}") else RULE
    bare = re.sub(rf"(?<![\w./-])(?:{STAMP})(?![\w./-])", "Stamp", text)
    fields = re.findall(IN_FIELD + "+", re.sub(_JOINT, "", bare) if marks & NO_GIVEN else bare)
    if doubtful := (cells := _cells(fields)) is None:
        parts = [_cells([*part]) or "" for word, part in groupby(fields, _is_word) if not word]
        longest = max(map(len, parts), default=0)
        cells = [cell for part in parts if len(part) == longest > 2 for cell in part]
        doubtful = longest < 14 or "".join(cells) in filter(str.isdigit, fields)
    if cells is None or (doubtful and (len(cells) < 3 or set(cells) <= set("-_*"))):
        return END
    is_prose = WORD.search(chars := "".join(cells[:99])) and re.search(r"(?i)([a-wyz]).*\1", chars)
    is_short = "|" not in text and (len(cells) < 3 or re.fullmatch(_SHORT_TITLE, text.strip()))
    doubtful = bool(doubtful or (is_prose and isinstance(cells, str)) or is_short)
    form = "a frame" if "|" in text else "rows" if len(cells) < 14 else "one line"
    found = Row(line.line, form, cells, text, doubtful and len(cells) <= WIDEST_ROW)
    dashes = RULE if len(cells) > WIDEST_ROW else found._replace(doubtful=True)
    return dashes if is_dashes(found) else found


def is_dashes(row: Row) -> bool:
    """A line of dashes may be a rule, or a row of blanks."""
    return bool(row.text) and set(row.cells) in ({"-"}, {"_"}, {"*"})


def are_symbols(text: str, side: int) -> bool:
    """Could these be cells of a grid that is large enough to have letters, all in one case?"""
    one_case = text.replace("x", "").isupper() or text.replace("X", "").islower()
    return side > 9 and one_case and DIGITS.union(LETTERS[:side]).issuperset(text.upper())


def _cells(fields: list[str]) -> str | list[str] | None:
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
    is_cells = plain(field) != field or (are_symbols(field, len(field)) and not field.isalpha())
    return bool(WORD.search(field) or re.fullmatch(_NAME, field)) and not is_cells


def has_spaces_for_blanks(rows: list[Row]) -> bool:
    """Is this a frame with no mark for a blank, whose rows are short of cells?"""
    if len(rows) < 2 or not all("|" in row.text for row in rows):
        return False
    cells, counts = [cell for row in rows for cell in row.cells], {len(row.cells) for row in rows}
    marked = any(cell in ".-_*?x" for cell in cells) or cells.count("0") > len(rows)
    return not marked and (len(counts) > 1 or counts.pop() < max(len(rows[:9]), 4))


def by_position(rows: list[Row], box: Box | None) -> list[Record]:
    """Each box is cut into equal cells that keep its symbols apart, of a usual width if it can."""
    spaces, error = boxes(rows), rows[0].fault(f"{len(rows)} rows do not make a puzzle")
    room = sum(space.stop - space.start - 1 for space in spaces)
    sides = sorted(USUAL_BOX, key=lambda s: (s == len(spaces) < 6, room != 2 * s, room > 3 * s, s))
    sides = [s for s in sides if spaces and len(rows) % s == 0 == s % len(spaces)]
    for side in (s for s in sides if not box or s == box[0] * box[1]):
        placed = [_placed(row, spaces, side) for row in rows]
        if not (stray := [r for r in placed if len(r.cells) != side or _bars(r) != _bars(rows[0])]):
            return [puzzle(placed[top : top + side], box) for top in range(0, len(rows), side)]
        error = stray[0].fault("spaces are blanks here, but this row is out of line")
    return [error]


def boxes(rows: list[Row]) -> list[slice]:
    """The stretches between bars, and those outside them if there is no outer frame."""
    bars = _bars(rows[0])
    if any(row.text[: bars[0]].strip() or row.text[bars[-1] + 1 :].strip() for row in rows):
        wide = next((b - a for a, b in pairwise(bars) if b > a + 1), bars[0] + 1)
        bars = [max(bars[0] - wide, -1), *bars, bars[-1] + wide]
    return [slice(a + 1, b) for a, b in pairwise(bars) if b > a + 1]


def _bars(row: Row) -> list[int]:
    return [bar.start() for bar in re.finditer(r"\|", row.text)]


def _placed(row: Row, spaces: list[slice], side: int) -> Row:
    """The row, cut into equal cells. It has none if that would lose a symbol."""
    cells, count = list[str](), side // len(spaces)
    for space in spaces:
        text, part = row.text.ljust(space.stop)[space], [""] * count
        for symbol in re.finditer(r"\d\d|\S" if len(text) >= 3 * count - 1 else r"\S", text):
            part[(symbol.end() - 1) * count // len(text)] = symbol[0]
        cells += part[: len(text)]
    return row._replace(cells=cells if "".join(cells) == re.sub(r"[\s|]", "", row.text) else ())
