"""Names that count: cells, as ``c1`` to ``c16`` and ``r1c1`` to ``r4c4`` do, or rows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import isqrt

from fp_puzzles.reading.cells import MARKS, number_of
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Form, Row

ROW = "row|r"
"""The words that name a row."""

_NUMBER = re.compile(r"\d{1,9}")
_ROW_NAME = re.compile(rf"(?:.*[\W_])?(?:{ROW})[\W_]*(\d+|[a-y])\W*", re.IGNORECASE)
_COLUMN_FIRST = re.compile(r"(c|col|column|x)_?#_?(r|row|y)_?#", re.IGNORECASE)


def counted(names: Sequence[str]) -> list[list[int]]:
    """For each family of names that counts, where its members stand, in the order of counting.

    >>> counted(["id", "c2", "c1", "c3", "c4"])
    [[2, 1, 3, 4]]
    """
    families = defaultdict(list)
    for place, name in enumerate(names):
        family = _NUMBER.sub("#", name)
        numbers = [int(number) for number in _NUMBER.findall(name)]
        if _COLUMN_FIRST.fullmatch(family):
            numbers.reverse()
        families[family].append((tuple(numbers), place))

    found = []
    for members in map(sorted, families.values()):
        if _are_consecutive([numbers for numbers, _ in members]):
            found.append([place for _, place in members])
    return found


def is_a_header(groups: Sequence[str]) -> bool:
    """As ``c1 c2 c3 c4`` is. ``1... 2... 3... 4...`` counts too, but has no letters."""
    has_letters = any(char.isalpha() and char not in MARKS for char in "".join(groups[:1]))
    return has_letters and bool(counted(groups))


def _are_consecutive(numbers: list[tuple[int, ...]]) -> bool:
    """Do they count from 0 or from 1: singly, or as a row and a column?"""
    if len(numbers) < FEWEST_IN_A_ROW or numbers[0] not in [(0,), (1,), (0, 0), (1, 1)]:
        return False
    start, dimensions = numbers[0][0], len(numbers[0])
    length = len(numbers) if dimensions == 1 else isqrt(len(numbers))
    return numbers == list(product(range(start, start + length), repeat=dimensions))


def named_rows(number: int, fields: Sequence[str], families: list[list[int]]) -> list[Row]:
    """The cells under each family of names. A full grid beside a puzzle is its solution."""
    rows = [Row(number, Form.COLUMNS, [fields[place] for place in places]) for places in families]
    with_blanks = [row for row in rows if "" in row.cells or not MARKS.isdisjoint(row.cells)]
    return with_blanks or rows


def says_row(name: str) -> bool:
    return _ROW_NAME.fullmatch(name) is not None


def in_order(rows: list[Row]) -> list[Row]:
    """Rows with names could as well be columns, unless the names say "row" and count them."""
    names = [_ROW_NAME.fullmatch(row.name) for row in rows]
    are_only_notes = not any(names)
    if are_only_notes and not all(row.name for row in rows):
        return rows
    numbers = [number_of(name[1]) or 0 for name in names if name]
    if len(numbers) < len(rows):
        advice = "write a list of rows, or name them row1, row2 and so on"
        raise rows[0].refusal(f"these cells could go by row or by column; {advice}")
    if sorted(numbers) != list(range(min(numbers), min(numbers) + len(rows))):
        raise rows[0].refusal("the rows' numbers do not count up; a row is lost, or is there twice")
    return [row for _, row in sorted(zip(numbers, rows, strict=True), key=lambda pair: pair[0])]
