"""A row as a spreadsheet saves it: ``2,,,3,start here``."""

import csv

from fp_puzzles.reading.cells import is_cell, is_filled, plain_cell
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Form, Row
from fp_puzzles.reading.lines import fields, spaced


def read(number: int, text: str) -> Row | None:
    cells = split(text)
    if not is_a_row(cells):
        return None
    notes = [cell for cell in cells if not is_cell(cell)]
    is_all_in_one_field = len(notes) == 1 and not any(map(is_filled, cells))
    if is_all_in_one_field and (row := spaced.read(number, notes[0])):
        return row
    return Row(number, Form.SHEET, cells)


def split(text: str) -> list[str]:
    """The plain fields of a line, by whichever of tab, semicolon and comma it has most of."""
    delimiter = max("\t;,", key=text.count)
    if text.count(delimiter) < FEWEST_IN_A_ROW - 1:
        return []
    try:
        [found] = csv.reader([text], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:  # A field is longer than csv takes, so this is no sheet.
        return []
    return [plain_cell(field.strip()) for field in found]


def is_a_row(cells: list[str]) -> bool:
    """A row may have notes among its cells. One with a puzzle in a field is a dataset's line."""
    notes = [cell for cell in cells if not is_cell(cell)]
    if any(fields.runs_of_cells(note) for note in notes):
        return False
    is_a_title = len(notes) == 1 and len(cells) == FEWEST_IN_A_ROW  # Or a row with a typo.
    return len(cells) - len(notes) >= FEWEST_IN_A_ROW or is_a_title
