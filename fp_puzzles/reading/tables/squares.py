"""Count a table's rows: it has a puzzle on each line, or is a whole number of squares."""

from itertools import chain

from fp_puzzles.reading import names, symbols
from fp_puzzles.reading.cells import MARKS
from fp_puzzles.reading.items import Form, Row
from fp_puzzles.reading.records import Record, Refusal
from fp_puzzles.reading.tables import margins, puzzle_lines
from fp_puzzles.sizes import LARGEST_SIDE, Box


def puzzles(table: list[Row], box: Box | None) -> list[Record]:
    rows = margins.trimmed(table)
    if puzzle_lines.has_one_on_each(rows, box):
        return puzzle_lines.records(rows, box)
    grids = _inside_margins(table, box) or _grids(rows, box)
    return [symbols.from_rows(names.in_order(grid), box) for grid in grids]


def _inside_margins(rows: list[Row], box: Box | None) -> list[list[Row]]:
    cells = set(chain.from_iterable(row.cells for row in rows))
    has_empty_blanks = rows[0].form is Form.SHEET and "" in cells and MARKS.isdisjoint(cells)
    return margins.in_a_sheet(rows, symbols.sides_for(box)) if has_empty_blanks else []


def _grids(rows: list[Row], box: Box | None) -> list[list[Row]]:
    side = rows[0].width
    if side not in symbols.sides_for(box):
        raise _not_square(rows, box)

    if not any(map(margins.may_be_a_gap, rows)) or len(rows) == side:
        if len(rows) % side != 0:
            raise _not_square(rows, box)
        return margins.from_the_top(rows)
    ways = margins.placings(rows)
    if not ways:
        raise _not_square(rows, box)
    if len(ways) > 1:
        raise rows[0].refusal(
            "the lines with no digit could be rules or rows; write blanks as dots"
        )
    return ways[0]


def _not_square(rows: list[Row], box: Box | None) -> Refusal:
    height, width = len(rows), rows[0].width
    shape = f"{height:,} rows of {width:,} cells"
    if min(width, height) > LARGEST_SIDE:
        return rows[0].refusal(f"{shape}, but {symbols.TOO_LARGE}")
    if height in symbols.sides_for(box) and width > height and width % height == 0:
        return rows[0].refusal(f"{shape}: puzzles side by side? Put each grid under the last")
    if height == width:
        wanted = "no puzzle has that size" if box is None else "that does not fit the box"
        return rows[0].refusal(f"{shape}, and {wanted}")
    cause = f"{shape}, where a puzzle is square"
    if height % max(width, 1) == 1 and rows[0].is_a_number:
        return rows[0].refusal(f"{cause}; if the first is a title, put # before it")
    return rows[0].refusal(cause)
