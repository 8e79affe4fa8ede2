"""A ``Board`` as Haskell's ``show`` prints it, on one line or wrapped.

Board (Four (Four (Known D4) Unknown (Known D2) Unknown) ...
"""

import re

from returns.pipeline import is_successful

from fp_puzzles.grids.reading.items import Break, Item, Whole
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.grids.reading.records import fault
from fp_puzzles.sudoku import parse_board, to_char

_NAME = r"(?:Four|Known|Unknown|D\d)"
_START = re.compile(rf"\bFour\b[\s(]*+{_NAME}|Board \(Four")
_MORE = re.compile(rf"[\s()]*+{_NAME}|\s*\)")
_BOARD = re.compile(rf"\bBoard\b(?:[\s()]|{_NAME})*+")


def read(line: Line, rest: Lines) -> list[Item] | None:
    if "Four" not in line.code or not _START.search(line.code):
        return None
    text = " ".join([line.code, *_wrapped_lines(rest)])
    boards = _BOARD.findall(text) or ["Board"]  # A lone Four is reported as a bad Board.
    return [Break(), *(_item(line.number, shown) for shown in boards)]


def _wrapped_lines(rest: Lines) -> list[str]:
    texts = []
    for line in rest:
        if not _MORE.match(line.code):
            rest.put_back([line])
            break
        texts.append(line.code)
    return texts


def _item(number: int, shown: str) -> Item:
    unopened = max(shown.count(")") - shown.count("("), 0)  # As after Just (Board ...).
    board = parse_board(shown.rsplit(")", unopened)[0])
    if not is_successful(board):
        return fault(number, "Haskell", board.failure())
    cells = "".join(to_char(cell) for row in board.unwrap().rows() for cell in row)
    return Whole(number, "Haskell", cells)
