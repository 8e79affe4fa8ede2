"""A row of a sheet or a table: fields parted by tabs, semicolons, commas or bars.

Each field keeps its column, so an empty one is a blank or a margin.

>>> lines = Lines.of('"Day # 1, easy";4.0;;;3')
>>> [row] = read(next(lines), lines)
>>> row.cells
['Day # 1, easy', '4', '', '', '3']
"""

import csv
import re
from itertools import islice, pairwise

from fp_puzzles.grids.reading.cells import SHORTEST_ROW, SIX_BY_SIX, SMALLEST_SIDE
from fp_puzzles.grids.reading.items import Item, SheetRow, Title, Whole, is_whole_puzzle
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.sudoku.tokens import is_cell, plain_cell

FORM = "a sheet"

_LONGEST_NOTE = 20  # In lines. After that, a quote is taken never to close.
_MOST_BOXES = 5

_AFTER_A_LABEL = "|".join([r"[):\]] *", r"\.\s+", r"\s+(?:\| *)?(?=\d)"])  # 1) or 1. or 1 |
_BEFORE_A_LABEL = r" *(?:(?i:row|line|r) ?|[(\[])?0?"
_ROW_NUMBER = re.compile(rf"{_BEFORE_A_LABEL}(?P<number>\d\d?)(?:{_AFTER_A_LABEL})")
_TAG_BEFORE_A_BAR = re.compile(r"^\s*\[[a-z]+\](?=\|)")  # A forum's [code].
_STARTS_A_NOTE = r"[A-Za-z]{3}|[#(]|//|<-"
_NOTE_AFTER_THE_LAST_BAR = re.compile(rf"\|(?=[^|]*?(?:{_STARTS_A_NOTE}))[^|]*+$")
_COMMENT_MARK = re.compile("(#|//|%).")
_LONGEST_SPELLING = len("Nothing")  # Of a cell. What is longer is a note with a bracket in it.
_OPENS_A_LIST = re.compile(rf"[({{[][\s|]*+[^\s)}}\]]{{0,{_LONGEST_SPELLING}}}$")  # g = [4
_CLOSES_A_LIST = re.compile(rf"[^({{[\s]{{0,{_LONGEST_SPELLING}}}[\s|]*+[])}}]")  # 3]
_TWO_CELLS = re.compile(r"[-\w.*?]\d?[ /;|]+[-\w.*?]\d?")


def read(line: Line, rest: Lines) -> list[Item] | None:
    for delimiter in "\t;,|":
        if line.text.count(delimiter) < SHORTEST_ROW - 1:
            continue
        note = _rest_of_a_note(line, rest, delimiter)
        text = " ".join(each.text for each in [line, *note])
        cells = cells_of(_with_label_apart(text, delimiter), delimiter)
        if _is_a_row(cells) and not _is_a_comment(line, cells):
            return [_item(line.number, cells)]
        rest.put_back(note)
    return None


def cells_of(text: str, delimiter: str) -> list[str]:
    fields = _between_bars(text) if delimiter == "|" else _csv_fields(text, delimiter)
    return [plain_cell(field.strip().strip("'").strip()) for field in fields]


def _with_label_apart(text: str, delimiter: str) -> str:
    """In ``1. 4,0,0,3``, the number of the row gets a column of its own."""
    label = _ROW_NUMBER.match(text)
    if label is None or delimiter in label[0]:
        return text
    first_cell, _, _ = text[label.end() :].partition(delimiter)
    if not is_cell(first_cell):
        return text
    return label["number"] + delimiter + text[label.end() :]


def _rest_of_a_note(line: Line, rest: Lines, delimiter: str) -> list[Line]:
    """The other lines of a quoted field that has line ends in it."""
    if not _has_an_odd_quote(line) or not re.search(f'[{delimiter}]"[^"]*$', line.text):
        return []
    ahead = list(islice(rest, _LONGEST_NOTE))
    length = next((count for count, each in enumerate(ahead, 1) if _has_an_odd_quote(each)), 0)
    rest.put_back(ahead[length:])
    return ahead[:length]


def _has_an_odd_quote(line: Line) -> bool:
    """Then a quoted field starts or ends on it."""
    return line.text.count('"') % 2 == 1


def _csv_fields(text: str, delimiter: str) -> list[str]:
    has_quotes = '"' in text
    if not has_quotes:
        remark_after_a_cell = rf"({delimiter} ?[^ {delimiter}]{{0,2}}) ++(?:#|//|<-).*"
        text = re.sub(remark_after_a_cell, r"\1", text)
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=has_quotes))
    except csv.Error:  # A field is past its limit of length, so this is no sheet.
        return []


def _between_bars(text: str) -> list[str]:
    """Bars between boxes, and not between cells, make a frame. That has no fields."""
    text = _TAG_BEFORE_A_BAR.sub("", text)
    if text.lstrip().startswith("|"):
        text = _NOTE_AFTER_THE_LAST_BAR.sub("|", text)
    if re.search(r"\|\||--|:-", text):
        return []
    fields = text.strip().removeprefix("|").removesuffix("|").split("|")
    if len(fields) < SMALLEST_SIDE:
        return []
    are_boxes = len(fields) <= _MOST_BOXES and any(map(_is_wider_than_a_cell, fields[1:]))
    return [] if are_boxes else fields


def _is_wider_than_a_cell(field: str) -> bool:
    """A cell of a table has one character, with a space on each side."""
    return len(field) > len(" 4 ") or len(field.strip()) > 1


def _is_a_row(cells: list[str]) -> bool:
    """Two or more fields are cells, and the words hide no others."""
    words = [cell for cell in cells if not is_cell(cell)]
    if not words:
        return len(cells) >= SHORTEST_ROW
    if len(cells) < SMALLEST_SIDE or len(cells) - len(words) <= 1:
        return False
    return not any(map(_holds_cells, words)) and not _joins_rows(cells, words)


def _holds_cells(word: str) -> bool:
    """Is it an end of a list of cells, or a whole puzzle with spaces in it?"""
    if _OPENS_A_LIST.search(word) or _CLOSES_A_LIST.match(word):
        return True
    return len(re.findall(r"[\d.]", word)) >= SIX_BY_SIX


def _joins_rows(cells: list[str], words: list[str]) -> bool:
    """``4,0,0,0 2,0,0,3 0,0,1,0 1,0,0,4`` is a whole puzzle, whose rows are parted by spaces."""
    joints = [word for word in words if _TWO_CELLS.fullmatch(word)]
    return all(cells) and len(joints) >= SMALLEST_SIDE - 1


def _is_a_comment(line: Line, cells: list[str]) -> bool:
    """``# blanks are 0, ., - or _`` is one. In ``#N/A,4,,3``, the mark is part of a note."""
    starts_with_a_mark = not line.code.strip() and bool(cells[0])
    return starts_with_a_mark and not all(map(is_cell, cells[1:]))


def _item(number: int, cells: list[str]) -> Item:
    if is_whole_puzzle(cells):
        return Whole(number, FORM, cells)
    if _COMMENT_MARK.match(cells[0]) or _each_cell_follows_a_word(cells):
        return Title(number, FORM, cells)
    return SheetRow(number, FORM, cells)


def _each_cell_follows_a_word(cells: list[str]) -> bool:
    """As in ``Level,3,,``."""
    befores = [before for before, cell in pairwise(["", *cells]) if cell and is_cell(cell)]
    return bool(befores) and not any(map(is_cell, befores))
