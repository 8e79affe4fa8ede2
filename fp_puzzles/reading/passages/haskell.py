"""A ``Board`` as Haskell shows it: ``Board (Four (Four (Known D4) Unknown ...``."""

import re

from fp_puzzles.reading import symbols
from fp_puzzles.reading.items import Form, Item, Row
from fp_puzzles.reading.lines.comments import without_comment
from fp_puzzles.reading.passages.walk import Walk
from fp_puzzles.reading.records import ReadError, Record
from fp_puzzles.reading.text import Line, Lines
from fp_puzzles.sizes import Box

_NAME = r"(?:Four|Known|Unknown|D\d)"
_START = re.compile(rf"\bFour\b[\s(]*+{_NAME}|Board \(Four")
_MORE = re.compile(rf"[\s()]*+{_NAME}|\s*\)")
_BOARD = re.compile(rf"(?:\bBoard\b|\bFour\b)(?:[\s()]|{_NAME})*+")
_CELL = re.compile(r"Unknown|\(KnownD[1-4]\)|D[1-4]")
_SHAPE = "Board(Four" + "(Four____)" * 4 + ")"

_ROW_BY_ROW = [0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15]
"""A ``Board`` goes square by square. These are its cells in the order of a text."""


def read(line: Line, rest: Lines, walk: Walk) -> list[Item] | None:
    number, text = line
    if "Four" not in text or not _START.search(without_comment(text)):
        return None
    wrapped = [without_comment(text)]
    for later in rest:
        if not _MORE.match(later[1]):
            rest.put_back([later])
            break
        wrapped.append(without_comment(later[1]))
    return [_board(number, shown, walk.box) for shown in _BOARD.findall(" ".join(wrapped))]


def _board(number: int, shown: str, box: Box | None) -> Record:
    shown = "".join(shown.split())
    names = _CELL.findall(shown)
    if len(names) != len(_ROW_BY_ROW):
        cause = f"a Board has 16 cells, each Unknown or one of D1 to D4; found {len(names)}"
        return ReadError(number, cause)
    if _CELL.sub("_", shown).rstrip(")") != _SHAPE.rstrip(")"):  # More may close, as after Just.
        cause = "this is not a Board as Haskell shows one: Board (Four (Four ...) ...)"
        return ReadError(number, cause)
    cells = ["." if name == "Unknown" else name.rstrip(")")[-1] for name in names]
    in_rows = [cells[place] for place in _ROW_BY_ROW]
    return symbols.from_line(Row(number, Form.LIST, in_rows), box)
