"""Source code: array literals in Python, NumPy, C, Rust or MiniZinc, and Haskell's ``show``.

Each innermost list with three or more cells is a row, or a whole puzzle. It may run over several
lines. Commas, spaces, bars or semicolons part its items, and ``Just 5``, ``Some(5)`` and
``np.int64(5)`` are 5. A list of lists ends a grid. A ``Board (Four ...)`` goes to ``parse_board``.

>>> read(Line(1, "top = [Just 4, Nothing,"), Lines("Nothing, Just 3]  # first"))[0].unwrap().cells
['4', '.', '.', '3']
"""

import re

from fp_puzzles.grids.reading.decoding import Lines, uncommented
from fp_puzzles.grids.reading.forms import one_line, rows
from fp_puzzles.grids.reading.records import END, Line, Parsed, Row, parsed
from fp_puzzles.sudoku import to_char
from fp_puzzles.sudoku.parse import is_cell, parse_board, plain

_MOST_LINES = 2000  # In one innermost list; far more than any grid needs.
_OPENING, _CLOSING = tuple("([{"), tuple(")]}")
_WRAPPER = r"\b(?:np\.\w+|Some)\(([\d.]+)\)|\(Just (\d+)\)|\bJust (\d+)"
_REMARK = r"/\*[^*]*+\*/|\s(?:--|%) [A-Za-z]{1,20}\b[^][(){}]*+$"
_SHOWN = r"(?:Four|Known|Unknown|D\d)"


def read(line: Line, rest: Lines) -> Parsed:
    if "Four" in line.text and re.search(rf"\bFour\b[\s(]*+{_SHOWN}|Board \(Four", line.text):
        return _boards(line, rest)
    parts = ["", *_cut(line.text), ""] if re.search("[][(){}]", line.text) else []
    if parts and parts[-3] in _OPENING:
        parts[-2:-1] = _rest_of_list(parts[-2], rest)
    found: Parsed = []
    for before, text, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        opens, closes, piece = before in _OPENING, after in _CLOSING, Line(line.line, text)
        ends = [END] if before and after and opens != closes else []
        found += one_line.read(piece) or parsed(_list(piece, before) if opens and closes else ends)
    return found if any(result.value_or(END).form == "an array" for result in found) else []


def _cut(text: str) -> list[str]:
    """The brackets, and the text between them. An empty string is a blank."""
    text = re.sub(f"{_WRAPPER}|{_REMARK}", r"\1\2\3", text)
    return re.split(r"([][(){}])", re.sub(r"""(['"]) ?\1(?!\1)""", ".", text))


def _items(text: str) -> list[str]:
    items = re.split(r"\s*+[,;|][\s;|]*+|\s++", text.strip(" \t,;|"))
    return [plain(item.strip("\"'")) for item in items]


def _list(line: Line, bracket: str) -> list[Row]:
    """One row; or several, where bars or semicolons part rows that are not of one length."""
    items = _items(line.text)  # A word that comes again may be meant as a blank.
    count = len(items) - len({item for item in items if not is_cell(item)})
    if count < (max(4, len(items) - 1) if bracket == "(" else 3):
        row = rows.row_of(line)._replace(form="an array")
        return [row] if len(row.cells) > (8 if bracket == "[" else rows.WIDEST_ROW) else []
    parts = [_items(part) for part in re.split("[;|]", line.text) if part.strip()]
    parts = parts if len({*map(len, parts)}) > 1 else [items]
    return [Row(line.line, "an array", cells, "", count < 4) for cells in parts]


def _rest_of_list(start: str, rest: Lines) -> list[str]:
    """The list's text and its closing bracket, if only short items come before that."""
    ahead, texts, after = list[Line](), [start], list[str]()
    while all(len(item) < 4 for item in _items(texts[-1])) and len(ahead) < _MOST_LINES:
        if after and after[0] in _CLOSING:
            rest.put_back([Line(ahead[-1].line, "".join(after[1:]).strip() or ",")])  # Not blank.
            return [" ".join(texts), after[0], ""]
        if after or not (line := next(rest, None)):
            break
        text, *after = _cut(uncommented(line.text))
        ahead.append(line)
        texts.append(text)
    rest.put_back(ahead)
    return [start]


def _boards(line: Line, rest: Lines) -> Parsed:
    texts, row, found = [line.text], Row(line.line, "Haskell", ""), parsed([END])
    while (more := next(rest, None)) and re.match(rf"[\s()]*+{_SHOWN}|\s*\)", more.text):
        texts.append(more.text)
    rest.put_back([more] if more else [])
    for shown in re.findall(rf"\bBoard\b(?:[\s()]|{_SHOWN})*+", " ".join(texts)) or ["Board"]:
        board = parse_board(shown.rsplit(")", max(shown.count(")") - shown.count("("), 0))[0])
        cells = board.map(lambda b: "".join(to_char(cell) for r in b.rows() for cell in r))
        found += [cells.map(lambda c: row._replace(cells=c)).alt(row.fault), *found[:1]]
    return found
