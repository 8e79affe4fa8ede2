"""Count a table's rows: it is a puzzle on each line, or a whole number of squares."""

import re
from collections import Counter
from itertools import chain

from fp_puzzles.reading import symbols
from fp_puzzles.reading.cells import MARKS, counts_up, is_cell, is_filled, number_of, symbols_in
from fp_puzzles.reading.items import Form, Row
from fp_puzzles.reading.records import Record, Refusal
from fp_puzzles.reading.solutions import is_named_a_solution
from fp_puzzles.reading.tables import margins
from fp_puzzles.sizes import SIDE_OF, SYMBOLS, Box

MOST_IN_DOUBT = 16
"""Up to so many lines of 16 cells could be something other than a 4×4 on each."""

_TYPOS = 2
_FEWEST_GIVENS = 4  # Of a 4×4 that has one solution.
_ROW_NAME = re.compile(r"\W*(?:.*row|r)[\W_]*(\d+|[a-y])\W*", re.IGNORECASE)


def of_one_width(rows: list[Row]) -> list[Row]:
    """A row of a sheet may run on with a note; or with empty fields, if blanks have a mark."""
    if len({row.width for row in rows}) == 1:
        return rows
    width = min(row.width for row in rows)
    has_marks = any(not MARKS.isdisjoint(row.cells[1:]) for row in rows[1:])
    for row in rows:
        extra = row.cells[width:]
        if any(map(is_filled, extra)) or (not has_marks and "" in extra):
            raise ragged(rows)
        if not extra and not is_cell(row.cells[-1]):  # Its note has slid into the grid.
            raise ragged(rows)
    return [row._replace(cells=row.cells[:width]) for row in rows]


def ragged(rows: list[Row]) -> Refusal:
    usual = _usual_width(rows)
    odd = next(row for row in rows if row.width != usual)
    return odd.refusal(f"{odd.width} cells, where other rows have {usual}")


def _usual_width(rows: list[Row]) -> int:
    """The commonest. Of two that tie, a puzzle's length is the likelier."""
    counts = Counter(row.width for row in rows)
    return max(counts, key=lambda width: (counts[width], width in SIDE_OF))


def puzzles(table: list[Row], box: Box | None) -> list[Record]:
    rows = margins.trimmed(table)
    if _has_a_puzzle_on_each_line(rows, box):
        return line_by_line(rows, box)
    grids = _inside_margins(table, box) or _grids(rows, box)
    return [symbols.from_rows(_in_order(grid), box) for grid in grids]


def line_by_line(rows: list[Row], box: Box | None) -> list[Record]:
    rows = [row for row in rows if any(row.cells) and not margins.may_be_a_gap(row)]
    found = [(row.name, symbols.from_line(row, box)) for row in rows]
    return [record for name, record in found if not is_named_a_solution(name, record)]


def are_whole_puzzles(rows: list[Row]) -> bool:
    """Lines of 16 cells are 4×4s, and not rows of a 16×16, if few hold a symbol above 4."""
    if counts_up(rows[0].cells):
        return False
    if rows[0].is_a_puzzle:
        return True
    side = SIDE_OF.get(_usual_width(rows))
    if side is None:
        return False
    own = set(SYMBOLS[:side])
    with_others = sum(not symbols_in(row.cells) <= own for row in rows)
    return with_others <= max(_TYPOS, len(rows) / 4)


def _has_a_puzzle_on_each_line(rows: list[Row], box: Box | None) -> bool:
    if box is not None:
        is_so = SIDE_OF.get(rows[0].width) == box[0] * box[1]
    else:
        is_so = are_whole_puzzles(rows)
    if is_so and rows[0].width == 16:
        _check_small_puzzles(rows, box)
    return is_so


def _check_small_puzzles(rows: list[Row], box: Box | None) -> None:
    givens = sum(cell != "" and cell not in MARKS for row in rows for cell in row.cells)
    if box is None and len(rows) == 16 and givens < 16 * _FEWEST_GIVENS:
        raise rows[0].refusal("4×4 puzzles, or rows of a 16×16? Give --box 2x2 or --box 4x4")

    is_laid_out = rows[0].form in (Form.SPACED, Form.SHEET, Form.FRAME) and not rows[0].name
    could_be_grids = len(rows) in (4, 8, 12, 16) and not all(row.gap for row in rows[1:])
    if is_laid_out and could_be_grids:
        cause = "a 4×4 on each line, or four puzzles side by side?"
        raise rows[0].refusal(f"{cause} Put an empty line between puzzles, each under the last")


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
        return [rows[top : top + side] for top in range(0, len(rows), side)]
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
    if width > 25 and height > 25:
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


def says_row(name: str) -> bool:
    return _ROW_NAME.fullmatch(name) is not None


def _in_order(rows: list[Row]) -> list[Row]:
    """Rows with names could as well be columns, unless the names say "row" and count them."""
    if not any(row.name for row in rows):
        return rows
    names = [_ROW_NAME.fullmatch(row.name) for row in rows]
    numbers = [number_of(name[1]) or 0 for name in names if name]
    if len(numbers) < len(rows):
        advice = "write a list of rows, or name them row1, row2 and so on"
        raise rows[0].refusal(f"these cells could go by row or by column; {advice}")
    if sorted(numbers) != list(range(min(numbers), min(numbers) + len(rows))):
        raise rows[0].refusal("the rows' numbers do not count up; a row is lost, or is there twice")
    return [row for _, row in sorted(zip(numbers, rows, strict=True), key=lambda pair: pair[0])]
