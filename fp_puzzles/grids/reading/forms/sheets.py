"""Sheets and tables: four or more fields on a line, parted by tabs, semicolons, commas or bars.

Two at least are cells or empty, and the others are words. Each keeps its column. A row whose
cells each follow a word, as in ``Level,3,,``, or that starts with a comment mark, may be a title.

>>> read(Line(1, '"Day # 1, easy";4.0;;;3'), Lines(""))[0].unwrap().cells
['Day # 1, easy', '4', '', '', '3']
"""

import csv
import re
from contextlib import suppress
from itertools import islice, pairwise

from fp_puzzles.grids.reading.decoding import Lines
from fp_puzzles.grids.reading.records import Line, Parsed, Row, parsed
from fp_puzzles.sudoku.parse import is_cell, plain

_OTHER_FORM = re.compile(  # A field that opens a list, closes one, or holds a list or a puzzle.
    r"[({[][\s|]*+(\S{0,5}|\w+[ (]\S+|Nothing)(?<![])}])$|^([^({[\s]{0,7}|\w+ \d+)[\s|]*+[])}]"
    r"|^[^({[]*+.(\D*+\d){16}|^([^\d.]*+.){36}"
)


def read(line: Line, rest: Lines) -> Parsed:
    for delimiter in (mark for mark in "\t;,|" if line.text.count(mark) > 1 + (mark == "|")):
        is_open = line.text.count('"') % 2 and re.search(f'{delimiter}"[^"]*$', line.text)
        ahead = list(islice(rest, 20 if is_open else 0))  # A quoted note may have line ends.
        end = next((n for n, (_, text) in enumerate(ahead, 1) if text.count('"') % 2), 0)
        fields = _fields(" ".join(text for _, text in [line, *ahead[:end]]), delimiter)
        cells = [plain(field.strip().strip("'").strip()) for field in fields]
        words = [cell for cell in cells if not is_cell(cell)]
        joins = sum(bool(re.fullmatch(r"[-\w.*?]\d?[ /;|]+[-\w.*?]\d?", w)) for w in words)
        is_other = any(map(_OTHER_FORM.search, words)) or (all(cells) and joins > 2)
        is_row = not is_other and len(cells) > (max(3, len(words) + 1) if words else 2)
        rest.put_back(ahead[end * is_row :])
        if is_row:
            befores = {is_cell(a) for a, b in pairwise(["", *cells]) if b and is_cell(b)}
            doubtful = befores == {False} or bool(re.match("(#|//|%).", cells[0]))
            return parsed([Row(line.line, "a sheet", cells, "", doubtful)])
    return []


def _fields(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":  # Bars between boxes, not cells, make a frame.
        fields = text.strip().removeprefix("|").removesuffix("|").split("|")
        are_boxes = len(fields) < 6 and any(f[3:] or f.strip()[1:] for f in fields[1:4])
        return [] if are_boxes or re.search(r"\|\||--|:-", text) else fields
    if '"' not in text:  # A remark after the last cell.
        text = re.sub(rf"({delimiter} ?[^ {delimiter}]{{0,2}}) ++(?:#|//|<-).*", r"\1", text)
    with suppress(csv.Error):  # A field past its limit is left to the other forms.
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace='"' in text))
    return []
