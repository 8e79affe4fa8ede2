"""One puzzle a line, among other fields: a dataset, a link, XML, HoDoKu, OpenSudoku.

A field that is a whole puzzle, or was meant as one, is called a *run*.

>>> lines = Lines.of("17,Day #3,4...2..3..1.1..4,4321214334121234,0.5")
>>> [whole] = read(next(lines), lines)
>>> whole.cells
'4...2..3..1.1..4'
"""

import re
from math import isqrt

from fp_puzzles.grids.reading import tokens
from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    LONGEST_ROW,
    LONGEST_SMALL_PUZZLE,
    SHORTEST_PUZZLE,
    SIZES,
    SLIP,
    SMALL_CELLS,
    USUAL_SIDE,
    USUAL_SIZE,
)
from fp_puzzles.grids.reading.forms import lost_zeros, rows
from fp_puzzles.grids.reading.items import Item, Plain, Whole, Written, whole_or_row
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.sudoku.tokens import NO_GIVEN

_BARE_9X9 = re.compile("[0-9]{81}|[1-9.]{81}")
_BARE_4X4 = re.compile("[0-4]{16}|[1-4.]{16}")
_LONG_FIELD = re.compile(f"{tokens.IN_FIELD}{{{SHORTEST_PUZZLE},}}")

_HASH = r"(?i:(?=\d*+[a-f])(?:[\da-f]{8}){4,16})"  # MD5 to SHA-512
_HASH_LENGTHS = (32, 40, 64, 128)
_TIMESTAMPS = r"20[12]\d[01]\d{9}|1[5-9]\d{14}"  # 20240311120000, or microseconds since 1970
_SCIENTIFIC = r"\d\.(?:\d+e|[1-9]+E)[-+]\d\d"
_LINE_OF_DASHES = r"[-_*+~]+"
_OTHER_THINGS = re.compile("|".join([_TIMESTAMPS, tokens.STAMP, _SCIENTIFIC, _LINE_OF_DASHES]))
_MANY_DIGITS = re.compile(rf"[\d.]{{{LONGEST_ROW}}}")  # No word has so many together.

_MOST_OF_A_9X9 = USUAL_SIZE * 3 // 4  # Fewer cells beside a run are only a dataset's other numbers.

_HODOKU = re.compile(r"\s*:\d{4}[-\w]*:\w*:([-+.\d]+):")  # A + marks a digit that was placed.
_SAVED_CELL = r"\d\|[-\d,]+\|[01]\|"  # OpenSudoku's digit|notes|flag|
_SAVED_GAME = re.compile(rf"version: \d(?:&#10;|\s)((?:{_SAVED_CELL})++)")
_BOLD = re.compile(r"(?<!\S)\*\*([^\s*]{14,}+)\*\*(?!\S)")  # In Markdown.


def read_bare(line: Line, _rest: Lines) -> list[Item] | None:
    """Most long files have a puzzle on each line and nothing else, so this is tried first."""
    if _BARE_9X9.fullmatch(line.text):
        return [Plain(line.number, "one line", line.text)]
    if _BARE_4X4.fullmatch(line.text):
        return [_item(line.number, line.text, line.text)]
    return None


def read(line: Line, _rest: Lines) -> list[Item] | None:
    return items_of(line.number, line.code, line.above) or None


def items_of(number: int, text: str, above: str = "") -> list[Item]:
    if hodoku := _HODOKU.match(text):
        return [Whole(number, "a HoDoKu line", hodoku[1].replace("+", ""))]
    text = _unwrapped(text)
    fields = _LONG_FIELD.findall(text)
    if _are_rows_of_one_grid(fields):
        return [Whole(number, "one line", "".join(fields))]

    runs = [field for field in fields if _is_run(field)]
    if _are_pieces(runs, text):
        return []
    puzzles = _without_ids_and_solutions(runs)
    are_all_full = all(map(_is_full, puzzles))
    if are_all_full and (error := lost_zeros.in_dataset(number, text, above, puzzles)):
        return [error]
    if not puzzles:
        error = lost_zeros.rounded(number, text)
        return [error] if error else []
    found = [_item_or_error(number, run, text) for run in puzzles]
    return found + _spaced_puzzle_beside(number, text, fields)


def _item_or_error(number: int, run: str, text: str) -> Item:
    error = lost_zeros.as_8x8(number, run) or lost_zeros.as_float(number, run)
    return error or _item(number, run, text)


def _item(number: int, run: str, text: str) -> Item:
    if _BARE_9X9.fullmatch(run):
        return Plain(number, "one line", run)
    return whole_or_row(number, "one line", run, text)


def _unwrapped(text: str) -> str:
    if "**" in text:
        text = _BOLD.sub(r"\1", text)
    if "version: " in text:
        text = _SAVED_GAME.sub(lambda game: "".join(game[1].split("|")[::3]), text)
    return text


def _are_rows_of_one_grid(fields: list[str]) -> bool:
    """Sixteen fields of sixteen cells are a 16×16, and not sixteen 4×4s."""
    is_a_side = SHORTEST_PUZZLE < len(fields) <= LARGEST_SIDE
    return is_a_side and all(len(field) == len(fields) for field in fields)


def _is_run(field: str) -> bool:
    """A short one has nearly only the cells of a 4×4. A long one is anything but a word."""
    if _BARE_9X9.fullmatch(field) or _BARE_4X4.fullmatch(field):
        return True
    if _OTHER_THINGS.fullmatch(field) or _is_a_hash(field):
        return False
    if len(field) <= LONGEST_SMALL_PUZZLE:
        strange = [char for char in field if char not in SMALL_CELLS]
        has_a_strange_blank = len(set(strange)) == 1
        return len(strange) <= SLIP or has_a_strange_blank
    if not tokens.TWO_LETTERS.search(field) or _MANY_DIGITS.search(field):
        return True
    return _is_lettered_puzzle(field)


def _is_a_hash(field: str) -> bool:
    """Hex digits, as many as MD5 or SHA gives."""
    return len(field) in _HASH_LENGTHS and re.fullmatch(_HASH, field) is not None


def _is_lettered_puzzle(field: str) -> bool:
    """Letters make a word, unless there are too many for one, and they look like a grid's."""
    if len(field) < USUAL_SIZE - SLIP:
        return False
    return len(field) in SIZES or ".." in field or tokens.are_symbols(field, LARGEST_SIDE)


def _are_pieces(runs: list[str], text: str) -> bool:
    """Are these runs only parts of a longer puzzle, which has separators in it?"""
    if not runs or max(map(len, runs)) >= USUAL_SIZE:
        return False
    pieces = [field for field in tokens.FIELD.findall(text) if not field.strip("-0123456789._*?")]
    for piece in set(pieces).difference(runs):
        if ".." in piece and piece.strip("."):  # It has both blanks and givens.
            return True
    is_a_dataset = re.search("[,;:\t]", text) is not None
    if is_a_dataset or sum(map(len, pieces)) != USUAL_SIZE:
        return False
    return not _may_be_an_id(pieces[0]) and not _may_be_an_id(pieces[-1])


def _may_be_an_id(piece: str) -> bool:
    """Or a rating, beside a puzzle that has lost just so many cells."""
    return len(piece) < USUAL_SIDE and re.fullmatch(r"\d+(\.\d+)?", piece) is not None


def _without_ids_and_solutions(runs: list[str]) -> list[str]:
    """An id is letters and digits, beside a run twice as long. A solution is a full grid."""
    if len(runs) <= 1:
        return runs
    longest = max(map(len, runs))
    runs = [run for run in runs if len(run) > longest / 2 or not run.isalnum()]
    return [run for run in runs if not _is_full(run)] or runs


def _is_full(run: str) -> bool:
    """It has a puzzle's size, and no blank."""
    side = isqrt(len(run))
    if side * side != len(run):
        return False
    blanks = NO_GIVEN.intersection(run)
    if side == LARGEST_SIDE:
        blanks -= {"x", "X"}  # From A to Y, it is a symbol.
    if side > USUAL_SIDE and run.count("0") == side:
        blanks -= {"0"}  # From 0 to F, it is a symbol.
    return not blanks


def _spaced_puzzle_beside(number: int, text: str, fields: list[str]) -> list[Item]:
    """A line may also hold a 9×9 with separators in it, as when the run is only its solution."""
    if len(text) - sum(map(len, fields)) < USUAL_SIZE - SLIP:
        return []
    item = rows.item_of(number, _LONG_FIELD.sub(" word ", text))
    is_a_puzzle = isinstance(item, Written) and len(item.cells) >= _MOST_OF_A_9X9
    return [item] if is_a_puzzle else []
