"""A grid whose blanks are marks that start a comment, or part fields: ``5 # # 3 # # # # 9``.

Its marks are kept as cells, so that the grid gets an error, and is not passed over.
"""

import re

from fp_puzzles.grids.reading.cells import SIDES, SIZES, USUAL_SIDE, Cells, repeats_a_symbol
from fp_puzzles.grids.reading.items import Item, Title, Whole
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.sudoku.tokens import is_cell

_MARK = re.compile("[#%=&]")
_OPENS, _CLOSES = r"[\s[]*+", r"[\s\],]*+"  # The row may be a list.
_SYMBOL_MARK_OR_GAP = r"[12]0|[1-9A-Y#%=&\s|,;]"  # A 0 by itself would be the row's blank.
_SYMBOLS_AND_MARKS = re.compile(f"{_OPENS}(?:{_SYMBOL_MARK_OR_GAP})++{_CLOSES}")
_HEADING = re.compile(r"#+ \d+")  # In Markdown.
_FIELD = re.compile(r"[^\s|,;[\]]+")


def read(line: Line, _rest: Lines) -> list[Item] | None:
    if not _MARK.search(line.text):
        return None
    if not _SYMBOLS_AND_MARKS.fullmatch(line.text) or _HEADING.fullmatch(line.text):
        return None
    marks = set(_MARK.findall(line.text.lstrip()[1:]))  # One at the start alone makes a comment.
    if len(marks) != 1:
        return None
    cells = _cells(_FIELD.findall(line.text))
    symbols = [cell for cell in cells if cell not in marks]
    if not any(map(str.isdigit, symbols)):
        return None

    if len(cells) in SIZES and repeats_a_symbol(symbols):
        return [Whole(line.number, "one line", cells)]
    if len(cells) not in SIDES or repeats_a_symbol(symbols):
        return None
    # By itself, "== 12 ==" is a title. Among others like it, it is a row.
    return [Title(line.number, "rows", cells)]


def _cells(fields: list[str]) -> Cells:
    """Each field is a cell, or the fields are boxes of one width."""
    if len(fields) > USUAL_SIDE and all(map(is_cell, fields)):
        return fields
    return "".join(fields) if len(set(map(len, fields))) == 1 else ""
