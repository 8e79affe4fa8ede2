"""``marks.csv``. It may have been through a spreadsheet since we wrote it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path

from fp_puzzles.compare.folder.files import BadFolder, write
from fp_puzzles.compare.reports.data import COLUMNS, Row, csv_line
from fp_puzzles.decoding import decode

GRADEBOOK = "marks.csv"

_NEEDED = [column for column in COLUMNS if column not in ("name", "id")]  # Version 1 lacks those.
_SEPARATOR = re.compile(r'.*?\bsubmission"?([,;\t])')
_NUMBER = re.compile(r"0*(?P<whole>\d+)(?:[.,](?P<fraction>\d*?)0*)?")


def read_rows(path: Path) -> list[Row]:
    """Each row, with any columns that the teacher has added."""
    if not path.exists():
        return []
    content = path.read_bytes()
    text = decode(content)
    _refuse_a_code_page(path, content, text)
    separator = _SEPARATOR.match(text)
    if separator is None:
        raise BadFolder(f"{path} is no gradebook: its first line names no column submission")
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator[1])
    try:
        header, *lines = reader
    except csv.Error as error:
        raise BadFolder(f"{path}, line {reader.line_num}: {error}") from error
    if lacking := [column for column in _NEEDED if column not in header]:
        raise BadFolder(f"{path} has no column {lacking[0]}")

    rows = []
    for number, cells in enumerate(lines, 2):
        named = [
            (column, cell) for column, cell in zip_longest(header, cells, fillvalue="") if cell
        ]
        row = dict(named)
        if "" in row or len(row) < len(named):  # To write the row again would lose a cell.
            raise BadFolder(f"{path}, row {number}: give each column a name of its own")
        if any(cell.strip() for cell in cells):
            rows.append(dict.fromkeys([*COLUMNS, *filter(None, header)], "") | row)
    return rows


def _refuse_a_code_page(path: Path, content: bytes, text: str) -> None:
    """In a spreadsheet's plain CSV, a byte may be é or й. A guess could garble a note."""
    is_one_byte_each = len(text) == len(content)
    if is_one_byte_each and any(char.isalpha() and not char.isascii() for char in text):
        raise BadFolder(f"{path} does not say which alphabet it uses: save it again as CSV UTF-8")


def write_rows(path: Path, rows: Sequence[Row]) -> None:
    columns = list(dict.fromkeys([*COLUMNS, *(column for row in rows for column in row)]))
    lines = [csv_line(row.get(column, "") for column in columns) for row in rows]
    write(path, "\n".join([csv_line(columns), *lines, ""]))


def plain(cell: str) -> str:
    """A cell, less what a spreadsheet may change by itself.

    >>> [plain(cell) for cell in ["007", "21.0", "4,50", "'=bob", "s007"]]
    ['7', '21', '4.5', '=bob', 's007']
    """
    cell = cell.strip().removeprefix("'")
    if number := _NUMBER.fullmatch(cell):
        return f"{number['whole']}.{number['fraction'] or ''}".removesuffix(".")
    return cell
