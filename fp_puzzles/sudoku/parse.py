"""One 4×4 board from text, and how a cell is spelled. For files, see ``fp_puzzles.grids``."""

from __future__ import annotations

import re
import unicodedata

from returns.result import Failure, Result, Success

from fp_puzzles.sudoku.board import Board, Four
from fp_puzzles.sudoku.cells import Cell, Digit, Known, Unknown
from fp_puzzles.sudoku.deriving import show

BLANKS = ".-_*?xX"
ZERO_IS_UNCLEAR = "0 could be a blank or a digit; use one mark for blanks"

_NOTHING = ("none", "null", "nil", "nan", "na", "n/a", "<na>", "-1", "nothing")
_FLOAT = re.compile(r"\d\d?\.0*|\d(\.\d{1,30})?[eE]\+0?[01]")
_RULE = r"[-_*=+:|/\\\s]*"
_FRAMES = [r"\|(.)(.)\|(?:\|?(.)(.)\|)?", r"\| (.) (.) " * 2 + r"\|", r"\| (.) " * 4 + r"\|"]
_PLAINER = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # Box drawing is part of a rule, but for bars.
    **dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏¦"), "|"),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys(range(0x2018, 0x2020), "'"),
    **dict.fromkeys(map(ord, "·•∙⋅□"), "."),
    **dict.fromkeys([0x1A, 0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
    **{0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)},
}


def parse_board(text: str) -> Result[Board[Cell], str]:
    """Read one line, four lines, a frame, or Haskell's ``show``, as ``read_puzzles`` would.

    Text goes row by row. A blank is one of ``. 0 - _ * ? x``, an empty field, or a framed space.

    >>> parse_board("4...2..3..1.1..4").map(lambda board: board.squares.a)
    <Success: Four(Known(Digit.D4), Unknown(), Known(Digit.D2), Unknown())>
    >>> parse_board("4...2..3..1.1..5")
    <Failure: '5' is not a digit from 1 to 4, or a blank>
    """
    if text.lstrip().startswith("Board"):
        return _read(text)
    rows = _rows(text)
    if len(rows) == 1 and len(rows[0]) == 16:
        rows = [rows[0][start : start + 4] for start in range(0, 16, 4)]
    lengths = [len(row) for row in rows]
    if lengths != [4, 4, 4, 4]:
        found = " + ".join(map(str, lengths)) or "none"
        return Failure(f"a board has 16 cells, in one row or in four rows of 4; found {found}")
    cells = "".join(rows)
    if 0 < cells.count("0") <= 4 and "4" not in cells and set(cells) & set(BLANKS):
        return Failure(ZERO_IS_UNCLEAR)
    return Board.from_rows(rows).traverse(_cell)


def parse_square(text: str) -> Result[Four[Cell], str]:
    """Read one square, framed or not. A capital is a blank too, as in ``4 X 2 Y``."""
    chars = re.sub("[A-Zxy]", ".", "".join(_rows(text)))
    if len(chars) != 4:
        return Failure(f"a square has 4 cells; found {len(chars)}")
    return Four(*chars).traverse(_cell)


def plain_text(text: str) -> str:
    """Colour codes and typography go, and bytes that were not UTF-8 are taken as Windows-1252."""
    if text.isascii() and "\x1a" not in text and "\x1b" not in text:
        return text
    text = re.sub(r"\x1b\[[\d;]*m", "", text).translate(_PLAINER)
    return unicodedata.normalize("NFKC", text).translate(_PLAINER)


def plain(field: str) -> str:
    """A cell's plainest spelling: ``6`` for ``6.0`` or ``6E+00``, and a dot for ``None``."""
    if len(field) < 2 or (field[0] in BLANKS and field == field[0] * 2):
        return field[:1]
    if _FLOAT.fullmatch(field):
        return f"{float(field):g}"
    return "." if field.lower() in _NOTHING else field


def is_cell(field: str) -> bool:
    """Could this plain field be one cell? Anything else is a word."""
    return len(field) < 2 or (len(field) == 2 and field.isdecimal())


def _rows(text: str) -> list[str]:
    """The cells of each line. A line of dashes is a rule, unless the board lacks a row."""
    lines = [s for s in plain_text(text).splitlines() if s.strip(" \t[]") or s == "\t\t\t"]
    rows = [(_row(line), re.fullmatch(_RULE, line) and line.strip("| \t")) for line in lines]
    sure = [row for row, is_rule in rows if not is_rule]
    with_dashes = [row for row, is_rule in rows if not is_rule or row in ("----", "____", "****")]
    marks = set("".join(with_dashes)) & {*BLANKS, "0", " "}
    return with_dashes if len(with_dashes) == 4 and len(marks) == 1 else sure or [*map(_row, lines)]


def _row(line: str) -> str:
    """In a sheet or a frame, a cell with nothing in it is a space."""
    for frame in _FRAMES:
        if framed := re.fullmatch(frame, line.strip()):
            return "".join(framed.groups(""))
    bare = re.sub(r"[][(){}\"']", "", line)
    for fields in [*map(bare.split, "\t;,"), re.findall(r"[^\s,|]+", bare)]:
        cells = [plain(field.strip()) or " " for field in fields]
        if len(cells) in (4, 16) and all(len(cell) == 1 for cell in cells):
            return "".join(cells)
    return re.sub(r"[\s,;|!/]", "", re.sub(r", *(?=,)", ".", bare))


def _cell(char: str) -> Result[Cell, str]:
    if char in BLANKS + "0 ":
        return Success(Unknown())
    if char in "1234":
        return Success(Known(Digit(int(char))))
    return Failure(f"{char!r} is not a digit from 1 to 4, or a blank")


def _read(text: str) -> Result[Board[Cell], str]:
    """Haskell's ``read``, for a ``Board Cell`` or a ``Board Digit``: take the cells, then check
    that showing them gives the text back."""
    names = re.findall(r"\b(?:Unknown|D[1-4])\b", text)
    if len(names) != 16:
        return Failure(f"a Board has 16 cells, each Unknown or one of D1 to D4; found {len(names)}")
    board = Board(Four(*(Four(*names[start : start + 4]) for start in range(0, 16, 4))))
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
