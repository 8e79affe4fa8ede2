"""One 4×4 board from text. For files, see ``fp_puzzles.grids``."""

from __future__ import annotations

import re

from returns.result import Failure, Result, Success

from fp_puzzles.sudoku.arguments import checked
from fp_puzzles.sudoku.board import Board, Four
from fp_puzzles.sudoku.cells import Cell, Digit, Known, Unknown
from fp_puzzles.sudoku.deriving import show
from fp_puzzles.sudoku.tokens import (
    BLANKS,
    DASHES,
    ZERO_IS_UNCLEAR,
    could_count_from_zero,
    plain_cell,
    plain_text,
)

_SIDE, _CELLS = 4, 16
_BLANKS = BLANKS + "0 "  # A space stands for an empty field, or for an empty place in a frame.

_RULE = re.compile(r"[-_*=+:|/\\\s]*")
_FRAMES = [
    re.compile(r"\|(.)(.)\|(?:\|?(.)(.)\|)?"),  # |4.||..| or |4.|..| or, for a square, |4.|
    re.compile(r"\| (.) (.) \| (.) (.) \|"),  # | 4 . | . . |
    re.compile(r"\| (.) \| (.) \| (.) \| (.) \|"),  # | 4 | . | . | . |
]
_BRACKET_OR_QUOTE = re.compile(r"[][(){}\"']")
_SEPARATOR = re.compile(r"[\s,;|!/]")
_EMPTY_FIELD = re.compile(r", *(?=,)")


@checked
def parse_board(text: str) -> Result[Board[Cell], str]:
    """Read one line, four lines, a frame, or Haskell's ``show``, with no title or comment.

    Text goes row by row. A blank is one of ``. 0 - _ * ? x``, an empty field, or a framed space.

    >>> parse_board("4...2..3..1.1..4").map(lambda board: board.squares.a)
    <Success: Four(Known(Digit.D4), Unknown(), Known(Digit.D2), Unknown())>
    >>> parse_board("4...2..3..1.1..5")
    <Failure: '5' is not a digit from 1 to 4, or a blank>
    """
    if text.lstrip().startswith("Board"):
        return _read(text)
    rows = _rows(text)
    lengths = [len(row) for row in rows]
    if lengths not in ([_CELLS], [_SIDE] * _SIDE):
        found = " + ".join(map(str, lengths)) or "none"
        return Failure(f"a board has 16 cells, in one row or in four rows of 4; found {found}")
    cells = "".join(rows)
    if could_count_from_zero(cells, _SIDE):
        return Failure(ZERO_IS_UNCLEAR)
    rows = [cells[start : start + _SIDE] for start in range(0, _CELLS, _SIDE)]
    return Board.from_rows(rows).traverse(_cell)


def parse_square(text: str) -> Result[Four[Cell], str]:
    """Read one square, framed or not. A capital is a blank too, as in ``4 X 2 Y``."""
    chars = re.sub("[A-Zxy]", ".", "".join(_rows(text)))
    if len(chars) != _SIDE:
        return Failure(f"a square has 4 cells; found {len(chars)}")
    return Four(*chars).traverse(_cell)


def _rows(text: str) -> list[str]:
    """The cells of each line. A line of dashes is a rule, unless the board lacks a row."""
    lines = [line for line in plain_text(text).splitlines() if not _is_empty(line)]
    with_dashes = [_row(line) for line in lines if _may_be_a_row(line)]
    blanks = set("".join(with_dashes)) & set(_BLANKS)
    if len(with_dashes) == _SIDE and len(blanks) == 1:
        return with_dashes
    without_dashes = [_row(line) for line in lines if not _is_rule(line)]
    return without_dashes or [_row(line) for line in lines]


def _is_empty(line: str) -> bool:
    is_four_empty_fields = line == "\t\t\t"
    return not is_four_empty_fields and not line.strip(" \t[]")


def _is_rule(line: str) -> bool:
    is_an_empty_row = not line.strip("| \t")
    return not is_an_empty_row and _RULE.fullmatch(line) is not None


def _may_be_a_row(line: str) -> bool:
    return not _is_rule(line) or _row(line) in [dash * _SIDE for dash in DASHES]


def _row(line: str) -> str:
    """One character for each cell of a line."""
    for frame in _FRAMES:
        if framed := frame.fullmatch(line.strip()):
            return "".join(framed.groups(""))

    bare = _BRACKET_OR_QUOTE.sub("", line)
    ways_to_split = [*map(bare.split, "\t;,"), re.findall(r"[^\s,|]+", bare)]
    for fields in ways_to_split:
        cells = [plain_cell(field.strip()) or " " for field in fields]
        if len(cells) in (_SIDE, _CELLS) and all(len(cell) == 1 for cell in cells):
            return "".join(cells)

    return _SEPARATOR.sub("", _EMPTY_FIELD.sub(".", bare))


def _cell(char: str) -> Result[Cell, str]:
    if char in _BLANKS:
        return Success(Unknown())
    if char in "1234":
        return Success(Known(Digit(int(char))))
    return Failure(f"{char!r} is not a digit from 1 to 4, or a blank")


def _read(text: str) -> Result[Board[Cell], str]:
    """Haskell's ``read``, for a ``Board Cell`` or a ``Board Digit``: take the cells, then check
    that showing them gives the text back."""
    names = re.findall(r"\b(?:Unknown|D[1-4])\b", text)
    if len(names) != _CELLS:
        return Failure(f"a Board has 16 cells, each Unknown or one of D1 to D4; found {len(names)}")
    squares = [Four(*names[start : start + _SIDE]) for start in range(0, _CELLS, _SIDE)]
    board = Board(Four(*squares))
    cells: Board[Cell] = board.map(
        lambda name: Unknown() if name == "Unknown" else Known(Digit[name])
    )
    forms = [show(cells)]
    if "Unknown" not in names:
        forms.append(show(board.map(lambda name: Digit[name])))
    if _tokens(text) not in map(_tokens, forms):
        return Failure("this is not a Board as Haskell shows one: Board (Four (Four ...) ...)")
    return Success(cells)


def _tokens(text: str) -> list[str]:
    return re.findall(r"\w+|\S", text)
