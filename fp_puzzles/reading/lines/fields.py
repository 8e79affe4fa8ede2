"""Whole puzzles among other fields, as in a dataset, a link or XML."""

import re

from fp_puzzles.reading import symbols
from fp_puzzles.reading.cells import MARKS, may_be_a_puzzle, may_be_an_id
from fp_puzzles.reading.items import FEWEST_IN_A_LINE, Form, Item, Row
from fp_puzzles.reading.records import Puzzle, ReadError, Record
from fp_puzzles.sizes import SIDE_OF, Box

_FIELD = re.compile(r"[-\w.*?]{9,}")
_BOLD = re.compile(r"(?<![\w.*])\*\*([-\w.?]{16,})\*\*(?![\w.*])")
_QUERY = re.compile(r"(?<=/)\?")
_HODOKU = re.compile(r":\d{4}[-\w]*+:\w*+:([-+.\d]+):.*")  # A + marks a digit that was placed.
_OPEN_SUDOKU = re.compile(r"version: 1&#10;((?:\d\|[^|]*+\|\d\|){16,})")  # digit|notes|flag|

_LOOK_ALIKE = re.compile(
    r"""(?<![-\w.]) (?: [\da-f]{8} (?:-[\da-f]{4}){3} -[\da-f]{12}    # A UUID.
                      | (?![1-4.]{15,17}\b) -?\d{1,3}\.\d{10,20}      # A fraction, and no 4×4.
                      | (?<=[a-z]{2}\ ) \.+ (?=\ \d)                   # Contents ...... 3
                    ) (?![-\w.])""",
    re.IGNORECASE | re.VERBOSE,
)
_POINT_ZERO = re.compile(r"(?<![-\w.])([1-9]\d{8,})\.0(?![-\w.])")
_DATE = re.compile(r"\d{4}-\d\d-\d\d\w*")
_SHORT_NUMBER = re.compile(r"(?<![-\w.])\d{5,8}(?![-\w.])")
_ONLY_NUMBERS = re.compile(r"[\d.,;\s]+")
_SCIENTIFIC = re.compile(r"(?<![\w.])\d\.\d+[eE]\+[1-9]\d")
_FEWEST_WITH_LETTERS = 100


def read(number: int, text: str, box: Box | None) -> list[Item]:
    text = _with_plain_fields(text)
    runs = runs_of_cells(text)
    if not runs and _ONLY_NUMBERS.fullmatch(text):  # A dataset's line, so where is its puzzle?
        runs = [digits for digits in _SHORT_NUMBER.findall(text) if max(digits) <= "4"][:1]
    elif len(runs) == 1:
        runs = _short_puzzles_of(runs[0], text) + runs
    if len(runs) == 1:  # It may still be a row of a large grid.
        name = text.partition(runs[0])[0].strip(" \t\"'-,")
        return [Row(number, Form.TOUCHING, runs[0], name)]

    records = [symbols.from_line(Row(number, Form.TOUCHING, run), box) for run in runs]
    return list(_without_full_grids(records))


def without_look_alikes(text: str) -> str:
    """Some other things look like cells. And a puzzle saved as a float ends in ``.0``."""
    return _POINT_ZERO.sub(r"\1", _LOOK_ALIKE.sub("id", text))


def saved_as_a_number(number: int, text: str) -> ReadError | None:
    """Such as ``6.04E+80``. Beside a puzzle it does no harm, for it was then the solution."""
    if not _SCIENTIFIC.search(text):
        return None
    if any(map(_is_unsolved, runs_of_cells(_SCIENTIFIC.sub("", text)))):
        return None
    cause = "a puzzle was saved as a number, and has lost its last digits"
    return ReadError(number, f"{cause}; {symbols.AS_TEXT}")


def _short_puzzles_of(solution: str, text: str) -> list[str]:
    """A number too short to be sure of is a puzzle that lost its zeros, if this solves it."""
    if len(solution) not in SIDE_OF or _is_unsolved(solution):
        return []
    found = []
    for digits in _SHORT_NUMBER.findall(text):
        pairs = zip(reversed(digits), reversed(solution), strict=False)
        if all(given in ("0", cell) for given, cell in pairs):
            found.append(digits)
    return found


def _without_full_grids(records: list[Record]) -> list[Record]:
    """A full grid beside a puzzle, good or bad, is its solution."""
    others = [each for each in records if not (isinstance(each, Puzzle) and each.is_full)]
    return others or records


def runs_of_cells(text: str) -> list[str]:
    """The fields that were meant for puzzles, whether or not they add up."""
    runs = [field for field in _FIELD.findall(text) if _is_meant_for_cells(field)]
    sure = [run for run in runs if not may_be_an_id(run)]
    return sure if any(map(_is_unsolved, sure)) else runs


def _with_plain_fields(text: str) -> str:
    if hodoku := _HODOKU.fullmatch(text.strip()):
        return hodoku[1].replace("+", "")
    text = _OPEN_SUDOKU.sub(lambda game: "".join(game[1].split("|")[::3]), text)
    text = _BOLD.sub(r"\1", text)
    text = _SCIENTIFIC.sub("", text)
    return _QUERY.sub(" ", text)


def _is_meant_for_cells(field: str) -> bool:
    if field.isdecimal():
        return may_be_a_puzzle(field)
    if len(field) < FEWEST_IN_A_LINE:
        return False
    blanks = sum(map(field.count, MARKS))
    if len(field) >= _FEWEST_WITH_LETTERS:
        return len(field) in SIDE_OF or len(field) / 10 < blanks < len(field)
    if _DATE.fullmatch(field):
        return False
    if not any(map(str.isdigit, field)):  # An empty puzzle, or else a rule or a word.
        return len(field) in SIDE_OF and set(field) == {"."}
    letters = len(re.findall("[a-wyzA-WYZ]", field))
    return letters <= 1 or (letters <= len(field) / 4 and blanks > len(field) / 4)


def _is_unsolved(run: str) -> bool:
    return len(run) in SIDE_OF and not MARKS.isdisjoint(run)
