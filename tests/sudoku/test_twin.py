"""The port against the twin, under real GHC."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fp_puzzles.laws.strategies import boards, cells, digits, fours
from fp_puzzles.sudoku import (
    Concrete,
    NotEqual,
    Variable,
    cell_to_hole,
    generate_constraints,
    instantiate,
    pretty_board,
    show,
    solver,
    substitute,
    sudoku,
)
from tests.ghc import ghci
from tests.sudoku.boards import puzzles, sweep
from tests.support import TWIN, needs_ghc

pytestmark = needs_ghc
some = settings(max_examples=25)

indices = st.integers(-1, 2)  # Few, so that they meet; and one that needs parentheses.
holes = digits.map(Concrete) | indices.map(Variable)
constraints = st.builds(NotEqual, holes, holes)


@pytest.fixture(scope="module")
def twin():
    with ghci(TWIN) as evaluate:
        yield lambda template, *values: evaluate(template.format(*(f"({show(v)})" for v in values)))


@settings(max_examples=30)
@given(puzzles)
def test_sudoku(twin, board):
    assert twin("runLogic (sudoku {}) (:) []", board) == show(list(sudoku(board)))


@pytest.mark.exhaustive
def test_many_more_puzzles(twin):
    sweep(test_sudoku, twin)


@some
@given(st.lists(constraints, max_size=5), boards(holes))
def test_solver(twin, rules, board):
    assert twin("runLogic (solver {} {}) (:) []", rules, board) == show(list(solver(rules, board)))


@some
@given(boards(cells), indices)
def test_numbering(twin, board, start):
    expected = board.traverse(cell_to_hole).run(start)
    assert twin("runState (traverse cellToHole {}) {}", board, start) == show(expected)


@some
@given(indices, digits, boards(holes), constraints)
def test_constraints_and_replacement(twin, variable, digit, board, constraint):
    assert twin("generateConstraints {}", board) == show(generate_constraints(board))
    for function, last in [(substitute, board), (instantiate, constraint)]:
        actual = twin(function.__name__ + " {} {} {}", variable, digit, last)
        assert actual == show(function(variable, digit, last))


@some
@given(boards(digits))
def test_pretty_board(twin, board):
    expected = pretty_board(lambda digit: show(digit)[-1], board)
    assert twin("putStrLn (prettyBoard (last . show) {})", board) == expected


@pytest.mark.parametrize("values", [digits, cells, holes, constraints, fours(cells), boards(holes)])
@some
@given(data=st.data())
def test_derived_eq_and_ord(twin, values, data):
    a, b = data.draw(values), data.draw(values)
    actual = twin("map (\\op -> fromEnum (op {} {})) [(==), (<), (<=), (>), (>=)]", a, b)
    assert actual == show([int(holds) for holds in (a == b, a < b, a <= b, a > b, a >= b)])
