"""One puzzle a line, among other fields: a dataset, a link, XML, HoDoKu, OpenSudoku.

Spaces, quotes, brackets and ``, ; : | ! = < > / \\ & #`` part a line into fields. Each *run*, a
field of 14 or more cells, is a puzzle or an error. A run is passed over only if it is a full grid
beside a run that is not, or an id: letters and digits alone, beside a run twice as long.

>>> [r.unwrap().cells for r in read(Line(1, "17,Day #3,4...2..3..1.1..4,4321214334121234,0.5"))]
['4...2..3..1.1..4']
"""

import re
from math import isqrt

from fp_puzzles.grids.reading.cells import NO_GIVEN, SIZES
from fp_puzzles.grids.reading.forms import rows
from fp_puzzles.grids.reading.records import END, Line, Parsed, Row, parsed

_LONG_FIELD = re.compile(rows.IN_FIELD + "{14,}")
_HASH = r"(?i:(?=\d*+[a-f])([\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128}))"
_TIMESTAMP = r"20[12]\d[01]\d{9}|1[5-9]\d{14}"
_NO_RUN = re.compile(rf"{_HASH}|{_TIMESTAMP}|{rows.STAMP}|[-_*+~]+|\d\.(\d+e|[1-9]+E)[-+]\d\d")
_HODOKU = re.compile(r"\s*:\d{4}[-\w]*:\w*:([-+.\d]+):")  # A + marks a digit that was placed.
_SAVED_GAME = re.compile(r"version: \d(?:&#10;|\s)((?:\d\|[-\d,]+\|[01]\|)++)")  # digit|notes|flag|


def read(line: Line) -> Parsed:
    if hodoku := _HODOKU.match(text := line.text):
        return parsed([Row(line.line, "a HoDoKu line", hodoku[1].replace("+", ""))])
    if "version: " in text or "**" in text:
        text = re.sub(r"(?<!\S)\*\*([^\s*]{14,}+)\*\*(?!\S)", r"\1", text)  # Bold, in Markdown.
        text = _SAVED_GAME.sub(lambda game: "".join(game[1].split("|")[::3]), text)
    fields = _LONG_FIELD.findall(text)
    are_rows = 14 < len(fields) < 26 and {*map(len, fields)} == {len(fields)}  # Of a large grid.
    runs = fields if are_rows else [field for field in fields if _is_run(field)]
    longest, spare = max(map(len, runs), default=0), len(text) - sum(map(len, fields))
    if not runs or (longest < 81 and (longest > 16 or spare > 1) and _are_pieces(runs, text)):
        return []
    if len(runs) > 1 and not are_rows:
        runs = [run for run in runs if len(run) > longest / 2 or not run.isalnum()]
        runs = [run for run in runs if not _is_full(run)] or runs
    found = [Row(line.line, "one line", run) for run in runs]
    rest = rows.row_of(Line(line.line, _LONG_FIELD.sub(" word ", text))) if spare > 70 else END
    return parsed(found + [rest] * (len(rest.cells) > 60))  # A puzzle with separators in it.


def _is_run(field: str) -> bool:
    """Is this a whole puzzle, or near enough that it must have been meant as one?"""
    if len(field) < 19:  # A 4×4 puzzle, with two slips at most, or a strange blank.
        slips = re.sub("[-0-4._*?xX]+", "", field)
        return not _NO_RUN.fullmatch(field) and (len(slips) < 3 or len(set(slips)) == 1)
    is_large = len(field) in SIZES or ".." in field or rows.are_symbols(field, 25)
    is_cells = (is_large and len(field) > 78) or re.search(r"[\d.]{30}", field)
    return bool(is_cells or not rows.WORD.search(field)) and not _NO_RUN.fullmatch(field)


def _are_pieces(runs: list[str], text: str) -> bool:
    """Are these runs only parts of a longer one, which has separators in it?"""
    pieces = [f for f in re.findall(rows.IN_FIELD + "+", text) if not f.strip("-0123456789._*?")]
    is_dotted = any(".." in piece and piece.strip(".") for piece in {*pieces} - {*runs})
    return is_dotted or (sum(map(len, pieces)) == 81 and not re.search("[,;:\t]", text))


def _is_full(run: str) -> bool:
    """Does it fill a grid? In 0-F and the like, a full grid has as many zeros as rows."""
    side = isqrt(len(run))
    marks = NO_GIVEN.intersection(run) - set("0xX" if side == 25 else "0")
    return side * side == len(run) and not marks and run.count("0") in (0, side * (side > 9))
