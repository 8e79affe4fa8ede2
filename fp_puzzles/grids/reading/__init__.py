"""Read puzzles as people save, paste or type them. ``docs/input.md`` gives the rules.

Each stage is lazy, so a file of any length streams::

    decoding → brackets → rows → blocks → layout → symbols
"""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from typing import IO, cast

from returns.result import Failure, Result, Success

from fp_puzzles.grids.grid import Box, Grid, check_box
from fp_puzzles.grids.reading import blocks, brackets, decoding, layout, symbols
from fp_puzzles.grids.reading.records import Line, Puzzle, ReadError, Record

__all__ = ["ReadError", "read_puzzles"]

Source = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]
NO_PUZZLE = ReadError(1, "no puzzle found")


def read_puzzles(
    source: Source, box: Box | None = None
) -> Iterator[Result[Grid[int | None], ReadError]]:
    """Each puzzle in some text, some bytes, a path or an open file; or what is wrong with it.

    ``box`` gives the rows and columns of a box, where the text leaves that open.

    >>> for result in read_puzzles("Monday\\n4...2..3..1.1..4\\nTuesday\\n4...2..3..1.1.."):
    ...     print(result.map(lambda puzzle: puzzle.rows()[0]))
    <Success: (4, None, None, None)>
    <Failure: line 4: 15 cells, where a 4×4 puzzle has 16>
    """
    if box is not None:
        check_box(box)
    records = read_records(source, box)
    return (Failure(r) if isinstance(r, ReadError) else Success(r.grid) for r in records)


def read_records(source: Source, box: Box | None) -> Iterator[Record]:
    """As ``read_puzzles``, with the line of each puzzle. There is always at least one record."""
    records = _records(read_lines(source), box)
    yield next(records, NO_PUZZLE)
    yield from records


def read_lines(source: Source) -> Iterator[Line | ReadError]:
    """The plain text of a source."""
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            yield from read_lines(file)
    elif isinstance(source, str | bytes):
        yield from read_lines(
            io.StringIO(source, None) if isinstance(source, str) else io.BytesIO(source)
        )
    elif isinstance(source.read(0), str):
        yield from decoding.lines(cast("IO[str]", source))  # Sound: it has just read a str.
    else:
        yield from decoding.lines(decoding.as_text(cast("IO[bytes]", source)))  # Sound: likewise.


def _records(lines: Iterator[Line | ReadError], box: Box | None) -> Iterator[Record]:
    """Every record, but for a grid that is labelled as the solution of the one before, and is."""
    label, previous = "", None
    early = map(symbols.shortcut, lines) if box in (None, (3, 3)) else lines
    for item in blocks.blocks(brackets.unbracket(early)):
        if isinstance(item, Line):
            label = item.text.lower()
            continue
        for record in layout.records(item, box) if isinstance(item, list) else [item]:
            if isinstance(record, Puzzle):
                if "solution" in label and previous and _solves(record.grid, previous):
                    continue
                previous = record.grid
            yield record


def _solves(solution: Grid[int | None], puzzle: Grid[int | None]) -> bool:
    pairs = zip(solution, puzzle, strict=False)
    filled = None in puzzle.cells and None not in solution.cells
    return filled and solution.box == puzzle.box and all(given in (None, n) for n, given in pairs)
