"""What to say of rows that do not add up: nothing if they are titles, or else one error."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from fp_puzzles.reading import symbols
from fp_puzzles.reading.cells import MARKS, counts_up, is_written, may_be_a_puzzle
from fp_puzzles.reading.items import FEWEST_IN_A_LINE, FEWEST_IN_A_ROW, Form, Row
from fp_puzzles.reading.names import says_row
from fp_puzzles.reading.records import ReadError, Record
from fp_puzzles.reading.tables.widths import ragged
from fp_puzzles.sizes import Box

_YEAR_OR_DATE = re.compile(r"\d{4}|20\d\d[01]\d[0-3]\d")
_CUT_SHORT = re.compile(r"(?=.*\d)(?=.*\.\.)[\d.]{9,}")  # Such as 4...2..3..1.


class Failed(NamedTuple):
    rows: list[Row]
    error: ReadError


def unless_titles(failed: list[Failed], box: Box | None) -> Iterator[Record]:
    """The errors for tables that failed one after another."""
    tables = _without_titles(failed)
    rows = [row for table in tables for row in table.rows]
    if not rows:
        return
    if _are_separate_lines(tables, rows):
        yield from (symbols.from_line(row, box) for row in rows)
    elif len(tables) == 1:
        yield tables[0].error
    else:
        line, cause = _first_slip(tables, rows)
        yield ReadError(line, f"{cause}; lines {rows[0].line} to {rows[-1].line} are not read")


def _first_slip(tables: list[Failed], rows: list[Row]) -> ReadError:
    [(usual, _)] = Counter(row.form for row in rows).most_common(1)
    if usual is Form.UNEVEN:
        return tables[0].error
    if len({row.width for row in rows}) > 1:
        return ragged(rows).error
    for row in rows:
        if row.form is not usual:
            return row.refusal("this row is not spaced as the others are").error
    return tables[0].error


def _without_titles(failed: list[Failed]) -> list[Failed]:
    """Titles stand at either end. But three short numbers are a 4×4 that has a slip."""
    rows = [row for table in failed for row in table.rows]
    bare_numbers = [row for row in rows if row.is_a_number and not row.name]
    if sum(row.width <= FEWEST_IN_A_ROW for row in bare_numbers) >= 3:
        return failed
    tables = list(dropwhile(_is_titles, failed))
    while tables and _is_titles(tables[-1]):
        tables.pop()
    return tables


def _is_titles(table: Failed) -> bool:
    return len(table.rows) < FEWEST_IN_A_ROW and all(map(_may_be_a_title, table.rows))


def _may_be_a_title(row: Row) -> bool:
    """Such as ``2030``, ``Seed: 123456``, ``--- 12 ---``, ``v1.0``, or labels that count up."""
    written = [cell for cell in row.cells if is_written(cell)]
    has_no_cells = "." not in written and not any(map(str.isdecimal, written))
    if row.width < FEWEST_IN_A_ROW or has_no_cells or counts_up(written):
        return True
    if says_row(row.name):
        return False
    if row.is_a_number:
        digits = "".join(row.cells)
        is_an_id = any(map(str.isalpha, row.name)) and not may_be_a_puzzle(digits)
        return is_an_id or _YEAR_OR_DATE.fullmatch(digits) is not None
    if row.width >= FEWEST_IN_A_LINE or _CUT_SHORT.fullmatch("".join(row.cells)):
        return False
    has_other_signs = any(not cell.isdecimal() and cell not in MARKS for cell in written)
    return row.name != "" or has_other_signs or row.form is Form.UNEVEN


def _are_separate_lines(tables: list[Failed], rows: list[Row]) -> bool:
    """Lines that are much longer than they are many were each meant for a puzzle."""
    if len(rows) == 1:
        return rows[0].form is not Form.UNEVEN
    if any(row.form is not Form.TOUCHING for row in rows):
        return False
    longest = max(row.width for row in rows)
    is_part_of_a_grid = longest < FEWEST_IN_A_LINE and len(tables) < len(rows)
    return len(rows) < longest / 2 and not is_part_of_a_grid
