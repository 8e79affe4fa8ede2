"""A table with a whole puzzle on each line. Lines of 16, 36 or 64 cells could also be rows."""

from fp_puzzles.reading import symbols
from fp_puzzles.reading.cells import MARKS, counts_up, symbols_in
from fp_puzzles.reading.items import Form, Row
from fp_puzzles.reading.records import Record
from fp_puzzles.reading.solutions import is_named_a_solution
from fp_puzzles.reading.tables import margins
from fp_puzzles.sizes import SIDE_OF, SYMBOLS, Box

MOST_IN_DOUBT = 16
"""Up to so many lines of 16 cells could be something other than a 4×4 on each."""

_TYPOS = 2
_FEWEST_GIVENS = 4  # Of a 4×4 that has one solution.


def records(rows: list[Row], box: Box | None) -> list[Record]:
    rows = [row for row in rows if any(row.cells) and not margins.may_be_a_gap(row)]
    found = [(row.name, symbols.from_line(row, box)) for row in rows]
    return [record for name, record in found if not is_named_a_solution(name, record)]


def are_whole_puzzles(rows: list[Row]) -> bool:
    """Lines of 16 cells are 4×4s, and not rows of a 16×16, if few hold a symbol above 4."""
    if counts_up(rows[0].cells):
        return False
    if rows[0].is_too_long_for_a_row:
        return True
    side = next((SIDE_OF[row.width] for row in rows if row.width in SIDE_OF), None)
    if side is None:
        return False
    own = set(SYMBOLS[:side])
    with_others = sum(not symbols_in(row.cells) <= own for row in rows)
    return with_others <= max(_TYPOS, len(rows) / 4)


def has_one_on_each(rows: list[Row], box: Box | None) -> bool:
    """Is there a puzzle on each line? If there may or may not be, that is refused."""
    if box is not None:
        is_so = SIDE_OF.get(rows[0].width) == box[0] * box[1]
    else:
        is_so = are_whole_puzzles(rows)
    if is_so and rows[0].width == 16:
        _check_small_puzzles(rows, box)
    return is_so


def _check_small_puzzles(rows: list[Row], box: Box | None) -> None:
    givens = sum(cell != "" and cell not in MARKS for row in rows for cell in row.cells)
    could_be_one_grid = len(rows) == 16 and givens < len(rows) * _FEWEST_GIVENS
    if box is None and could_be_one_grid:
        raise rows[0].refusal("4×4 puzzles, or rows of a 16×16? Give --box 2x2 or --box 4x4")

    is_laid_out = rows[0].form in (Form.SPACED, Form.SHEET, Form.FRAME) and not rows[0].name
    could_be_grids = len(rows) in (4, 8, 12, 16) and not all(row.gap for row in rows[1:])
    if is_laid_out and could_be_grids:
        cause = "a 4×4 on each line, or four puzzles side by side?"
        raise rows[0].refusal(f"{cause} Put an empty line between puzzles, each under the last")
