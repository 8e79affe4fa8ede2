"""What pandas, NumPy, PyYAML and pprint write is read as it was meant, or is refused."""

from random import Random

import pytest

from fp_puzzles.grids import solutions, to_line
from tests.grids.puzzles import solvable
from tests.reading import programs
from tests.reading.support import read

SOME_OR_MANY = pytest.mark.parametrize(
    "seeds", [range(2), pytest.param(range(2, 30), marks=pytest.mark.exhaustive)], ids=len
)
BOXES = [(2, 2), (2, 3), (3, 3), (4, 4)]


def rows(grid):
    return [[cell or 0 for cell in row] for row in grid.rows()]


def dataset(box, count, seed):
    """Some puzzles, their rows, and their solutions' rows."""
    random = Random(seed)
    puzzles = [solvable(box, 0.45, random) for _ in range(count)]
    solved = [solutions(puzzle).observe().unwrap() for puzzle in puzzles]
    return puzzles, list(map(rows, puzzles)), list(map(rows, solved))


@pytest.mark.parametrize("writer", programs.GRIDS)
@SOME_OR_MANY
def test_a_grid(writer, seeds):
    for seed in seeds:
        for box in BOXES:
            puzzle = solvable(box, 0.6, Random(seed))
            text = programs.GRIDS[writer](rows(puzzle))
            assert read(text) == [to_line(puzzle)], text


@pytest.mark.parametrize("writer", programs.BY_COLUMN)
@SOME_OR_MANY
def test_a_grid_whose_keys_may_be_columns_is_refused(writer, seeds):
    for seed in seeds:
        for box in BOXES:
            text = programs.BY_COLUMN[writer](rows(solvable(box, 0.6, Random(seed))))
            errors = read(text)
            assert all("by row or by column" in e for e in errors), text


@pytest.mark.parametrize("writer", programs.DATASETS)
@SOME_OR_MANY
def test_a_dataset(writer, seeds):
    for seed in seeds:
        for box, count in [((2, 2), 1), ((2, 2), 4), ((2, 2), 20), ((3, 3), 2), ((3, 3), 9)]:
            puzzles, givens, solved = dataset(box, count, seed)
            text = programs.DATASETS[writer](givens, solved)
            assert read(text) == list(map(to_line, puzzles)), text


@pytest.mark.parametrize("columns", [["id", "puzzle", "solution"], ["id", "puzzle"]], ids=len)
@pytest.mark.parametrize("box", [(2, 2), (3, 3)])
@SOME_OR_MANY
def test_a_puzzle_that_lost_its_zeros_gets_an_error(box, columns, seeds):
    for seed in seeds:
        puzzles, givens, solved = dataset(box, 12, seed)
        frame = programs.through_a_spreadsheet(programs.dataset(givens, solved).to_csv())
        results = read(frame[columns].to_csv(index=False))
        for puzzle, result in zip(map(to_line, puzzles), results, strict=True):
            assert result.startswith("line ") if puzzle[0] == "." else result == puzzle
