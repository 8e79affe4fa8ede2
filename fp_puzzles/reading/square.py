"""One square of a 4×4 board, which is too small for the reader: ``4X2Y``, framed or not."""

import re
from string import ascii_uppercase

from fp_puzzles.reading.cells import MARKS
from fp_puzzles.reading.records import Refusal

_BLANKS = MARKS | {" ", "y", *ascii_uppercase}  # A capital names a variable.
_EDGE = re.compile(r"\s*[/\\+][-+]*[/\\+]\s*")
_FRAMED = re.compile(r"\s*\|(..)\|\s*")
_SEPARATOR = re.compile(r"""[\s,;|/\[\](){}"']""")


def read_square(lines: list[str]) -> list[int | None] | None:
    """Its four cells; or ``None`` if the text has more or fewer.

    >>> read_square(["4X2Y"]), read_square(["|4 |", "|2 |"]), read_square(["4,,2,"])
    ([4, None, 2, None], [4, None, 2, None], [4, None, 2, None])
    """
    chars = "".join(_chars(line) for line in lines if not _EDGE.fullmatch(line))
    is_a_word = chars.isalpha() and chars.islower()
    if len(chars) != 4 or is_a_word:
        return None
    for char in chars:
        if char not in _BLANKS and char not in "1234":
            raise Refusal(1, f"{char!r} is not a digit from 1 to 4, or a blank")
    return [None if char in _BLANKS else int(char) for char in chars]


def _chars(line: str) -> str:
    if framed := _FRAMED.fullmatch(line):
        return framed[1]
    if line.count(",") == 3:
        return "".join(_SEPARATOR.sub("", field) or " " for field in line.split(","))
    return _SEPARATOR.sub("", line)
