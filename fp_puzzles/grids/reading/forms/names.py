"""What the names of columns, or the keys of an object, say about the cells under them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import isqrt

from fp_puzzles.grids.reading.cells import SIZES, SMALLEST_SIZE

_NUMBER = re.compile(r"\d{1,3}")
_HAS_THE_WORD_ROW = re.compile(r"(?<![a-z])row(?![a-z])|Row(?![a-z])|ROW")
_NUMBER_OR_LETTER = r"[\W_]*\d+|[\W_][A-Z]"
_NUMBERED_ROW = re.compile(rf"(?:.*[\W_])?(?:r|line)(?:{_NUMBER_OR_LETTER})", re.IGNORECASE)
_ENDS_IN_A_LETTER = re.compile(r"[A-Z]$|[\W_][a-z]$")
_SAYS_COLUMN = re.compile(r"col(?:umn)?s?[ _]?\d*", re.IGNORECASE)
_COLUMN_FIRST = re.compile(r"(?i).*(?:c|col|column|x)_?#.*#")


def cell_places(names: Sequence[str]) -> list[list[int]]:
    """For each puzzle that the names spell out, the places of its cells in order.

    Its names count from 0 or 1, as ``c0`` to ``c80`` do, or by row and column, as ``r1c1`` does.

    >>> cell_places(["id", *(f"c{n}" for n in range(16))]) == [list(range(1, 17))]
    True
    """
    if len(names) < SMALLEST_SIZE:
        return []
    families: dict[str, list[int]] = defaultdict(list)
    for place, name in enumerate(names):
        families[_NUMBER.sub("#", name)].append(place)

    puzzles = []
    for pattern, places in families.items():
        if len(places) in SIZES and not _COLUMN_FIRST.match(pattern):
            places.sort(key=lambda place: numbers_in(names[place]))
            if _count_cells([numbers_in(names[place]) for place in places]):
                puzzles.append(places)
    return puzzles


def _count_cells(numbers: list[tuple[int, ...]]) -> bool:
    """Do these sorted numbers name every cell once: by its place, or by its row and column?"""
    count, side = len(numbers), isqrt(len(numbers))
    for first in (0, 1):
        by_place = list(product(range(first, first + count)))
        by_row_and_column = list(product(range(first, first + side), repeat=2))
        if numbers in (by_place, by_row_and_column):
            return True
    return False


def numbers_in(name: str) -> tuple[int, ...]:
    """To sort by, since a program may have put ``row10`` before ``row2``."""
    return tuple(map(int, _NUMBER.findall(name)))


def order_of_row(name: str) -> tuple[tuple[int, ...], str]:
    """To sort by: its number or its letter. Rows that have neither stay as they were written."""
    letter = _ENDS_IN_A_LETTER.search(name)
    return numbers_in(name), letter[0] if letter else ""


def says_row(name: str) -> bool:
    """As ``row1`` and ``Row A`` do.

    >>> [says_row(name) for name in ("row1", "firstRow", "r_1", "col1", "row1col1", "arrow", "1")]
    [True, True, True, False, False, False, False]
    """
    if "col" in name.lower() or len(numbers_in(name)) > 1:  # It names a cell.
        return False
    return _HAS_THE_WORD_ROW.search(name) is not None or _NUMBERED_ROW.fullmatch(name) is not None


def have_lost_their_order(names: list[str]) -> bool:
    """A program that sorts ``row_one`` to ``row_four`` puts the last first."""
    have_labels = len(set(map(order_of_row, names))) == len(names)
    return not have_labels and names == sorted(names)


def says_column(name: str) -> bool:
    """As ``col1``, ``Column 2`` and ``columns`` do."""
    return _SAYS_COLUMN.fullmatch(name) is not None
