"""Labels that count up, above a table or down its left side."""

from fp_puzzles.reading.cells import counts_up, is_written, number_of
from fp_puzzles.reading.items import FEWEST_IN_A_ROW, Row
from fp_puzzles.reading.tables.margins import cut
from fp_puzzles.sizes import USUAL_BOX


def readings(table: list[Row]) -> list[list[Row]]:
    """The table without what may be labels; and as it stands, unless it has labels both ways."""
    if len(table) == 1:
        return [table]

    top = next((y for y, row in enumerate(table) if any(map(is_written, row.cells))), 0)
    header, body = table[top], table[top + 1 :]
    columns = _columns_under(header)
    if len(body) > len(columns) and body[len(columns)].cells == header.cells:
        body = [row for row in body if row.cells != header.cells]  # It is above each grid.
    if columns and body:
        x = _column_of_labels(body)
        if x is not None and x < columns.start and _is_all_in([x, *columns], body):
            return [cut([row for row in body if row.cells[x]], columns)]
        if _is_all_in(list(columns), body):
            return [cut(body, columns), table]

    x = _column_of_labels(table)
    if x is not None:
        labelled = [row for row in table if row.cells[x]]
        return [cut(labelled, range(x + 1, table[0].width)), table]
    return [table]


def _columns_under(header: Row) -> range:
    """The columns that a header numbers or letters; none if it is no header."""
    places = [x for x, cell in enumerate(header.cells) if is_written(cell)]
    for start in places[:2]:  # The corner may hold a mark of its own.
        columns = range(start, places[-1] + 1)
        if len(columns) in USUAL_BOX and counts_up(header.cells[start : columns.stop]):
            return columns
    return range(0)


def _column_of_labels(rows: list[Row]) -> int | None:
    """The first column in use, if it counts every row. It may start again with each grid."""
    in_use = [row.cells for row in rows if any(map(is_written, row.cells))]
    if len(in_use) < FEWEST_IN_A_ROW:
        return None
    x = next(x for x, cell in enumerate(in_use[0]) if is_written(cell))
    labels = [cells[x] for cells in in_use]
    if number_of(labels[0]) not in (0, 1) or any(any(map(is_written, c[:x])) for c in in_use):
        return None
    period = labels.index(labels[0], 1) if labels[0] in labels[1:] else len(labels)
    repeats = labels == labels[:period] * (len(labels) // period)
    return x if repeats and counts_up(labels[:period]) else None


def _is_all_in(columns: list[int], rows: list[Row]) -> bool:
    outside = set(range(rows[0].width)).difference(columns)
    return not any(is_written(row.cells[x]) for row in rows for x in outside)
