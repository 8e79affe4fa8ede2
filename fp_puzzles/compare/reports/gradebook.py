"""Read back a gradebook, to go on with it. It may have been through a spreadsheet since."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path

from fp_puzzles.compare.reports.data import COLUMNS, Row
from fp_puzzles.compare.reports.report import rounded
from fp_puzzles.compare.scheme import MARKS
from fp_puzzles.decoding import decode

_NEEDED = [column for column in COLUMNS if column not in ("name", "id")]  # Version 1 lacks those.
_SEPARATOR = re.compile(r'"?submission"?([,;\t])')
_ITEM_IN_FEEDBACK = re.compile(rf"^  ({'|'.join(MARKS)}) +[\d.]+/([\d.]+) ", re.MULTILINE)


class BadFolder(Exception):
    """An ``--out`` folder that cannot be written, or gone on with. The text names the file."""


def read_rows(path: Path) -> list[Row]:
    """Each row, with any columns that the teacher has added."""
    text = decode(path.read_bytes())
    separator = _SEPARATOR.match(text)
    if separator is None:
        raise BadFolder(f"{path} is no gradebook: it does not begin with the column submission")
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
            rows.append(dict.fromkeys(filter(None, header), "") | row)
    return rows


def require_same_items(path: Path, row: Row, weights: Mapping[str, float]) -> None:
    """Of a row that has a mark."""
    items = [item for item in MARKS if row[item]]
    if set(items) != set(weights):
        listed = ", ".join(items) or "none"
        raise BadFolder(
            f"{path} has marks for other items: {row['submission']} has {listed}."
            " Give the same --only as before, or another --out"
        )
    maximum = str(rounded(sum(weights.values())))
    written = row["maximum"].replace(",", ".")  # A spreadsheet may write 4,5, and pandas 21.0.
    if written not in (maximum, f"{maximum}.0"):
        raise BadFolder(
            f"{path} has other weights: it is out of {row['maximum']}, and this run is out of "
            f"{maximum}. Give the same --weight as before, or another --out"
        )


def require_same_weights(feedback: Path, weights: Mapping[str, float]) -> None:
    """The gradebook has only their sum. A student's feedback has each one."""
    found = dict(_ITEM_IN_FEEDBACK.findall(decode(feedback.read_bytes())))
    for item, weight in weights.items():
        if found.get(item) != str(rounded(weight)):
            raise BadFolder(
                f"{feedback} has other weights: {item} is worth {found.get(item, 'nothing')} "
                f"there, and {rounded(weight)} in this run. Give the same --weight, or a new --out"
            )
