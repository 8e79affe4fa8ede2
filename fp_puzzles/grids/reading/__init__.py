"""Read puzzles as people save, paste or type them. ``docs/input.md`` gives the rules."""

import re
from collections.abc import Iterator
from operator import itemgetter

from returns.result import Failure, Result, Success

from fp_puzzles.grids.grid import Box, Grid, check_box
from fp_puzzles.grids.reading import blocks, cells, records
from fp_puzzles.grids.reading.decoding import Lines, Source, opened, uncommented
from fp_puzzles.grids.reading.forms import arrays, json_text, one_line, rows, sheets
from fp_puzzles.grids.reading.records import END, GAP, RULE, Line, Puzzle, ReadError, Record, Row

__all__ = ["ReadError", "read_puzzles"]

NO_PUZZLE = ReadError(1, "no puzzle found")
_BARE_NINE = re.compile("[0-9]{81}|[1-9.]{81}")  # What most long files hold; it needs no parsing.
_SYNTAX = re.compile("[][(){}#%/<]")  # Without these, there is no list and no comment.


def read_puzzles(
    source: Source, box: Box | None = None
) -> Iterator[Result[Grid[int | None], ReadError]]:
    """Each puzzle in some text, some bytes, a path or an open file; or what is wrong with it.

    ``box`` gives the rows and columns of a box, where the text leaves that open.

    >>> for result in read_puzzles("Monday\\n4...2..3..1.1..4\\nTuesday\\n4...2..3..1.1.."):
    ...     print(result.map(lambda puzzle: puzzle.rows()[0]))
    <Success: (4, None, None, None)>
    <Failure: line 4: 15 cells, where a 4×4 puzzle has 16 (read as one line)>
    """
    if box is not None:
        check_box(box)
    found = read_records(source, box)
    return (Failure(r) if isinstance(r, ReadError) else Success(r.grid) for r in found)


def read_records(source: Source, box: Box | None) -> Iterator[Record]:
    """As ``read_puzzles``, with the line of each puzzle. There is always at least one record."""
    labels, last, record = list[int](), None, None
    with opened(source) as lines:
        for record in blocks.records(_rows(lines, box, labels), box):
            if not isinstance(record, Puzzle):
                yield record
            elif not (last and _is_solution(record, last, labels)):
                yield (last := record)
    yield from () if record else [NO_PUZZLE]


def _parse(line: Line, rest: Lines) -> records.Parsed:
    """The first form that fits. JSON and sheets see the whole line; the others, no comment."""
    if found := json_text.read(line, rest):
        return found
    runs = one_line.read(line)
    if found := sheets.read(line, rest) if not runs else [] if _SYNTAX.search(line.text) else runs:
        return found
    if not (code := Line(line.line, uncommented(line.text))).text.strip():
        return [Success(GAP if code == line else RULE)]
    if found := arrays.read(code, rest) or (runs if code == line else one_line.read(code)):
        return found
    if ((row := rows.row_of(code)).doubtful or row is END) and code != line:  # A mark in a title?
        row = max(row, rows.row_of(line), key=lambda row: len(row.cells) > 15 and not row.doubtful)
        return arrays.read(line, rest) or runs or [Success(row)]
    return [Success(row)]


def _rows(lines: Lines, box: Box | None, labels: list[int]) -> Iterator[Row | Record]:
    """What the forms find. The first line that has the word "solution" is added to ``labels``."""
    nine = cells.meanings("123456789")
    for line in lines:
        if box in (None, (3, 3)) and _BARE_NINE.fullmatch(line.text):
            yield Puzzle(line.line, Grid((3, 3), itemgetter(*line.text)(nine)), False)
        else:
            labels += [line.line] if not labels and "solution" in line.text.lower() else []
            yield from records.unwrapped(_parse(line, lines))
    yield from [lines.error] if lines.error else ()


def _is_solution(found: Puzzle, puzzle: Puzzle, labels: list[int]) -> bool:
    """Does it solve the puzzle, and stand on its line or after a label?"""
    full, givens = found.grid.cells, puzzle.grid.cells
    fills = None not in full and None in givens and len(full) == len(givens)
    is_named = any(label <= found.line for label in labels) or found.line == puzzle.line
    return is_named and fills and all(g in (None, full[n]) for n, g in enumerate(givens))
