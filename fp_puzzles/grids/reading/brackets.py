"""Undo the syntax of programs: drop comments, and give each innermost list a line of its own.

That is all that JSON, Python, NumPy, C and Haskell need in order to look like rows of text.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

from returns.result import Failure

from fp_puzzles.grids.reading.cells import is_cell, plain
from fp_puzzles.grids.reading.records import Line, ReadError, Record
from fp_puzzles.sudoku import parse_board, to_char

DEEPEST = 32
_LONGEST_LIST = 20_000  # In characters, over several lines; far more than any grid needs.

_SYNTAX = re.compile(r"[][(){}#%*]|//|- |=|<-")
_COMMENT = r"^\s*%.*|(?<!\S)(#(?!\d{1,6}\W+\S{15})|//|<-).*"  # But "#12: ..." numbers a puzzle.
# What wraps a value: np.int64(5), **bold**, a list's bullet, or a name, as in array([ or p =
_WRAPPER = (
    r"\bnp\.\w+\(([\d.]+)\)|(?<!\S)\*\*([^\s*]{15,})\*\*(?!\S)|^\s*[-*] (\S{3,})\s*$"
    r"|(?<![\w.])[a-z][a-z.]{1,20}!?(?=[(\[])|^\s*[a-z] ?="
)
_BRACKET = re.compile(r"([][(){}])")
_OPENING = ("(", "[", "{")


def unbracket(lines: Iterable[Line | Record]) -> Iterator[Line | Record]:
    """The lines, as they would be without comments and brackets."""
    held: list[Line] = []  # From where a row, or a Board, was left open.
    joined = ""
    for item in lines:
        if not isinstance(item, Line) or not (held or _SYNTAX.search(item.text)):
            if held:
                yield from _split(*held)
                held = []
            yield item
            continue
        text = re.sub(_COMMENT, "", item.text)
        if text != item.text and not text.strip():
            continue
        if held and not (len(joined) < _LONGEST_LIST and _continues(joined, text)):
            yield from _split(*held)
            held = []
        joined = f"{joined} {text}" if held else text
        held.append(Line(item.line, text))
        if not _unfinished(joined):
            closed = _BRACKET.search(text)
            yield from _split(Line(held[0].line, joined)) if closed else _split(*held)
            held = []
    yield from _split(*held)


def _unfinished(text: str) -> bool:
    if "Four" in text:
        return text.count("(") > text.count(")")
    start = max(map(text.rfind, _OPENING))
    return start >= 0 and _all_cells(text[start + 1 :])


def _continues(held: str, text: str) -> bool:
    """Does this line go on with the row, or the Board, that is held?"""
    head = _BRACKET.split(text, maxsplit=1)
    if "Four" in held:
        return bool(re.match(r"[\s()]*($|Four|Known|Unknown|D\d)", text))
    return _all_cells(head[0]) and not (head[1:] and head[1] in _OPENING)


def _all_cells(text: str) -> bool:
    return all(map(is_cell, _items(text)))


def _items(text: str) -> list[str]:
    """The items of a list, between commas or else between spaces."""
    items = text.strip().removesuffix(",").split(",") if "," in text else text.split()
    return [item.strip().strip("\"'") for item in items]


def _split(*lines: Line) -> Iterator[Line | ReadError]:
    for number, raw in lines:
        text = re.sub(_WRAPPER, r"\1\2\3", raw)
        depths = accumulate(1 if mark in _OPENING else -1 for mark in _BRACKET.findall(text))
        if any(depth > DEEPEST for depth in depths):
            yield ReadError(number, f"brackets are nested more than {DEEPEST} deep")
        elif re.search(r"\bFour\b[\s(]*(Four|Known|Unknown|D\d)", text):
            yield from _boards(Line(number, text))
        elif _BRACKET.search(text):
            yield from (Line(number, piece) for piece in _pieces(text))
        else:
            yield Line(number, text)


def _pieces(text: str) -> Iterator[str]:
    """The text between brackets. A list of lists ends a grid, as a blank line does."""
    parts = ["", *_BRACKET.split(text), ""]
    for before, piece, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        closes = bool(after) and after not in _OPENING
        if before in _OPENING and closes and _all_cells(piece) and len(items := _items(piece)) > 2:
            yield ",".join(map(plain, items))
        elif piece.strip(" \t,;"):
            yield piece
        elif closes:
            yield ""


def _boards(line: Line) -> Iterator[Line | ReadError]:
    """Each ``Board (Four ...)``, which goes square by square, as a line that goes row by row."""
    shown = re.findall(r"\bBoard\b(?:[\s()]|Four|Known|Unknown|D\d)*", line.text)
    for board in map(parse_board, shown or ["Board"]):
        if isinstance(board, Failure):
            yield ReadError(line.line, board.failure())
        else:
            cells = (cell for row in board.unwrap().rows() for cell in row)
            yield Line(line.line, "".join(map(to_char, cells)))
            yield Line(line.line, "Board")  # As prose, this keeps the next one apart.
