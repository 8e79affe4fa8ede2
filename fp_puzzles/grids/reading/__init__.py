"""Read puzzles as people save, paste or type them. ``docs/input.md`` gives the rules.

Each stage is lazy, so a file streams: decoding → forms → blocks → placing or frames → cells.
"""

import re
from collections import deque
from collections.abc import Iterator
from operator import itemgetter

from returns.result import Failure, Result, Success

from fp_puzzles.grids.grid import Box, Grid, check_box
from fp_puzzles.grids.reading import blocks, cells, records
from fp_puzzles.grids.reading.decoding import Lines, Source, opened, uncommented
from fp_puzzles.grids.reading.forms import arrays, json_text, one_line, rows, sheets
from fp_puzzles.grids.reading.records import (
    END,
    GAP,
    RULE,
    Line,
    Parsed,
    Puzzle,
    ReadError,
    Record,
    Row,
)

__all__ = ["ReadError", "Source", "opened", "read_puzzles"]

NO_PUZZLE = ReadError(1, "no puzzle found")
_BARE_NINE = re.compile("[0-9]{81}|[1-9.]{81}")  # What most long files hold; it needs no parsing.
_NUMBERS = cells.meanings("123456789")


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
    with opened(source) as lines:
        yield next(found := _records(lines, box), NO_PUZZLE)
        yield from found


def _parse(line: Line, rest: Lines) -> Parsed:
    """The first form that fits. JSON and sheets see the whole line; the others, no comment."""
    if found := json_text.read(line, rest):
        return found
    code, runs = Line(line.line, uncommented(line.text)), one_line.read(line)
    if not runs and (found := sheets.read(line, rest)):
        return found
    if not code.text.strip():
        return [Success(GAP if code == line else RULE)]
    if found := arrays.read(code, rest) or (runs if code == line else one_line.read(code)):
        return found
    row = rows.row_of(code)
    is_title = code != line and (row.doubtful or row is END)  # Then the mark starts no comment.
    return (is_title and (arrays.read(line, rest) or runs)) or [Success(row)]


def _rows(lines: Lines, box: Box | None, labels: deque[int]) -> Iterator[Row | Record]:
    """What the forms find. The lines that have the word "solution" are added to ``labels``."""
    for line in lines:
        if box in (None, (3, 3)) and _BARE_NINE.fullmatch(line.text):
            yield Puzzle(line.line, Grid((3, 3), itemgetter(*line.text)(_NUMBERS)), False)
            continue
        if "solution" in line.text.lower():
            labels.append(line.line)
        yield from records.unwrapped(_parse(line, lines))
    yield from [lines.error] if lines.error else ()


def _records(lines: Lines, box: Box | None) -> Iterator[Record]:
    """Every record, but for a grid that is given as the solution of the one before, and is."""
    labels, label, previous = deque[int](), 0, None
    for record in blocks.records(_rows(lines, box, labels), box):
        while labels and labels[0] <= record.line:
            label = labels.popleft()
        if isinstance(record, Puzzle):
            is_given = previous and (label >= previous.line or record.line == previous.line)
            if previous and is_given and _solves(record.grid, previous.grid):
                continue
            previous = record
        yield record


def _solves(solution: Grid[int | None], puzzle: Grid[int | None]) -> bool:
    pairs = zip(solution, puzzle, strict=False)
    fills = None in puzzle.cells and None not in solution.cells
    return fills and solution.box == puzzle.box and all(given in (None, n) for n, given in pairs)
