"""JSON and JSON Lines: a list or an object that starts a line, and that ``json`` accepts.

A list with three or more cells is a row or a whole puzzle, a list of those is a grid, and a string
is read as text of its own. A full grid under a key such as "solution" is passed over if its object
holds another. Cells keyed by position are refused: pandas keys by column, and others by row.

>>> read(Line(1, '{"title": "Day #1", "7": [4, null,'), Lines("0, 3.0]}"))[1].unwrap().cells
['4', '.', '0', '3']
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from fp_puzzles.grids.reading.cells import DIGITS, NO_GIVEN, counts_up
from fp_puzzles.grids.reading.decoding import Lines
from fp_puzzles.grids.reading.forms import arrays, one_line, rows, sheets
from fp_puzzles.grids.reading.records import END, Line, Parsed, ReadError, Row, parsed, unwrapped
from fp_puzzles.sudoku.parse import is_cell, plain

_MOST_HELD, _DEEPEST = 200_000, 32  # The parts of a longer or deeper value are read one by one.
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKENS = re.compile(rf"(?:{_STRING}|[][{{}}\s,:\d.eE+-]++|null|true|false|NaN)*+")
_KEYED = "cells with keys could go by row or by column; write a list of rows"
# An object is a tuple of its pairs, so none is lost to a repeated key. A number keeps its digits.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str.encode, parse_float=str.encode)


def read(first: Line, rest: Lines) -> Parsed:
    held, starts, depth, size = [first], list[int](), 0, 0
    while first.text.lstrip()[:1] in ("[", "{") and _TOKENS.fullmatch(held[-1].text):
        for mark in re.finditer(rf"({_STRING})|([\[{{])|[\]}}]", held[-1].text):
            starts += [held[-1].line] if mark.lastindex else []
            depth += 1 if mark[2] else 0 if mark[1] else -1
        if depth <= 0:
            with suppress(ValueError, RecursionError):
                value = _DECODER.decode("\n".join(line.text for line in held).rstrip(" \t,"))
                return parsed(_walk(value, iter(starts)) or [END])
        size += len(held[-1].text) + 1
        if not 0 < depth <= _DEEPEST or size > _MOST_HELD or not (line := next(rest, None)):
            break
        held.append(line)
    rest.put_back(held[1:])
    return []


def _walk(value: object, starts: Iterator[int], key: str | None = None) -> list[Row | ReadError]:
    """``starts`` gives the line of each string, list and object, in the order of the text."""
    if not isinstance(value, str | list | tuple):
        return []
    row = Row(next(starts), "JSON", "")
    if isinstance(value, str):
        found = _text(row.line, value) if len(value) > 2 else []
        if len(found) == 1 and isinstance(lone := found[0], Row):
            is_id = not lone.cells[13:] and (key is not None or not DIGITS.issuperset(lone.cells))
            return [lone._replace(doubtful=lone.doubtful or is_id)] if lone.line else []
    elif isinstance(value, tuple):
        found, keys = _members(value, starts), [k for k, v in value if is_cell(_cell(v))]
        if counts_up(keys) or sum(key[-1:].isdigit() for key in keys) > 3:
            return [row.fault(_KEYED)]
    else:
        found = [item for member in value for item in _walk(member, starts)]
        if not found and sum(isinstance(m, tuple) and "value" in dict(m) for m in value) > 3:
            return [row.fault(_KEYED)]
        count = sum(map(is_cell, cells := [_cell(member) for member in value]))
        if count > (8 if any(map(_is_sure, found)) else 2):
            return [row._replace(cells=cells, doubtful=count < (4 if key is None else 9))]
    return found[:1] if all(_KEYED in str(item[1]) for item in found) else [END, *found, END]


def _cell(item: object) -> str:
    text = item.decode() if isinstance(item, bytes) else item
    return "[...]" if isinstance(text, list | tuple) else plain(str(text).strip())


def _members(pairs: tuple[tuple[str, object], ...], starts: Iterator[int]) -> list[Row | ReadError]:
    found, solutions = list[Row | ReadError](), list[Row | ReadError]()
    for key, value in pairs:
        line = Line(next(starts), f"{key} {value.decode()}" if isinstance(value, bytes) else key)
        member = unwrapped(one_line.read(line)) + _walk(value, starts, key)
        is_full = all(isinstance(r, Row) and NO_GIVEN.isdisjoint(r.cells) for r in member)
        (solutions if is_full and re.search("(?i)sol[uv]|answer", key) else found).extend(member)
    return found if any(map(_is_sure, found)) else found + solutions


def _is_sure(item: Row | ReadError) -> bool:
    return isinstance(item, ReadError) or not (item is END or item.doubtful)


def _text(number: int, text: str) -> list[Row | ReadError]:
    lines, found = Lines(text), list[Row | ReadError]()
    for line in (Line(number, part) for _, part in lines):
        results = arrays.read(line, lines) or one_line.read(line) or sheets.read(line, lines)
        found += unwrapped(results or rows.read(line))
    return found
