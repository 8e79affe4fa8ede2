"""The port of the assignment, against GHC's recorded output and against brute force."""

import pickle
import re
from itertools import product

import pytest
from hypothesis import given, settings
from returns.maybe import Maybe, Nothing, Some
from returns.result import Failure, Success

from fp_puzzles import Logic
from fp_puzzles import sudoku as port
from fp_puzzles.sudoku import (
    Board,
    Concrete,
    Digit,
    Four,
    Known,
    NotEqual,
    Unknown,
    Variable,
    cell_to_hole,
    generate_constraints,
    parse_board,
    pretty_board,
    show,
    solver,
    sudoku,
    to_char,
)
from fp_puzzles.sudoku.explain import Problem
from fp_puzzles.sudoku.solving import concrete
from fp_puzzles.sudoku.trace import Back, Try, trace
from tests.sudoku.boards import FULL, puzzles, sweep
from tests.support import DATA

VECTORS = [line.split() for line in (DATA / "vectors/sudoku-4x4.txt").read_text().splitlines()]
NUMBERS = Board(Four(*(Four(*range(n, n + 4)) for n in range(0, 16, 4))))


def lines(board):
    return ["".join(map(to_char, row)) for row in board.rows()]


@pytest.mark.parametrize("step", [4, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_ghc_vectors_in_order(step):
    assert len(VECTORS) == 200
    for puzzle, *expected in VECTORS[::step]:
        found = sudoku(parse_board(puzzle).unwrap())
        assert ["".join(lines(board)) for board in found] == expected, puzzle


@settings(max_examples=40)
@given(puzzles)
def test_the_solutions_are_the_valid_boards_that_keep_the_givens_each_once(puzzle):
    def keeps_givens(full):
        return all(cell in (Unknown(), Known(d)) for cell, d in zip(puzzle, full, strict=True))

    assert len(FULL) == 288
    assert list(sudoku(puzzle)) == list(filter(keeps_givens, FULL))


@given(puzzles)
def test_print_and_parse_round_trip(board):
    frame = pretty_board(to_char, board)
    pasted = frame.replace("--", "–").replace(".", " ")
    for text in ["".join(lines(board)), "\r\n".join(lines(board)), frame, pasted, show(board)]:
        assert parse_board(text) == Success(board)
    assert eval(repr(board), vars(port)) == board
    assert pickle.loads(pickle.dumps(board)) == board


def test_a_shown_solution_parses():
    assert parse_board(show(FULL[-1])) == Success(FULL[-1].map(Known))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no puzzle found"),
        ("." * 15, "15 cells"),
        ("....\n.....\n...\n....", "line 2: 5 cells, where other rows have 4"),
        ("5" * 16, "cell 1 is '5'"),
        ("Board (Four Unknown)", "found 1"),
        ("Board (Four " + "Unknown " * 16, "not a Board as Haskell shows one"),
    ],
)
def test_bad_text_is_a_failure(text, cause):
    assert cause in parse_board(text).failure()


def test_a_variable_has_no_digit():
    assert (list(concrete(Variable(1))), list(concrete(Concrete(Digit.D2)))) == ([], [Digit.D2])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Known(3), "Known: `digit` must be Digit; it is 3"),
        (lambda: Concrete(digit=3), "Concrete: `digit` must be Digit; it is 3"),
        (lambda: Variable("x"), "Variable: `index` must be int; it is 'x'"),
        (lambda: NotEqual(Variable(1), 2), "NotEqual: `right` must be Hole; it is 2"),
        (lambda: Board(Four(1, 2, 3, 4)), "Board: `squares` must be Four[Four[A]]; it holds 1"),
        (lambda: sudoku(FULL[0]), "sudoku: `board` must be Board[Cell]; it holds Digit.D1"),
        (lambda: sudoku(parse_board("." * 16)), "`board` must be Board[Cell]; it is <Success"),
        (lambda: sudoku(board="4..."), "`board` must be Board[Cell]; it is '4...'"),
        (lambda: parse_board(None), "`text` must be str; it is None"),
        (lambda: solver([], FULL[0].map(Known)), "must be Board[Hole]; it holds Known(Digit.D1)"),
        (lambda: solver([], NUMBERS), "`board` must be Board[Hole]; it holds 0"),
        (lambda: solver(iter([]), NUMBERS.map(Variable)), "`constraints` must be Sequence"),
        (lambda: solver([(1, 2)], NUMBERS.map(Variable)), "NotEqual]; it holds (1, 2)"),
        (lambda: port.substitute(Digit.D1, 0, NUMBERS), "`variable` must be int; it is Digit.D1"),
        (lambda: port.instantiate(0, 3, None), "`digit` must be Digit; it is 3"),
        (lambda: cell_to_hole(Digit.D1), "`cell` must be Cell; it is Digit.D1"),
        (lambda: generate_constraints(FULL[0]), "`board` must be Board[Hole]"),
        (lambda: pretty_board(FULL[0], to_char), "`char` must be Callable"),
        (lambda: to_char(3), "`value` must be Digit | Cell | Hole; it is 3"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(TypeError, match=re.escape(message)):
        call()


def test_the_functions_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps([sudoku, solver])) == [sudoku, solver]


def test_unknowns_are_numbered_square_by_square():
    assert NUMBERS.map(lambda _: Unknown()).traverse(cell_to_hole).run(0) == (
        NUMBERS.map(Variable),
        16,
    )


def test_there_are_72_constraints_and_56_pairs():
    constraints = generate_constraints(NUMBERS.map(Variable))
    assert len(constraints) == 72
    assert len({frozenset([c.left, c.right]) for c in constraints}) == 56


def test_a_full_board_is_checked_before_it_is_emitted():
    ones = NUMBERS.map(lambda _: Concrete(Digit.D1))
    assert list(solver(generate_constraints(ones), ones)) == []
    assert list(solver([], ones)) == [NUMBERS.map(lambda _: Digit.D1)]


def test_the_solver_is_lazy():
    assert solver([], NUMBERS.map(Variable)).observe() == Some(NUMBERS.map(lambda _: Digit.D1))


def test_traverse_runs_effects_in_order_in_any_applicative():
    assert NUMBERS.traverse(lambda n: Failure(n) if n > 2 else Success(n)) == Failure(3)
    assert NUMBERS.traverse(Some, Maybe.from_value) == Some(NUMBERS)
    assert NUMBERS.traverse(lambda n: Nothing if n == 15 else Some(n)) == Nothing
    choices = Four("ab", "cd", "e", "fg")
    assert list(map(tuple, choices.traverse(Logic.from_iterable))) == list(product(*choices))


def test_only_values_of_one_type_are_ordered():
    assert Unknown() < Known(Digit.D1) <= Known(Digit.D1) < Known(Digit.D2)
    assert Variable(0) > Concrete(Digit.D4) >= Concrete(Digit.D4)
    assert len({NotEqual(Variable(0), Variable(1)), NotEqual(Variable(0), Variable(1))}) == 1
    assert Known(Digit.D1) != Concrete(Digit.D1)
    for a, b in [(Known(Digit.D1), Concrete(Digit.D2)), (Digit.D1, 2), (Unknown(), None)]:
        with pytest.raises(TypeError):
            sorted([a, b])


@settings(max_examples=25)
@given(puzzles)
def test_the_trace_has_the_solver_s_answers_and_undoes_each_digit_that_it_keeps(puzzle):
    problem = Problem.of(puzzle)
    events = list(trace(problem.constraints, problem.board))
    assert [event for event in events if isinstance(event, Board)] == list(sudoku(puzzle))
    path = []
    for event in events:
        match event:
            case Try(broken=None):
                path.append(event)
            case Try(variable, digit, broken):
                values = {step.variable: step.digit for step in path} | {variable: digit}
                assert values.get(broken.left, broken.left) == values.get(
                    broken.right, broken.right
                )
            case Back(undone):
                assert path.pop() == undone
    assert path == []


@pytest.mark.exhaustive
def test_many_more_puzzles():
    sweep(test_the_solutions_are_the_valid_boards_that_keep_the_givens_each_once)
    sweep(test_the_trace_has_the_solver_s_answers_and_undoes_each_digit_that_it_keeps)
