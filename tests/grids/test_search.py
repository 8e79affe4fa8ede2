"""The fast engine, against the reference and against an independent check."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice
from multiprocessing import get_context
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fp_puzzles import Logic
from fp_puzzles.grids import (
    Grid,
    count_solutions,
    solutions,
    solve_many,
    to_cell,
    to_line,
    to_number,
)
from fp_puzzles.grids.search import find_clash
from fp_puzzles.laws import Subject, traversable_laws
from fp_puzzles.sizes import BOXES
from fp_puzzles.sudoku import sudoku
from tests.grids.puzzles import hard_inputs, shuffled, solvable, solves
from tests.sudoku.boards import puzzles


def blank(box):
    return Grid(box, (None,) * (box[0] * box[1]) ** 2)


examples = pytest.mark.parametrize(
    "examples", [15, pytest.param(100, marks=pytest.mark.exhaustive)]
)


@examples
def test_4_by_4_has_exactly_the_solutions_of_the_reference(examples):
    @settings(max_examples=examples)
    @given(puzzles)
    def check(board):
        found = solutions(Grid.from_board(board).map(to_number))
        expected = [Grid.from_board(solution).map(to_number) for solution in sudoku(board)]
        assert sorted(grid.cells for grid in found) == sorted(grid.cells for grid in expected)

    check()


@given(puzzles)
def test_a_grid_converts_to_a_board_and_back(board):
    assert Grid.from_board(board).map(to_number).map(to_cell).to_board() == board


@examples
def test_answers_are_valid_and_distinct_at_every_size(examples):
    @settings(max_examples=examples)
    @given(st.sampled_from(BOXES), st.floats(0, 1), st.integers())
    def check(box, share, seed):
        puzzle = solvable(box, share, Random(seed))
        found = solutions(puzzle).observe_many(5)
        assert found
        assert len(set(found)) == len(found) == count_solutions(puzzle, 5)
        assert all(solves(solution, puzzle) for solution in found)

    check()


def grids(items):
    return st.tuples(*[items] * 36).map(lambda cells: Grid((2, 3), cells))


@pytest.mark.parametrize("law", traversable_laws(Subject(Grid, grids)), ids=str)
def test_grid_is_a_lawful_traversable(law):
    law.check(settings(max_examples=20))


@pytest.mark.parametrize("box", BOXES)
def test_an_empty_grid_is_solved_lazily_and_alike_each_time(box):
    search = solutions(blank(box))
    assert isinstance(search, Logic)
    assert solves(search.observe().unwrap(), blank(box))
    assert search.observe_many(3) == solutions(blank(box)).observe_many(3)


@pytest.mark.parametrize(("kind", "puzzle", "expected"), hard_inputs())
def test_hard_inputs_keep_their_counts_under_symmetry(kind, puzzle, expected):
    random = Random(kind)
    for copy in [puzzle, *(shuffled(puzzle, random) for _ in range(20))]:
        assert count_solutions(copy, 100) == (100 if expected is None else expected)


@given(st.dictionaries(st.integers(0, 35), st.integers(1, 6), max_size=8))
def test_a_clash_is_two_equal_givens_in_a_unit(givens):
    puzzle = Grid((2, 3), tuple(map(givens.get, range(36))))

    def clashes(a, b):
        (ay, ax), (by, bx) = divmod(a, 6), divmod(b, 6)
        near = ay == by or ax == bx or (ay // 2, ax // 3) == (by // 2, bx // 3)
        return a < b and near and givens[a] == givens[b]

    pairs = [(a, b) for a in givens for b in givens if clashes(a, b)]
    assert find_clash(puzzle) in (pairs or [None])
    assert not pairs or count_solutions(puzzle, 1) == 0


@pytest.mark.parametrize(
    "pool",
    [
        lambda: ThreadPoolExecutor(2),
        pytest.param(
            lambda: ProcessPoolExecutor(2, get_context("spawn")), marks=pytest.mark.exhaustive
        ),
    ],
)
def test_solve_many_keeps_order_and_reads_only_a_little_ahead(pool):
    def endless():
        return (solvable((2, 3), 0.5, Random(seed)) for seed in count())

    expected = [solutions(puzzle).observe_many(2) for puzzle in islice(endless(), 200)]
    assert list(islice(solve_many(endless(), limit=2), 200)) == expected
    with pool() as executor:
        assert list(islice(solve_many(endless(), executor, limit=2), 200)) == expected
        assert list(solve_many(islice(endless(), 200), executor, limit=2)) == expected


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: Grid((1, 4), (None,) * 16), "2 to 5 rows"),
        (lambda: Grid((2, 2), (None,) * 15), "needs 16 cells"),
        (lambda: Grid.from_rows([[1, 2], [2, 1]]), "n rows of n cells"),
        (lambda: blank((3, 3)).to_board(), "a Board is 4×4"),
        (lambda: solutions(Grid((2, 2), (0,) * 16)), "None or 1 to 4, not 0"),
        (lambda: to_line(Grid((2, 2), (0,) * 16)), "None or 1 to 4, not 0"),
        (lambda: count_solutions(Grid((2, 2), (5,) * 16)), "None or 1 to 4, not 5"),
    ],
)
def test_misuse_names_its_cause(misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse()
