"""A row as a spreadsheet saves it: ``2,,,3,start here``."""

import csv
import re

from fp_puzzles.reading.cells import is_cell, is_written, plain_cell
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Form, Row
from fp_puzzles.reading.lines import fields, spaced
from fp_puzzles.reading.lines.comments import without_comment
from fp_puzzles.sizes import USUAL_BOX

_ONLY_CELLS = re.compile(r"[-\d._*?xX ]+")


def read(number: int, text: str) -> Row | None:
    cells = split(text)
    if not is_a_row(cells):
        return None
    return _in_one_field(number, cells) or Row(number, Form.SHEET, cells)


def split(text: str) -> list[str]:
    """The plain fields of a line, by whichever of tab, semicolon and comma it has most of.

    A comment ends with its field, since a note may hold a # and still have cells after it.
    """
    delimiter = max("\t;,", key=text.count)
    if text.count(delimiter) < 2:
        return []
    try:
        [found] = csv.reader([text], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:  # A field is longer than csv takes, so this is no sheet.
        return []
    if without_comment(text) != text:
        found = [field if len(field) == 1 else without_comment(field) for field in found]
    return [plain_cell(field.strip()) for field in found]


def is_a_row(cells: list[str]) -> bool:
    """A row may have notes among its cells. One with a puzzle in a field is a dataset's line."""
    notes = [cell for cell in cells if not is_cell(cell)]
    if any(fields.runs_of_cells(note) for note in notes):
        return False
    count = len(cells) - len(notes)
    is_one_short = count == FEWEST_IN_A_ROW - 1 and len(notes) <= 1  # By a slip, or for a title.
    is_one_word_repeated = len(notes) > 1 and len(set(notes)) == 1
    has_a_word_for_blanks = is_one_word_repeated and len(cells) in USUAL_BOX
    return count >= FEWEST_IN_A_ROW or is_one_short or has_a_word_for_blanks


def _in_one_field(number: int, cells: list[str]) -> Row | None:
    """A whole row may have been typed into one field, or be indented with tabs."""
    written = [cell for cell in cells if cell]
    if len(written) != 1 or is_written(written[0]) or not _ONLY_CELLS.fullmatch(written[0]):
        return None
    row = spaced.read(number, written[0])
    return row if row and row.width in USUAL_BOX else None
