"""What a line is made of: fields of cells, words, and perhaps a link or a comment.

Links and comments are taken out here, so that nothing in them is taken for a cell.
"""

import re
from itertools import groupby
from typing import TypeAlias

from fp_puzzles.grids.reading.cells import (
    DIGIT_CELLS,
    LETTERS,
    SHORTEST_PUZZLE,
    SIX_BY_SIX,
    SIZES,
    SLIP,
    SMALL_CELLS,
    USUAL_SIDE,
)
from fp_puzzles.sudoku.tokens import plain_cell

Fields: TypeAlias = list[str]

IN_FIELD = r"""[^][(){}\s,;:|!"'`=<>/\\&#]"""
"""Any character but a separator or a bracket."""
FIELD = re.compile(f"{IN_FIELD}+")

TWO_LETTERS = re.compile(r"(?i)([^\W\d_x])(?!\1)[^\W\d_x]")
"""Different ones, side by side. An x does not count, since it is a blank."""

_YEAR = r"(?:19|20)\d\d"
_DAY_OR_MONTH = r"(?:[0-2]?\d|3[01])"
_DATES = [
    rf"{_DAY_OR_MONTH}[-.]{_DAY_OR_MONTH}[-.]{_YEAR}",
    rf"{_YEAR}[-./]\d\d[-./]\d\d",
    r"\d\d?/\d\d?/(?:\d\d){1,2}",
]
_TIME_AFTER_A_DATE = r"[T ]\d\d?(?::\d\d[-+:.\dZ]*)?"
_DATE = f"(?:{'|'.join(_DATES)})(?:{_TIME_AFTER_A_DATE})?"
_TIME = r"\d\d?:\d\d(?::\d\d)?"
_UUID = "-".join(rf"[\da-fA-F]{{{digits}}}" for digits in (8, 4, 4, 4, 12))
_LONG_FRACTION = r"(?![1-4.]{14,}\b)\d{1,6}\.\d{9,24}"  # Unless it could be a 4×4 puzzle.
STAMP = "|".join([_DATE, _TIME, _UUID, _LONG_FRACTION])
"""Digits that are no cells."""

_NAMES = [r"(?:19\d|202)\d", r"[a-wyz]\d\d?", r"(\d\d?)x\1"]  # 2024, c1, 9x9
_NAME = re.compile("|".join(_NAMES), re.IGNORECASE)

_IN_DOUBLE_QUOTES = r'(?<!\\)"(?:[^"\\]|\\.)*+"'
_IN_SINGLE_QUOTES = r"(?<![\w\\])'[^']*+'"  # After a letter, it is an apostrophe.
QUOTED = f"{_IN_DOUBLE_QUOTES}|{_IN_SINGLE_QUOTES}"

_HASH = r"#(?!\d{1,6}(?:\.?\s|[:;,)]))"  # But not that of "Puzzle #12".
_COMMENT_MARK = re.compile(rf"(?P<quoted>{QUOTED})|^\s*+%|(?<!\S)(?:{_HASH}|//|<-)")
_ASSIGNMENT = re.compile(r"^(\s*+[A-Za-z][\w.$]*+\s*+)<-")  # In R, it starts no comment.
_LINK = re.compile(r"""\b(?:https?://|www\.)[^\s"'<>()[\]]*""")
_SOLUTION = re.compile(r"(?<![A-Za-z])solution|Solution|SOLUTION")  # But not "resolution".


def code_of(text: str) -> str:
    """The line without its comment, and with only so much of a link as may be a puzzle.

    >>> code_of("4 . . 3  # blanks are 0, . or -"), code_of("See https://example.org/t/1234/5678")
    ('4 . . 3  ', 'See link')
    """
    if not _has_a_mark(text):
        return text
    text = _ASSIGNMENT.sub(r"\1=", text)
    text = _LINK.sub(_puzzles_in_link, text)
    code, comment = _split_at_comment(text)
    is_one_title = has_a_word(code) and not _possible_puzzles(code)  # As in "Daily # 1: 4...2..".
    return text if is_one_title and _possible_puzzles(comment) else code


def says_solution(text: str) -> bool:
    """Does it have that word, outside any link? A comment counts, since it may be a heading."""
    if "solution" not in text.lower():
        return False
    return _SOLUTION.search(_LINK.sub("", text)) is not None


def _has_a_mark(text: str) -> bool:
    """Could a comment or a link start in it? This is far quicker than a pattern."""
    for mark in ("#", "%", "//", "<-", "www."):  # noqa: SIM110
        if mark in text:
            return True
    return False


def _split_at_comment(text: str) -> tuple[str, str]:
    for mark in _COMMENT_MARK.finditer(text):
        if not mark["quoted"]:
            return text[: mark.start()], text[mark.start() :]
    return text, ""


def _puzzles_in_link(link: re.Match[str]) -> str:
    puzzles = filter(_is_more_than_a_path, _possible_puzzles(link[0]))
    return " link ".join(["", *puzzles]).strip() or "link"


def _is_more_than_a_path(cells: str) -> bool:
    """Short numbers, as in ``/2.3.1/44/12``, are a puzzle only if they add up to just its size."""
    fields = cells.split()
    return max(map(len, fields)) >= SHORTEST_PUZZLE or sum(map(len, fields)) in SIZES


def _possible_puzzles(text: str) -> list[str]:
    """Each stretch of cells that is as long as a puzzle with its symbols would be."""
    found = []
    for fields in stretches(FIELD.findall(text)):
        small = [field for field in fields if SMALL_CELLS.issuperset(field)]
        may_be_4x4 = len("".join(small)) >= SHORTEST_PUZZLE
        may_be_larger = len("".join(fields)) >= SIX_BY_SIX - SLIP
        if may_be_4x4 or may_be_larger:
            found.append(" ".join(fields))
    return found


def stretches(fields: Fields) -> list[Fields]:
    """The fields between the words.

    >>> stretches(["Monday", "4.", ".3", "rated", "7.1"])
    [['4.', '.3'], ['7.1']]
    """
    return [list(part) for are_words, part in groupby(fields, is_word) if not are_words]


def has_a_word(text: str) -> bool:
    """Is any field of the text a word?"""
    return any(map(is_word, FIELD.findall(text)))


def is_word(field: str) -> bool:
    """``hard``, ``2024`` and ``9x9`` are words. ``None`` and ``1.D....4.AB8....`` are cells."""
    if len(field) == 1:
        return False
    if not TWO_LETTERS.search(field) and not _NAME.fullmatch(field):
        return False
    if plain_cell(field) != field:
        return False
    return field.isalpha() or not are_symbols(field, len(field))


def are_symbols(text: str, side: int) -> bool:
    """Could these be cells of a grid that is large enough to have letters, all in one case?"""
    if side <= USUAL_SIDE:
        return False
    is_in_one_case = text.replace("x", "").isupper() or text.replace("X", "").islower()
    return is_in_one_case and DIGIT_CELLS.union(LETTERS[:side]).issuperset(text.upper())
