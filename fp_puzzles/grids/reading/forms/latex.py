r"""A row of LaTeX's ``sudoku`` environment. It ends in ``|.``, and that dot is no cell.

>>> lines = Lines.of(r"\begin{sudoku}|4| ||3|. % the top row")
>>> [row] = read(next(lines), lines)
>>> row.cells
['4', '', '', '3']
"""

import re

from fp_puzzles.grids.reading.items import Item, SheetRow
from fp_puzzles.grids.reading.lines import Line, Lines

_BEGIN, _END = r"(?:\\begin\{[\w-]+\})?", r"(?:\\end\{[\w-]+\})?"
_ROW = r"\|((?: *+\w{0,2} *+\|){3,}+)\."
_LINE = re.compile(rf"\s*+{_BEGIN}\s*+(?:{_ROW}\s*+)++{_END}\s*+(?:%.*)?")


def read(line: Line, _rest: Lines) -> list[Item] | None:
    if "|." not in line.code or not _LINE.fullmatch(line.code):
        return None
    return [_row(line.number, text) for text in re.findall(_ROW, line.code)]


def _row(number: int, text: str) -> SheetRow:
    *fields, _after_the_last_bar = text.split("|")
    return SheetRow(number, "LaTeX", [field.strip() for field in fields])
