"""One 4×4 board from text. For files, see ``fp_puzzles.grids``."""

from __future__ import annotations

from itertools import islice

from returns.result import Failure, Result, Success

from fp_puzzles.reading import read_records
from fp_puzzles.reading.records import Puzzle, ReadError
from fp_puzzles.sudoku.arguments import checked
from fp_puzzles.sudoku.board import Board
from fp_puzzles.sudoku.cells import Cell, Digit, Known, Unknown


@checked
def parse_board(text: str) -> Result[Board[Cell], str]:
    """Read one 4×4 puzzle, in any form that ``read_puzzles`` takes. Text goes row by row.

    >>> parse_board("4...2..3..1.1..4").map(lambda board: board.squares.a)
    <Success: Four(Known(Digit.D4), Unknown(), Known(Digit.D2), Unknown())>
    >>> parse_board("4...2..3..1.1..5")
    <Failure: line 1: cell 16 is '5'; a 4×4 puzzle has a blank, or 1 to 4 (read as one line)>
    """
    match list(islice(read_records(text, box=(2, 2)), 2)):
        case [ReadError() as error, *_] | [_, ReadError() as error]:
            return Failure(str(error))
        case [Puzzle(cells=numbers)]:
            rows = [numbers[start : start + 4] for start in range(0, 16, 4)]
            return Success(Board.from_rows(rows).map(_cell))
        case _:
            return Failure("there is more than one board")


def _cell(number: int | None) -> Cell:
    return Unknown() if number is None else Known(Digit(number))
