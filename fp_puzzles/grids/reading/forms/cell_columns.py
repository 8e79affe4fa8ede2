"""A dataset with one column for each cell, under a header that numbers them.

::

    id,c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15,rating
    17,4,0,0,0,2,0,0,3,0,0,1,0,1,0,0,4,0.5
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from fp_puzzles.grids.reading.cells import SLIP, SMALLEST_SIZE
from fp_puzzles.grids.reading.forms import sheets
from fp_puzzles.grids.reading.forms.names import cell_places
from fp_puzzles.grids.reading.items import Break, Item, Row, Table, Whole, whole_or_row
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.grids.reading.tables import has_large_symbols

_FORM = "a column for each cell"


def read(header: Line, rest: Lines) -> Iterator[Item] | None:
    for delimiter in ",;\t":
        if header.text.count(delimiter) < SMALLEST_SIZE - 1:
            continue
        names = sheets.cells_of(header.text, delimiter)
        puzzles = _places_under(names)
        if puzzles and not _is_part_of_a_16x16(puzzles[0], rest, delimiter):
            return _items(rest, delimiter, len(names), puzzles)
    return None


def _places_under(names: Sequence[str]) -> list[list[int]]:
    """Bare numbers that are out of order are a full row, and no header."""
    puzzles = cell_places(names)
    return [each for each in puzzles if each == sorted(each) or not names[each[0]].isdecimal()]


def _is_part_of_a_16x16(places: Sequence[int], rest: Lines, delimiter: str) -> bool:
    """Sixteen numbers may be its header, or one of its rows. Then no 4×4s follow."""
    if len(places) != SMALLEST_SIZE:
        return False
    ahead = list(islice(rest, SMALLEST_SIZE))
    rest.put_back(ahead)
    table = [sheets.cells_of(line.text, delimiter) for line in ahead]
    below = takewhile(lambda fields: len(fields) > max(places), table)
    rows: Table = [Row(0, _FORM, [fields[x] for x in places]) for fields in below]
    return not rows or has_large_symbols(rows)


def _items(rest: Lines, delimiter: str, width: int, puzzles: list[list[int]]) -> Iterator[Item]:
    yield Break()
    for line in rest:
        fields = sheets.cells_of(line.text, delimiter)
        if abs(len(fields) - width) > SLIP or _places_under(fields):
            rest.put_back([line])
            break
        if len(fields) != width:
            cause = f"{len(fields)} fields, where the header has {width}"
            yield Row(line.number, _FORM, fields).fault(cause)
        elif any(fields):
            for places in puzzles:
                yield _puzzle(line.number, [fields[x] for x in places])
    yield Break()


def _puzzle(number: int, cells: list[str]) -> Item:
    """Sixteen lines of sixteen cells may still be a sparse 16×16; ``placing`` asks about that."""
    if len(cells) == SMALLEST_SIZE:
        return whole_or_row(number, _FORM, cells)
    return Whole(number, _FORM, cells)
