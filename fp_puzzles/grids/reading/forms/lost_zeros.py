"""A spreadsheet or pandas takes ``0004340000000020`` for a number, and saves ``4340000000020``.

What is left may look like an id, or like a smaller puzzle. Each function here knows one sign of it.
"""

import re
from collections.abc import Sequence

from fp_puzzles.grids.reading.cells import SIZES, SMALLEST_SIDE, SMALLEST_SIZE, USUAL_SIZE, Cells
from fp_puzzles.grids.reading.items import Item
from fp_puzzles.grids.reading.records import ReadError, fault
from fp_puzzles.grids.reading.symbols import LOST_ZEROS, is_sound
from fp_puzzles.sudoku.tokens import NO_GIVEN

_BESIDE_A_LONG_NUMBER = r"(?<! ) ++(?=\d{10})|(?<=\d{10}) +"  # Nine digits may be a row of a 9×9.
_SEPARATOR = re.compile(rf"[,;\t|]|{_BESIDE_A_LONG_NUMBER}")
_FLOAT = re.compile(r"[1-9]\d{11,}\.0")
_ROUNDED_9X9, _ROUNDED_4X4 = r"[1-9]\.\d+E\+(?:[67]\d|80)", r"[1-4]\.[0-4]+E\+1[0-5]"
_ROUNDED = re.compile(rf"\b(?:{_ROUNDED_9X9}|{_ROUNDED_4X4})\b")
_NUMBER = re.compile(r"([1-9]\d*)(?:\.0)?")
_FOUR_DIGITS = re.compile(r"\d{4}")  # Each sign has as many, here or on the line above.
_PUZZLE_OF_DIGITS = re.compile(r"\d{16}|\d{36}|\d{64}|\d{81}")
_SAYS_PUZZLE = re.compile(r"(?i)puzzles?|quiz(zes)?|question")
_EIGHT_BY_EIGHT = 64  # The only other size that a proper 9×9 can shrink to.


def in_dataset(number: int, text: str, above: str, solutions: Sequence[str]) -> ReadError | None:
    """For a line that has no unfinished puzzle."""
    if not _SEPARATOR.search(text) or not _FOUR_DIGITS.search(f"{above} {text}"):
        return None
    fields, fields_above = _fields(text), _fields(above)
    if len(fields_above) != len(fields):
        fields_above = [""] * len(fields)
    pairs = list(zip(fields, fields_above, strict=True))
    if solutions:  # Beside one, even a short number between spaces may be the puzzle.
        pairs += [(field, "") for field in text.split()]
    for field, field_above in pairs:
        if not (match := _NUMBER.fullmatch(field)) or field in solutions:
            continue
        digits = match[1]
        error = under(number, digits, field_above) or solved_by(number, digits, solutions)
        if error := error or alone(number, digits):
            return error
    return None


def _fields(text: str) -> list[str]:
    return [field.strip('" ') for field in _SEPARATOR.split(text)]


def under(number: int, digits: str, above: str) -> ReadError | None:
    """It stands under a puzzle, or under a heading that says so."""
    if _PUZZLE_OF_DIGITS.fullmatch(above) and 0 < len(digits) < len(above):
        return _error(number, digits)
    if _SAYS_PUZZLE.fullmatch(above) and _could_be_a_4x4(digits):
        return _error(number, digits)
    return None


def solved_by(number: int, digits: str, solutions: Sequence[Cells]) -> ReadError | None:
    """With its zeros back, it is a puzzle that one of these solves."""
    for solution in solutions:
        is_short = SMALLEST_SIDE <= len(digits) < len(solution)  # Fewer still may fit by chance.
        if is_short and fits(digits, solution):
            return _error(number, digits)
    return None


def fits(puzzle: str, solution: Cells) -> bool:
    """With any zeros back, does the solution keep its givens?"""
    if len(solution) not in SIZES or len(puzzle) > len(solution):
        return False
    pairs = zip(puzzle.zfill(len(solution)), solution, strict=True)
    return all(given in NO_GIVEN or given == cell for given, cell in pairs)


def alone(number: int, digits: str) -> ReadError | None:
    """It could be a proper 4×4, which has four givens, and one of them in its top half."""
    has_enough_givens = len(digits.replace("0", "")) >= SMALLEST_SIDE
    reaches_the_top_half = len(digits) > SMALLEST_SIZE // 2
    if has_enough_givens and reaches_the_top_half and _could_be_a_4x4(digits):
        return _error(number, digits)
    return None


def as_float(number: int, run: str) -> ReadError | None:
    """pandas adds ``.0``, which would count as two more blanks."""
    return _as_a_number(number) if _FLOAT.fullmatch(run) else None


def rounded(number: int, text: str) -> ReadError | None:
    """A spreadsheet keeps only the first digits, as in ``6.04080E+80``."""
    is_rounded = "E+" in text and _ROUNDED.search(text) is not None
    return _as_a_number(number) if is_rounded else None


def _as_a_number(number: int) -> ReadError:
    return ReadError(
        number, "a puzzle was saved as a number, and may have lost cells; save it as text"
    )


def as_8x8(number: int, run: str) -> ReadError | None:
    """As an 8×8 it has a clash, and as a 9×9 it has none."""
    if len(run) != _EIGHT_BY_EIGHT or not _NUMBER.fullmatch(run):
        return None
    if is_sound(run.zfill(USUAL_SIZE)) and not is_sound(run):
        return _error(number, run)
    return None


def _could_be_a_4x4(digits: str) -> bool:
    """With its zeros back, it has no digit past 4, and no clash."""
    if not digits.isdecimal() or not SMALLEST_SIDE <= len(digits) < SMALLEST_SIZE:
        return False
    return is_sound(digits.zfill(SMALLEST_SIZE))


def is_reported(item: Item) -> bool:
    """Is it the error for lost zeros?"""
    return isinstance(item, ReadError) and LOST_ZEROS in item.cause


def _error(number: int, digits: str) -> ReadError:
    cause = f"{len(digits)} cells, too few for this puzzle; {LOST_ZEROS}"
    return fault(number, "one line", cause)
