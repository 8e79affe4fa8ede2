"""Read puzzles as people save, paste or type them.

=============  ==================================================================
``lines``      A file becomes lines, and ``tokens`` takes out comments and links
``forms``      Lines become ``items``: whole puzzles, rows, titles and breaks
``tables``     Rows that belong together become a table
``placing``    Each place where a grid could stand in a table is a candidate
``symbols``    The cells of the one candidate that is left become a puzzle
=============  ==================================================================
"""

from collections.abc import Iterable, Iterator

from returns.result import Failure, Result, Success

from fp_puzzles.grids.grid import Box, Grid, check_box
from fp_puzzles.grids.reading import forms, placing, symbols, tables
from fp_puzzles.grids.reading.items import Item, Whole
from fp_puzzles.grids.reading.lines import Source, opened
from fp_puzzles.grids.reading.records import Puzzle, ReadError, Record

__all__ = ["ReadError", "read_puzzles"]

NO_PUZZLE = ReadError(1, "no puzzle found")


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
    return map(_as_result, read_records(source, box))


def _as_result(record: Record) -> Result[Grid[int | None], ReadError]:
    return Failure(record) if isinstance(record, ReadError) else Success(record.grid)


def read_records(source: Source, box: Box | None) -> Iterator[Record]:
    """As ``read_puzzles``, with the line of each puzzle. There is always at least one record."""
    record: Record | None = None
    last_puzzle: Puzzle | None = None
    with opened(source) as lines:
        for record in _records(forms.items(lines), box):
            if isinstance(record, ReadError):
                yield record
            elif not _is_solution(record, last_puzzle, lines.first_to_say_solution):
                last_puzzle = record
                yield record
    if record is None:
        yield NO_PUZZLE


def _records(items: Iterable[Item], box: Box | None) -> Iterator[Record]:
    for found in tables.gather(items, box):
        match found:
            case Whole():
                yield symbols.from_line(found, box)
            case ReadError():
                yield found
            case table:
                yield from placing.records(table, box)


def _is_solution(found: Puzzle, puzzle: Puzzle | None, heading: int | None) -> bool:
    """Does it solve the puzzle before it, and stand on its line or after the word "solution"?"""
    if puzzle is None:
        return False
    is_under_a_heading = heading is not None and heading <= found.line
    if not is_under_a_heading and found.line != puzzle.line:
        return False
    full, givens = found.grid.cells, puzzle.grid.cells
    if None in full or None not in givens:
        return False
    if len(full) != len(givens):
        return False
    return all(given in (None, number) for given, number in zip(givens, full, strict=True))
