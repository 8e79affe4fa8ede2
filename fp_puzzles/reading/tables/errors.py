"""What to say of rows that do not add up: nothing if they are titles, or else one error."""

from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from fp_puzzles.reading import symbols
from fp_puzzles.reading.cells import counts_up, is_filled
from fp_puzzles.reading.items import FEWEST_IN_A_LINE, FEWEST_IN_A_ROW, Form, Row
from fp_puzzles.reading.records import ReadError, Record
from fp_puzzles.reading.tables.squares import ragged, says_row
from fp_puzzles.sizes import Box


class Failed(NamedTuple):
    rows: list[Row]
    error: ReadError


def explained(failed: list[Failed], box: Box | None) -> Iterator[Record]:
    tables = list(dropwhile(_is_titles, failed))
    while tables and _is_titles(tables[-1]):
        tables.pop()
    rows = [row for table in tables for row in table.rows]
    if not rows:
        return
    if _are_separate_lines(rows):
        yield from (_alone(row, box) for row in rows)
    elif len(tables) == 1:
        yield tables[0].error
    elif len({row.width for row in rows}) > 1 and rows[0].form is not Form.UNEVEN:
        yield ragged(rows).error
    elif len({row.form for row in rows}) > 1:
        [(usual, _)] = Counter(row.form for row in rows).most_common(1)
        odd = next(row for row in rows if row.form is not usual)
        yield odd.refusal("this row is not spaced as the others are").error
    else:
        first = tables[0].error
        yield ReadError(first.line, f"{first.cause}; nothing is read up to line {rows[-1].line}")


def _is_titles(table: Failed) -> bool:
    return len(table.rows) < FEWEST_IN_A_ROW and all(map(_may_be_a_title, table.rows))


def _may_be_a_title(row: Row) -> bool:
    """Such as ``2030``, ``Seed: 123456``, ``--- 12 ---``, ``v1.0``, or labels that count up."""
    filled = [cell for cell in row.cells if is_filled(cell)]
    if counts_up(filled) or not any(map(str.isdecimal, filled)) and "." not in filled:
        return True
    if row.width >= FEWEST_IN_A_LINE:
        return False
    if row.is_a_number:
        looks_like_a_4x4 = row.width >= 9 and max(row.cells) <= "4"
        is_named = row.name != "" and not says_row(row.name)
        return row.width == FEWEST_IN_A_ROW or (is_named and not looks_like_a_4x4)
    has_words = row.name != "" and not says_row(row.name)
    has_letters = any(cell.isalpha() and cell not in "xX" for cell in row.cells)
    return has_words or has_letters or row.form is Form.UNEVEN


def _are_separate_lines(rows: list[Row]) -> bool:
    """Lines much longer than they are many were each meant for a puzzle."""
    if len(rows) == 1:
        return rows[0].form is not Form.UNEVEN
    shortest = min(row.width for row in rows)
    are_touching = all(row.form is Form.TOUCHING for row in rows)
    return are_touching and shortest >= FEWEST_IN_A_LINE and len(rows) < shortest / 2


def _alone(row: Row, box: Box | None) -> Record:
    return symbols.from_line(row, box)
