"""The strategies reach the values that matter."""

import pytest
from hypothesis import find, given, settings

from fp_puzzles.laws.definition.functions import Table, tables
from fp_puzzles.laws.strategies import boards, cells, digits, holes, logics, outcomes, states
from fp_puzzles.sudoku import Concrete, Digit, Known, Unknown, Variable


@pytest.mark.parametrize(
    ("strategy", "value"),
    [
        (digits, Digit.D4),
        (cells, Unknown()),
        (cells, Known(Digit.D3)),
        (holes, Concrete(Digit.D2)),
        (holes, Variable(15)),
        (logics(digits).map(list), []),
        (logics(digits).map(list), [Digit.D2, Digit.D1, Digit.D1]),
    ],
    ids=lambda each: type(each).__name__,
)
def test_value_is_reached(strategy, value):
    assert find(strategy, lambda drawn: drawn == value) == value


@pytest.mark.exhaustive
def test_boards_shrink_to_blanks():
    board = find(boards(cells), lambda board: board.squares.a.a == Known(Digit.D2))
    assert list(board) == [Known(Digit.D2)] + [Unknown()] * 15


def test_states_read_and_write_the_state():
    def varies(computation):
        values, next_states = zip(*outcomes(computation).values(), strict=True)
        return len(set(values)) > 1 and len(set(next_states)) > 1

    assert len(set(outcomes(find(states(digits), varies)).values())) == 2


def test_a_function_shrinks_to_the_one_case_that_matters():
    f = find(tables(digits), lambda f: f(Digit.D1) < f(Digit.D2))
    assert repr(f) == "{Digit.D2: Digit.D2, _: Digit.D1}"


@settings(max_examples=20)
@given(tables(digits))
def test_a_function_does_what_it_prints(f):
    results = [f(d) for d in Digit]
    printed = eval(repr(f), {"Digit": Digit, "_": "otherwise"})
    assert results == [printed.get(d, printed["otherwise"]) for d in Digit]


@pytest.mark.parametrize("make", [lambda: [1], lambda: ValueError("x"), lambda: float("nan")])
def test_a_function_is_pure_on_an_argument_that_is_made_twice(make):
    f = Table("abc")
    assert [f(0), f(make()), f(make()), f(0.0)] == ["a", "b", "b", "a"]
