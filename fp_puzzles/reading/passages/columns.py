"""A dataset with a column for each cell, under names that count the cells."""

from collections.abc import Iterator

from fp_puzzles.reading.cells import MARKS, is_cell, number_of
from fp_puzzles.reading.items import Form, Item, Row, Words
from fp_puzzles.reading.lines import sheets
from fp_puzzles.reading.lines.comments import without_comment
from fp_puzzles.reading.names import counted, named_rows
from fp_puzzles.reading.passages.walk import Walk
from fp_puzzles.reading.text import Line, Lines
from fp_puzzles.sizes import SIDE_OF


def read(line: Line, rest: Lines, walk: Walk) -> Iterator[Item] | None:
    header = sheets.split(without_comment(line[1]))
    grids = _grids_named(header)
    if not grids:
        return None
    first = next(rest, None)
    if first is None:
        return None
    rest.put_back([first])
    if _has_large_numbers(sheets.split(first[1]), grids[0]):  # The header is one large grid's.
        return None
    return _rows(line[1], len(header), grids, rest)


def _grids_named(header: list[str]) -> list[list[int]]:
    if len(header) < min(SIDE_OF):  # Every line is asked, and few have so many fields.
        return []
    return [places for places in counted(header) if len(places) in SIDE_OF]


def _has_large_numbers(fields: list[str], places: list[int]) -> bool:
    side = SIDE_OF[len(places)]
    cells = [fields[place] for place in places if place < len(fields)]
    return any(cell not in MARKS and (number_of(cell) or 0) > side for cell in cells)


def _rows(header: str, width: int, grids: list[list[int]], rest: Lines) -> Iterator[Item]:
    yield Words(header)
    for number, text in rest:
        fields = sheets.split(without_comment(text))
        if text == header or not text.strip():
            continue
        if sum(map(is_cell, fields)) <= len(grids[0]) // 2 or _grids_named(fields):
            rest.put_back([(number, text)])
            return
        if len(fields) != width:
            row = Row(number, Form.COLUMNS, fields)
            yield row.refusal(f"{len(fields)} fields, where the header has {width}").error
            continue
        yield from named_rows(number, fields, grids)
