"""The cells of one grid become a puzzle: with one alphabet, and one mark for blanks."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter

from fp_puzzles.reading.cells import LETTERS, MARKS, symbols_in
from fp_puzzles.reading.items import FEWEST_IN_A_LINE, Row
from fp_puzzles.reading.records import Puzzle, Record, Refusal
from fp_puzzles.sizes import BOXES, LARGEST_SIDE, SIDE_OF, SYMBOLS, USUAL_BOX, Box

TOO_LARGE = f"the largest puzzle is {LARGEST_SIDE}×{LARGEST_SIDE}"
AS_TEXT = "save it as text"

DIGITS_KEPT = 15
"""A spreadsheet keeps so many digits of a number, and saves the rest as zeros."""

_FROM_ZERO = "0" + SYMBOLS
_LONGEST_QUOTE = 40  # Characters of a bad cell that an error shows.


def sides_for(box: Box | None) -> Collection[int]:
    return USUAL_BOX if box is None else [box[0] * box[1]]


def from_line(row: Row, box: Box | None) -> Record:
    """The puzzle that is all on one line."""
    try:
        if SIDE_OF.get(row.width) not in sides_for(box):
            raise row.refusal(_wrong_length(row, box), "one line")
        if _is_rounded(row):
            cause = f"this number ends in zeros from digit {DIGITS_KEPT + 1} on, as a spreadsheet"
            raise row.refusal(f"{cause} leaves one; {AS_TEXT}, or write blanks as dots", "one line")
        return from_rows([row], box)
    except Refusal as refusal:
        return refusal.error


def _wrong_length(row: Row, box: Box | None) -> str:
    count = row.width
    if count < FEWEST_IN_A_LINE:
        cause = f"a row of {count} cells, with no others to make a puzzle"
    elif count > LARGEST_SIDE * (LARGEST_SIDE + 1):
        cause = f"{count:,} cells, but {TOO_LARGE}"
    else:
        side = min(sides_for(box), key=lambda side: abs(side * side - count))
        cause = f"{count} cells, where a {side}×{side} puzzle has {side * side}"
    if _is_written_as_a_number(row):
        return f"{cause}; if it has lost its leading zeros, {AS_TEXT}"
    return cause


def _is_written_as_a_number(row: Row) -> bool:
    """As a spreadsheet would write one: digits, with no leading zero."""
    return row.is_a_number and row.cells[0] != "0"


def _is_rounded(row: Row) -> bool:
    """A 4×4 has but one digit past those that are kept, and a 0 there is no sign of anything."""
    if row.width == 16 or not _is_written_as_a_number(row):
        return False
    return set(row.cells[DIGITS_KEPT:]) == {"0"}


def from_rows(rows: Sequence[Row], box: Box | None) -> Puzzle:
    """The puzzle in rows whose cells are known to add up."""
    cells = list(chain.from_iterable(row.cells for row in rows))
    side = SIDE_OF[len(cells)]
    symbols = _alphabet(cells, side)
    meanings = _meanings(symbols[:side])

    if strange := set(cells).difference(meanings):
        expected = f"a {side}×{side} puzzle has a blank, or {symbols[0]} to {symbols[side - 1]}"
        raise _at_the_first(strange, rows, f"; {expected}")
    _check_blanks(rows, [cell for cell in cells if meanings[cell] is None])
    numbers = itemgetter(*cells)(meanings)
    if box is None:
        _check_size(rows[0], numbers, side)

    known_box = box or _box_shown(rows, side)
    return Puzzle(rows[0].line, known_box or USUAL_BOX[side], numbers, symbols, known_box is None)


def _alphabet(cells: list[str], side: int) -> str:
    """A grid larger than 9×9 counts from 1, from 0 or from A."""
    if side <= 9:
        return SYMBOLS
    used = symbols_in(cells)
    if used and all(symbol.isalpha() for symbol in used):
        return LETTERS
    if "0" not in cells or SYMBOLS[side - 1] in used or str(side) in used:
        return SYMBOLS
    has_another_blank = not (MARKS - {"0"} | {""}).isdisjoint(cells)
    zeros = cells.count("0")
    zero_is_a_digit = zeros <= side if has_another_blank else zeros == side
    return _FROM_ZERO if zero_is_a_digit else SYMBOLS


@cache
def _meanings(symbols: str) -> dict[str, int | None]:
    """Every spelling of a blank and of each number: in either case, or in decimal."""
    meanings: dict[str, int | None] = dict.fromkeys(["", *MARKS])
    for number, symbol in enumerate(symbols, start=1):
        meanings[symbol] = meanings[symbol.lower()] = number
        if symbols[0].isdigit():
            meanings[str(int(symbol, 36))] = number
    return meanings


def _check_blanks(rows: Sequence[Row], blanks: list[str]) -> None:
    """A second mark may be a digit, or all that is left of a lost cell."""
    marks = {blank.lower() for blank in set(blanks)}
    if len(marks) <= 1:
        return
    if "" in marks:
        raise _at_the_first({""}, rows, ", where other blanks have a mark")
    if "0" in marks:
        raise rows[0].refusal("0 could be a blank or a digit; use one mark for blanks")
    one, other, *_ = sorted(marks)
    raise rows[0].refusal(f"blanks are both {one!r} and {other!r}; use one mark for blanks")


def _check_size(first: Row, numbers: Sequence[int | None], side: int) -> None:
    """Four 4×4 grids, two by two, look like an 8×8 with no number above 4."""
    givens = [number for number in numbers if number]
    if len(givens) <= side:
        return
    for small in USUAL_BOX:
        if max(givens) <= small < side and side % small == 0:
            cause = f"one {side}×{side}, or {small}×{small} puzzles side by side?"
            raise first.refusal(f"{cause} Give --box, or put each grid under the last")
    needs_two_letters = side > 10  # A puzzle may leave out one of its symbols, but no more.
    if needs_two_letters and max(givens) <= 9:
        raise first.refusal(f"{side} rows with no symbol above 9; if they are a grid, give --box")


def _at_the_first(wanted: set[str], rows: Sequence[Row], remark: str) -> Refusal:
    row = next(row for row in rows if not wanted.isdisjoint(row.cells))
    place, cell = next((n, cell) for n, cell in enumerate(row.cells, start=1) if cell in wanted)
    shown = repr(cell[:_LONGEST_QUOTE]) if cell else "empty"
    return row.refusal(f"cell {place} is {shown}{remark}", "rows" if rows[1:] else "one line")


def _box_shown(rows: Sequence[Row], side: int) -> Box | None:
    """A square box; or else the box that bars, or spaces, mark out in every row."""
    high, wide = USUAL_BOX[side]
    if high == wide:
        return high, wide
    boxes_across = {row.parts for row in rows}
    for high, wide in BOXES:
        if high * wide == len(rows) and boxes_across == {high}:
            return high, wide
    return None
