"""Rows and frames: cells with any spaces and bars between them, and perhaps words beside them.

>>> [item_of(1, text).cells for text in ("| 4 . | . 3 |", "Monday: 1.0 NaN 3.0 4.0")]
['4..3', ['1', '.', '3', '4']]
"""

import re
from math import isqrt

from fp_puzzles.grids.reading import tokens
from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    LONGEST_ROW,
    SHORTEST_PUZZLE,
    SHORTEST_ROW,
    SMALLEST_SIDE,
    USUAL_SIDE,
    Cells,
    repeats_a_symbol,
)
from fp_puzzles.grids.reading.items import Break, Dashes, Item, Rule, Title, whole_or_row
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.grids.reading.tokens import Fields
from fp_puzzles.sudoku.tokens import DASHES, LONGEST_CELL, NO_GIVEN, is_cell, plain_cell

_ROW_NAME = r"^\s*+(?i:row ?|r)\d\d?[:.)]? "  # Row 3:
_BULLET = r"^\s*+[-*] (?=\S{3,}+\s*$)"  # In YAML or Markdown.
_VARIABLE = r"^\s*+(?:\w+ ){0,3}[a-z] ?="  # char p =
_NUMBER_OF_A_TITLE = r"(?<=[A-Za-z]{2}) ?#? ?\d+(?=: )"  # The 3 of "Puzzle 3: 4... 2..3"
_WITH_A_LATE_LETTER = r"[(A-Za-z]?[a-z]{0,9}?[q-wz]"  # As "hard" has. A 16×16 stops at p.
_CAPITALISED = r"[A-Z][a-z]{2}"  # A row is all in one case.
_PLAINLY_A_WORD = f"{_WITH_A_LATE_LETTER}|{_CAPITALISED}"
_NOTE_AFTER_A_FRAME = rf"(?<=\|) ++(?={_PLAINLY_A_WORD})[^|]*+$"
_TAG = r"\[/?[a-z]{4}\]"  # A forum's [code].
_REMARK = r"/\* [^*]*+\*/"
_LABELS = re.compile(
    "|".join(
        [_ROW_NAME, _BULLET, _VARIABLE, _NUMBER_OF_A_TITLE, _NOTE_AFTER_A_FRAME, _TAG, _REMARK]
    )
)

_BANNER = re.compile(r"([-*_]{2,}) (\d+) \1")  # --- 12 ---
_SHORT_TITLE = re.compile(rf"{_BANNER.pattern}|[A-Za-z1-9]\S{{0,7}}|\.\.\.")  # 100, 3.1, v1.0
_JOINT = re.compile(r'(?<![^\s"])\++(?![^\s"])')  # A + between boxes, or between strings.
_STAMP = re.compile(rf"(?<![\w./-])(?:{tokens.STAMP})(?![\w./-])")
_EDGES = frozenset("|!/ \t,\"'>")


def read(line: Line, _rest: Lines) -> list[Item]:
    return [item_of(line.number, line.code)]


def item_of(number: int, text: str) -> Item:
    text = _LABELS.sub("", text)
    marks = set(text) - _EDGES
    if _is_a_banner(text):
        return Break()
    if not any(map(str.isalnum, marks)) and not _is_a_row_of_blanks(text, marks):
        return Rule() if marks.isdisjoint("[](){}") else Break()

    bare = _STAMP.sub("Stamp", text)
    if not marks.isdisjoint(NO_GIVEN):  # Otherwise + may be the blank, which is to be reported.
        bare = _JOINT.sub("", bare)
    fields = tokens.FIELD.findall(bare)
    cells = _cells(fields)
    if cells is None:
        return _beside_words(number, text, fields)
    if _are_dashes(cells):
        return Dashes(number, _form(text, cells), cells, text) if _fit_a_row(cells) else Rule()
    if _may_be_a_title(text, cells):
        return Title(number, _form(text, cells), cells, text)
    return whole_or_row(number, _form(text, cells), cells, text)


def _form(text: str, cells: Cells) -> str:
    if "|" in text:
        return "a frame"
    return "rows" if len(cells) < SHORTEST_PUZZLE else "one line"


def _is_a_banner(text: str) -> bool:
    """``-- 12 --`` could be a row in three boxes. ``--- 12 ---`` could not."""
    banner = _BANNER.fullmatch(text.strip())
    return banner is not None and len(banner[1]) != len(banner[2])


def _is_a_row_of_blanks(text: str, marks: set[str]) -> bool:
    """It has one kind of blank; or it has only spaces, in a frame."""
    if not marks:
        return "|" in text
    return len(marks) == 1 and marks <= NO_GIVEN


def _are_dashes(cells: Cells) -> bool:
    """All are one mark, of those that also draw lines."""
    marks = set(cells)
    return len(marks) == 1 and marks <= set(DASHES)


def _fit_a_row(cells: Cells) -> bool:
    """Any more must be a whole puzzle, or a rule."""
    return len(cells) <= LONGEST_ROW


def _may_be_a_title(text: str, cells: Cells) -> bool:
    """It is prose; or it is outside a frame, and is one short field or too few cells for a row."""
    if not _fit_a_row(cells):
        return False
    if _is_prose(cells):
        return True
    if "|" in text:
        return False
    return len(cells) < SHORTEST_ROW or _SHORT_TITLE.fullmatch(text.strip()) is not None


def _is_prose(cells: Cells) -> bool:
    """``P U Z Z L E`` is spaced like a row, but has a letter twice."""
    if not isinstance(cells, str) or not tokens.TWO_LETTERS.search(cells):
        return False
    return repeats_a_symbol([cell.lower() for cell in cells if cell.isalpha()])


def _beside_words(number: int, text: str, fields: Fields) -> Item:
    """The cells are the longest stretch between the words. If several tie, all of them count."""
    stretches = [_cells(stretch) or "" for stretch in tokens.stretches(fields)]
    longest = max(map(len, stretches), default=0)
    if longest < SHORTEST_ROW:
        return Break()
    cells: list[str] = []
    for stretch in stretches:
        if len(stretch) == longest:
            cells += stretch

    is_one_number = "".join(cells) in fields and "".join(cells).isdigit()
    if longest >= SHORTEST_PUZZLE and not is_one_number:
        return whole_or_row(number, _form(text, cells), cells, text)
    if set(cells) <= set(DASHES):
        return Break()
    if not _fit_a_row(cells):
        return whole_or_row(number, _form(text, cells), cells, text)
    return Title(number, _form(text, cells), cells, text)


def _cells(fields: Fields) -> Cells | None:
    """The cells in these fields, unless there is a word among them."""
    if _each_is_a_cell(fields):
        return [plain_cell(field) for field in fields]
    if _are_pencil_marks(fields):
        return fields
    if any(map(tokens.is_word, fields)) and not _are_lettered_cells(fields):
        return None
    return "".join(fields)


def _each_is_a_cell(fields: Fields) -> bool:
    """It is so in ``10 . 12 ...`` and in ``4.0 NaN ...``. But ``4. .3`` is four cells."""
    if len(fields) < SMALLEST_SIDE or not all(is_cell(plain_cell(field)) for field in fields):
        return False
    if len(fields) >= USUAL_SIDE:  # Too many to be boxes.
        return True
    are_floats = all(field[1:] == "." for field in fields)
    return are_floats or any(map(_is_spelled_out, fields))


def _is_spelled_out(field: str) -> bool:
    """As ``None`` and ``4.0`` are. Two characters could be two cells."""
    return len(field) > LONGEST_CELL or field == "NA"


def _are_pencil_marks(fields: Fields) -> bool:
    """A row of a 9×9, perhaps short of a cell, whose numbers are of very different lengths."""
    if len(fields) not in (USUAL_SIDE - 1, USUAL_SIDE):
        return False
    lengths = [len(field) for field in fields]
    return 2 * min(lengths) <= max(lengths) and re.fullmatch("[1-9]+", "".join(fields)) is not None


def _are_lettered_cells(fields: Fields) -> bool:
    """``AB.. .CD.`` are boxes of a large grid, since they are alike, or have blanks together."""
    chars = "".join(fields)
    shortest, longest = min(map(len, fields)), max(map(len, fields))
    are_boxes = shortest == longest > LONGEST_CELL
    if are_boxes and _is_a_row_past_the_largest(chars):
        return True
    side = len(chars) + 1 if _fit_a_row(chars) else isqrt(len(chars) + 1)  # It may lack a cell.
    return (are_boxes or ".." in chars) and tokens.are_symbols(chars, side)


def _is_a_row_past_the_largest(chars: str) -> bool:
    """It may use any letters. But no sentence is so long with none of them twice."""
    has_a_blank = "." in chars or "0" in chars
    return len(chars) > LARGEST_SIDE and has_a_blank and not repeats_a_symbol(chars)
