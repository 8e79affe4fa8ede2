"""What only a whole table shows about its lines: that they are numbered, or are no titles."""

import re
from collections import Counter
from itertools import groupby

from fp_puzzles.grids.reading.cells import (
    DIGIT_CELLS,
    SHORTEST_ROW,
    SIDES,
    SMALL_CELLS,
    SMALLEST_SIDE,
    are_row_labels,
    counts_up,
    filled,
)
from fp_puzzles.grids.reading.forms import rows as text_rows
from fp_puzzles.grids.reading.items import Row, Table, Title, Written, sure_rows

_LABEL = r"\s*[(\[]?0?(?P<name>\d\d?|[A-Za-z])"
_ROW_NUMBERS = [
    re.compile(_LABEL + r"(?:\.?[)\]]:?|:|\.?\s)"),  # 1) or 1: or 1. or 1
    # A dot or a dash may be a blank. It is part of the labels only if the rows are else too long.
    re.compile(_LABEL + r"\."),
    re.compile(_LABEL + " - "),
]
_COMMENTED_OUT = re.compile(r"(#|//|%)\s*\S")  # The first field of a sheet's row.


def tidied(table: Table) -> Table:
    table = _out_of_one_column(table)
    for pattern in _ROW_NUMBERS:
        if bare := _without_row_numbers(table, pattern):
            table = bare
            break
    return _with_titles_as_rows(table)


def _out_of_one_column(table: Table) -> Table:
    """A sheet with no cell in it may keep each row in one field, as ``.6..4....,,,`` does."""
    rows = sure_rows(table)
    if any(filled(row.cells) for row in rows):
        return table
    reread = [text_rows.item_of(row.line, " ".join(row.cells)) for row in rows]
    return [item for item in reread if isinstance(item, Written)] or table


def _without_row_numbers(table: Table, pattern: re.Pattern[str]) -> Table | None:
    """``1. 4...``, ``2. 2..3`` and so on: labels that count up to the length of the rest."""
    labels: dict[int, re.Match[str]] = {}
    for place, line in enumerate(table):
        label = pattern.match(line.text)
        if label and not _is_a_header(line, table[place + 1 : place + 2]):
            labels[place] = label

    names = [label["name"] for label in labels.values()]
    if not are_row_labels(names):
        return None
    bare = {place: _without_label(table[place], label) for place, label in labels.items()}
    side = len(set(names))
    if side not in SIDES or all(len(row.cells) != side for row in bare.values()):
        return None
    return [bare.get(place, line) for place, line in enumerate(table)]


def _is_a_header(line: Written, below: Table) -> bool:
    """It counts up, and lacks the label that the next line has."""
    is_shorter = any(len(line.cells) < len(row.cells) for row in below)
    return is_shorter and counts_up(line.cells)


def _without_label(line: Written, label: re.Match[str]) -> Row:
    text = " " * label.end() + line.text[label.end() :]
    item = text_rows.item_of(line.line, text)
    return Row(line.line, line.form, item.cells if isinstance(item, Written) else "", text)


def _with_titles_as_rows(table: Table) -> Table:
    """Titles do not come in crowds. Those that do are rows, with remarks or with few blanks."""
    if not any(isinstance(line, Title) for line in table):
        return table
    lengths = Counter(len(line.text.strip()) for line in table)
    small_rows = [line for line in table[: SMALLEST_SIDE + 1] if _could_be_a_row_of_a_4x4(line)]
    is_a_4x4 = len(small_rows) >= SHORTEST_ROW and len(table) <= SMALLEST_SIDE + 1

    def is_a_row(line: Written) -> bool:
        if not isinstance(line, Title):
            return True
        if is_a_4x4 and line in small_rows:
            return True
        return _is_a_bare_number(line) and lengths[len(line.text.strip())] >= SHORTEST_ROW

    result: Table = []
    for _, group in groupby(table, lambda line: (len(line.cells), is_a_row(line))):
        alike = list(group)
        is_a_crowd = len(alike) >= SMALLEST_SIDE
        result += [_as_row(line) if is_a_crowd or is_a_row(line) else line for line in alike]
    return result


def _could_be_a_row_of_a_4x4(line: Written) -> bool:
    """As ``4321`` could. A sheet's row has no text, and is never taken so."""
    return bool(line.text) and len(line.cells) == SMALLEST_SIDE and set(line.cells) <= SMALL_CELLS


def _is_a_bare_number(line: Written) -> bool:
    """Digits and blanks, with no word beside them."""
    text = line.text.strip()
    return len(text) >= SHORTEST_ROW and DIGIT_CELLS.issuperset(text)


def _as_row(line: Written) -> Written:
    if not isinstance(line, Title) or _COMMENTED_OUT.fullmatch(line.cells[0]):
        return line
    return line.as_row()
