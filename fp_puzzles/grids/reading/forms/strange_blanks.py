"""A grid whose blanks are marks that start a comment, or part fields: ``5 # # 3 # # # # 9``.

Its marks are kept as cells, so that the grid gets an error, and is not passed over.
"""

import re

from fp_puzzles.grids.reading.cells import SIDES, SIZES, repeats_a_symbol
from fp_puzzles.grids.reading.items import Item, Title, Whole
from fp_puzzles.grids.reading.lines import Line, Lines

_MARK = re.compile("[#%=&]")
_SYMBOLS_AND_MARKS = re.compile(r"[1-9A-Y#%=&\s|,;]+")
_HEADING = re.compile(r"#+ \d+")  # In Markdown.
_FIELD = re.compile(r"[^\s|,;]+")


def read(line: Line, _rest: Lines) -> list[Item] | None:
    if not _SYMBOLS_AND_MARKS.fullmatch(line.text) or _HEADING.fullmatch(line.text):
        return None
    fields = _FIELD.findall(line.text)
    cells = "".join(fields)
    marks = set(_MARK.findall(cells[1:]))  # One at the start alone makes a comment.
    if len(marks) != 1 or len(set(map(len, fields))) != 1:
        return None
    symbols = _MARK.sub("", cells)
    if not re.search("[1-9]", symbols):
        return None

    if len(cells) in SIZES and repeats_a_symbol(symbols):
        return [Whole(line.number, "one line", cells)]
    if len(cells) not in SIDES or repeats_a_symbol(symbols):
        return None
    # By itself, "== 12 ==" is a title. Among others like it, it is a row.
    return [Title(line.number, "rows", cells)]
