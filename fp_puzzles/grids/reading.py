"""Puzzles from text, as ``Grid``s. The work is done in ``fp_puzzles.reading``."""

from collections.abc import Iterator

from returns.result import Failure, Result, Success

from fp_puzzles.grids.grid import Grid, check_box
from fp_puzzles.reading import read_records
from fp_puzzles.reading.records import Puzzle, ReadError, Record
from fp_puzzles.reading.text import Source
from fp_puzzles.sizes import Box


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


def to_grid(puzzle: Puzzle) -> Grid[int | None]:
    return Grid(puzzle.box, puzzle.cells, puzzle.symbols)


def _as_result(record: Record) -> Result[Grid[int | None], ReadError]:
    return Failure(record) if isinstance(record, ReadError) else Success(to_grid(record))
