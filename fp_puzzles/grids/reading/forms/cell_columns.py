"""A dataset with one column for each cell, under a header that numbers them.

::

    id,c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15,rating
    17,4,0,0,0,2,0,0,3,0,0,1,0,1,0,0,4,0.5
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from math import isqrt

from fp_puzzles.grids.reading.cells import SLIP, SMALLEST_SIZE, repeats_a_symbol, symbols_in
from fp_puzzles.grids.reading.forms import sheets
from fp_puzzles.grids.reading.forms.names import cell_places
from fp_puzzles.grids.reading.items import Break, Item, Row, Table, Whole
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.grids.reading.records import fault
from fp_puzzles.grids.reading.tables import has_large_symbols

_FORM = "a column for each cell"


def read(header: Line, rest: Lines) -> Iterator[Item] | None:
    for delimiter in ",;\t":
        if delimiter not in header.text or not _has_enough_names(header.text.split(delimiter)):
            continue
        names = sheets.cells_of(header.text, delimiter)
        puzzles = _places_under(names)
        if not puzzles:
            continue
        rows = _next_rows(puzzles[0], rest, delimiter)
        if not _are_rows_of_one_grid(rows, width=len(puzzles[0])):
            kind = Row if _could_be_a_sparse_16x16(rows) else Whole
            return _items(rest, delimiter, len(names), puzzles, kind)
    return None


def _has_enough_names(fields: Sequence[str]) -> bool:
    """A header has a different one for each cell."""
    return len(set(fields)) >= SMALLEST_SIZE


def _places_under(names: Sequence[str]) -> list[list[int]]:
    """Bare numbers that are out of order are a full row, and no header."""
    if not _has_enough_names(names):
        return []
    puzzles = cell_places(names)
    return [each for each in puzzles if each == sorted(each) or not names[each[0]].isdecimal()]


def _next_rows(places: Sequence[int], rest: Lines, delimiter: str) -> Table:
    ahead = list(islice(rest, SMALLEST_SIZE))
    rest.put_back(ahead)
    table = [sheets.cells_of(line.text, delimiter) for line in ahead]
    below = takewhile(lambda fields: len(fields) > max(places), table)
    return [Row(0, _FORM, [fields[x] for x in places]) for fields in below]


def _are_rows_of_one_grid(rows: Table, width: int) -> bool:
    """Sixteen numbers may also be the header of a 16×16, or its last row. Its symbols show that."""
    if width == SMALLEST_SIZE:
        return not rows or has_large_symbols(rows)
    used = symbols_in(row.cells for row in rows)
    return len(used) > isqrt(width) + SLIP


def _could_be_a_sparse_16x16(rows: Table) -> bool:
    """If so they are given as rows, and ``placing`` asks the user which is meant."""
    is_square = len(rows) == SMALLEST_SIZE and len(rows[0].cells) == SMALLEST_SIZE
    return is_square and not any(repeats_a_symbol(row.cells) for row in rows)


def _items(
    rest: Lines, delimiter: str, width: int, puzzles: list[list[int]], kind: type[Whole | Row]
) -> Iterator[Item]:
    yield Break()
    for line in rest:
        fields = sheets.cells_of(line.text, delimiter)
        if abs(len(fields) - width) > SLIP or _places_under(fields):
            rest.put_back([line])
            break
        if len(fields) != width:
            cause = f"{len(fields)} fields, where the header has {width}"
            yield fault(line.number, _FORM, cause)
        elif any(fields):
            for places in puzzles:
                yield kind(line.number, _FORM, [fields[x] for x in places])
    yield Break()
