"""Grids side by side, whose lines could each be taken for a whole puzzle. They are refused.

::

    4...   .3.1   ..2.   43..
    2..3   .1..   2..3   ..4.
    ..1.   3..2   .4..   .4.2
    1..4   ..3.   1..4   .2..

Four puzzles, each on one line in groups of four, look just the same. Such lines are read as puzzles
only if that leaves fewer of them with a clash.

In a sheet, grids side by side are rarer than a dataset with a column for each cell. In source code,
they are rarer than one grid with several rows to a line. So those are refused only if they have
fewer clashes as grids side by side.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from math import isqrt
from typing import TypeAlias

from fp_puzzles.grids.grid import SYMBOLS
from fp_puzzles.grids.reading.cells import (
    LARGEST_SIDE,
    LETTERS,
    SIDES,
    SIZES,
    SMALLEST_SIZE,
    USUAL_SIDE,
    repeats_a_symbol,
)
from fp_puzzles.grids.reading.items import Item
from fp_puzzles.grids.reading.lines import Line, Lines
from fp_puzzles.grids.reading.records import fault
from fp_puzzles.grids.reading.symbols import is_sound, meanings
from fp_puzzles.sudoku.tokens import NO_GIVEN

Groups: TypeAlias = list[str]

_ONLY_CELLS = re.compile(r"[-\w.*?\s|,[\]]+")
_DELIMITER = re.compile("[,;\t|]")
_LISTS_WITH_COMMAS = re.compile(r"\],")
_ONE_LIST_OF_LISTS = re.compile(r"\s*+\[\[[^]]*+\],.*\]\],?\s*+")
_GAP = re.compile(r"[\s|,[\]]+")
_LONGER_THAN_A_ROW = re.compile(rf"[-\w.]{{{LARGEST_SIDE + 1}}}")
_RULE = re.compile(r"[-=+*|\s]*")
_SYMBOL_OF = {str(number): symbol for number, symbol in enumerate(SYMBOLS, start=1)}
_GRIDS_TO_LOOK_AT = 4  # Of one under another, before the rest of a long file is taken to be alike.


def read(line: Line, rest: Lines) -> list[Item] | None:
    groups = _groups(line.code)
    if not groups or _shape(_groups(line.above)) == _shape(groups):
        return None
    across, side = _shape(groups)
    table = _peek_at_lines_alike(groups, rest)
    if not _could_be_grids(table, line.code):
        return None

    _skip_lines_of_shape((across, side), rest)  # One error does for them all.
    cause = f"{side}×{side} puzzles side by side"
    if across * side in SIZES:
        cause += ", or one puzzle a line? Put each grid under the last, or each line in one piece"
    else:
        cause += "; put each grid under the last"
    return [fault(line.number, "rows", cause)]


@lru_cache(maxsize=2)  # Each line comes again, as the line above the next.
def _groups(text: str) -> Groups:
    if _LONGER_THAN_A_ROW.search(text):
        return []
    return _touching(text) or _between_gaps(text.replace("->", "  "))


def _touching(text: str) -> Groups:
    """A row of a sheet that is as long as a puzzle, cut into the rows of that puzzle."""
    if _DELIMITER.search(text):
        fields = _DELIMITER.split(text.removeprefix("|").removesuffix("|").replace(" ", ""))
    else:
        fields = text.split()
    if len(fields) not in SIZES or max(map(len, fields)) > 1:
        return []
    cells = "".join([field or "." for field in fields])
    return _cut(cells, isqrt(len(cells)))


def _between_gaps(text: str) -> Groups:
    """The cells between the widest gaps, if each group could be a row of one size of grid."""
    if not _ONLY_CELLS.fullmatch(text) or _ONE_LIST_OF_LISTS.fullmatch(text):
        return []
    text = text.strip(" \t|,[]")
    gaps = [gap for gap in set(_GAP.findall(text)) if gap != ","]
    if not gaps:
        return []
    groups = [_cells(part) for part in text.split(max(gaps, key=_width))]
    across, side = _shape(groups)
    if side not in SIDES or any(len(group) != side for group in groups):
        return []
    # A shorter line is taken for one row, which gets an error in time; but a list is its own row.
    is_as_long_as_a_puzzle = across * side == SMALLEST_SIZE or across * side > LARGEST_SIDE
    return groups if is_as_long_as_a_puzzle or "]" in text else []


def _cells(part: str) -> str:
    """One character for each cell, so ``12`` becomes ``C`` where gaps part the cells."""
    fields = _GAP.split(part)
    if len(fields) > USUAL_SIDE:
        fields = [_SYMBOL_OF.get(field, field) for field in fields]
    return "".join(fields)


def _width(gap: str) -> int:
    return len(gap.expandtabs())


def _shape(groups: Groups) -> tuple[int, int]:
    """How many there are, and how long the first is."""
    return len(groups), len(groups[0]) if groups else 0


def _peek_at_lines_alike(first: Groups, rest: Lines) -> list[Groups]:
    """This line, and those of the same shape that follow. They are all put back."""
    _, side = _shape(first)
    table = [first]
    looked_at: list[Line] = []
    for line in rest:
        looked_at.append(line)
        groups = _groups(line.code)
        if _shape(groups) == _shape(first):
            table.append(groups)
        elif not _is_between_bands(line, rows_above=len(table)):
            break
        if len(table) == _GRIDS_TO_LOOK_AT * side:
            break
    rest.put_back(looked_at)
    return table


def _is_between_bands(line: Line, rows_above: int) -> bool:
    """Is it a rule or a blank line inside a grid? A band has two rows or more."""
    return rows_above > 1 and _RULE.fullmatch(line.code) is not None


def _skip_lines_of_shape(shape: tuple[int, int], rest: Lines) -> None:
    for line in rest:
        if _shape(_groups(line.code)) != shape and not _RULE.fullmatch(line.code):
            rest.put_back([line])
            return


def _could_be_grids(table: Sequence[Groups], first_line: str) -> bool:
    """Read both ways, which way gives more puzzles with no clash?"""
    side = len(table[0][0])
    if len(table) % side != 0 or not _are_rows(list(chain.from_iterable(table)), side):
        return False
    lines = ["".join(groups) for groups in table]
    as_grids = max(_share_of_sound(_grids(lines, side, lefts)) for lefts in _layouts(lines, side))
    if _LISTS_WITH_COMMAS.search(first_line):
        return as_grids > _share_of_sound(_cut("".join(lines), side * side))
    if _touching(first_line):
        return as_grids > _share_of_sound(lines)
    return as_grids >= _share_of_sound(lines)


def _are_rows(groups: Groups, side: int) -> bool:
    """In a dataset of 4×4s and their solutions, most groups of sixteen have a symbol twice."""
    if sum(map(repeats_a_symbol, groups)) > len(groups) / 2:
        return False
    allowed = set(meanings(SYMBOLS[:side]))
    if side > USUAL_SIDE:
        allowed.update(meanings(LETTERS[:side]))
    return allowed.issuperset(chain.from_iterable(groups))


def _layouts(lines: Sequence[str], side: int) -> Iterator[range]:
    """The columns at which grids may start: they touch, or have blank columns between them."""
    width = len(lines[0])
    for gap in range(side):
        lefts = range(0, width, side + gap)
        between = [line[left - gap : left] for line in lines for left in lefts[1:]]
        if lefts[-1] + side == width and NO_GIVEN.issuperset("".join(between)):
            yield lefts


def _grids(lines: Sequence[str], side: int, lefts: range) -> list[str]:
    grids = []
    for top, left in product(range(0, len(lines), side), lefts):
        grids.append("".join(line[left : left + side] for line in lines[top : top + side]))
    return grids


def _cut(cells: str, length: int) -> list[str]:
    return [cells[start : start + length] for start in range(0, len(cells), length)]


def _share_of_sound(puzzles: Sequence[str]) -> float:
    return sum(map(is_sound, puzzles)) / len(puzzles)
