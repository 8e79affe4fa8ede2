"""The commonest lines of all, which need only a glance: a 4×4 or a 9×9, and nothing else."""

import re
from operator import itemgetter

from fp_puzzles.reading.items import Form, Row
from fp_puzzles.reading.records import Puzzle
from fp_puzzles.reading.symbols import DIGITS_KEPT
from fp_puzzles.sizes import SYMBOLS

_FOUR = re.compile(r"[1-4.]{16}|[0-4]{16}")
_NINE = re.compile(r"[1-9.]{81}|[0-9]{81}")
_ROUNDED = "0" * (81 - DIGITS_KEPT)
_BY_ASCII_CODE = [None] * ord("1") + list(range(1, 10))


def read(number: int, text: str) -> Puzzle | Row | None:
    if _NINE.fullmatch(text) and not text.endswith(_ROUNDED):
        cells = itemgetter(*text.encode())(_BY_ASCII_CODE)
        return Puzzle(number, (3, 3), cells, SYMBOLS, False)
    if _FOUR.fullmatch(text):  # It may yet be a row of a 16×16.
        return Row(number, Form.TOUCHING, text)
    return None
