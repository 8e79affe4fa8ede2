"""A short cut for the commonest lines: a 4×4 or a 9×9 alone, or a 9×9 in a plain dataset.

The long way would give the same, at ten times the cost.
"""

import re
from operator import itemgetter

from fp_puzzles.reading.items import Form, Row
from fp_puzzles.reading.records import Puzzle
from fp_puzzles.reading.symbols import DIGITS_KEPT
from fp_puzzles.sizes import SYMBOLS

_FOUR = re.compile(r"[1-4.]{16}|[0-4]{16}")
_NINE = re.compile(r"[1-9.]{81}|[0-9]{81}")
_IN_A_DATASET = re.compile(
    r"""(?: [\w.]{0,12} [,;:\t\ ] ){0,9}                    # Short fields, such as an id.
        (?! [1-9]{81} ) (?P<puzzle> [1-9.]{81} | [0-9]{81} )
        (?: [,;:\t\ ] (?: [1-9]{81} | [\w.]{0,12} ) ){0,9}    # Its solution, and more of those.
    """,
    re.VERBOSE,
)
_ROUNDED = "0" * (81 - DIGITS_KEPT)
_BY_ASCII_CODE = [None] * ord("1") + list(range(1, 10))


def read(number: int, text: str) -> Puzzle | Row | None:
    if _NINE.fullmatch(text):
        return _nine(number, text)
    if _FOUR.fullmatch(text):  # It may yet be a row of a 16×16.
        return Row(number, Form.TOUCHING, text)
    if line := _IN_A_DATASET.fullmatch(text):
        return _nine(number, line["puzzle"])
    return None


def _nine(number: int, text: str) -> Puzzle | None:
    if text.endswith(_ROUNDED):
        return None
    cells = itemgetter(*text.encode())(_BY_ASCII_CODE)
    return Puzzle(number, (3, 3), cells, SYMBOLS, False)
