"""The checks of ``solver`` and ``sudoku``. Each solution must come once, in any order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from hypothesis import strategies as st

from fp_puzzles.compare.cases import (
    PLACES,
    Case,
    Check,
    Right,
    Verdict,
    Wrong,
    call,
    put,
    run_logic,
)
from fp_puzzles.compare.inputs import numbered, parse, puzzles, sample, solutions
from fp_puzzles.laws.strategies import digits
from fp_puzzles.sudoku import (
    Board,
    Cell,
    Concrete,
    Constraint,
    Digit,
    Hole,
    Known,
    NotEqual,
    Unknown,
    Variable,
    generate_constraints,
    instantiate,
    pretty_board,
    show,
    solver,
    substitute,
    to_char,
)
from fp_puzzles.sudoku.solver import all_different, violated

Solutions: TypeAlias = list[Board[Digit]]
Problem: TypeAlias = tuple[list[Constraint], Board[Hole]]

_FEW = 3  # With more variables, few constraints mean too many solutions to read.


def checks() -> list[Check]:
    full = [puzzle for puzzle in puzzles() if Unknown() not in puzzle]
    unfinished = [puzzle for puzzle in puzzles() if Unknown() in puzzle]

    solved, ones = numbered(parse("4321 2143 3412 1234")), numbered(parse("1" * 16))
    one_blank, example = put(solved, "r1c1", Variable(0)), numbered(parse("4.21 2.43 3412 1234"))
    not_four = NotEqual(Variable(0), Concrete(Digit.D4))
    edges: list[Problem] = [
        ([not_four], one_blank),
        ([NotEqual(not_four.right, not_four.left)], one_blank),
        (all_different(example.squares.a), example),
        ([*generate_constraints(one_blank), not_four], one_blank),
    ]
    others = [_solver(*problem) for problem in edges + sample(_problems(solved), 12)]

    no_variables = [_solver([], solved), *(_by_the_rules(p) for p in full if solutions(p))]
    broken = replace(
        _solver(generate_constraints(ones), ones),
        left_open="does not reject a full board that breaks a constraint",
    )
    free = replace(
        _solver([], one_blank),
        left_open="does not try every digit for a variable that is in no constraint",
    )
    return [
        Check("solver", "full boards", [*no_variables, broken]),
        Check("solver", "the rules of Sudoku", [*map(_by_the_rules, unfinished)]),
        Check("solver", "other constraints and numberings", [*others, free]),
        Check("sudoku", "full boards", [_sudoku(p, solutions(p)) for p in full]),
        Check("sudoku", "puzzles with blanks", [_sudoku(p, solutions(p)) for p in unfinished]),
    ]


@st.composite
def _problems(draw: st.DrawFn, board: Board[Hole]) -> Problem:
    """A few variables, anywhere and with any numbers, each in some constraint."""
    numbers = draw(st.lists(st.integers(0, 40), min_size=1, max_size=_FEW, unique=True))
    variables: list[Hole] = [Variable(number) for number in numbers]
    constraints = []
    for variable, place in zip(variables, draw(st.permutations(list(PLACES))), strict=False):
        board = put(board, place, variable)
        others = [*(other for other in variables if other != variable), Concrete(draw(digits))]
        for other in draw(st.lists(st.sampled_from(others), min_size=1, max_size=3)):
            constraints.append(NotEqual(*draw(st.permutations([variable, other]))))
    return constraints, board


def _by_the_rules(puzzle: Board[Cell]) -> Case:
    board = numbered(puzzle)
    return _solver(generate_constraints(board), board, solutions(puzzle))


def _solver(
    constraints: list[Constraint], board: Board[Hole], known: Solutions | None = None
) -> Case:
    expected = list(solver(constraints, board)) if known is None else known
    at = {place: h.index for place, h in zip(PLACES, board, strict=True) if isinstance(h, Variable)}

    def smaller() -> Iterator[Case]:
        """With fewer constraints or variables, but never one that the assignment leaves open."""
        for fewer in _shortened(constraints) if len(at) <= _FEW else []:
            used = {hole for constraint in fewer for hole in (constraint.left, constraint.right)}
            if used >= set(map(Variable, at.values())):
                yield _solver(fewer, board)
        for place, digit, left in _fillings(list(at), expected):
            filled = [instantiate(at[place], digit, constraint) for constraint in constraints]
            if len(at) > 1 or not any(map(violated, filled)):
                yield _solver(filled, substitute(at[place], digit, board), left)

    return _case(
        call("solver", constraints, board), pretty_board(to_char, board), expected, smaller
    )


def _sudoku(puzzle: Board[Cell], expected: Solutions) -> Case:
    blanks = [place for place, cell in zip(PLACES, puzzle, strict=True) if cell == Unknown()]

    def smaller() -> Iterator[Case]:
        """With one blank fewer, but not with none: full boards have a check of their own."""
        for place, digit, left in _fillings(blanks, expected) if len(blanks) > 1 else []:
            yield _sudoku(put(puzzle, place, Known(digit)), left)

    return _case(call("sudoku", puzzle), pretty_board(to_char, puzzle), expected, smaller)


def _fillings(blanks: list[str], expected: Solutions) -> list[tuple[str, Digit, Solutions]]:
    """Each way to fill one blank, with the solutions that are left. Dead ends come last."""
    cells = [(board, dict(zip(PLACES, board, strict=True))) for board in expected]
    ways = [
        (place, digit, [board for board, at in cells if at[place] is digit])
        for place in blanks
        for digit in Digit
    ]
    return sorted(ways, key=lambda way: not way[2])


def _shortened(constraints: list[Constraint]) -> Iterator[list[Constraint]]:
    """Without the whole, without each half, each quarter, and so on."""
    size = len(constraints)
    while size:
        for start in range(0, len(constraints), size):
            yield constraints[:start] + constraints[start + size :]
        size //= 2


def _case(
    logic: str, drawing: str, expected: Solutions, smaller: Callable[[], Iterator[Case]]
) -> Case:
    def judge(actual: Solutions) -> Verdict:
        if actual == expected:
            return Right()
        wanted, times = set(expected), Counter(actual)
        notes = [f"missing: {_rows(board)}" for board in expected if board not in times]
        for board, n in times.items():
            if board not in wanted:
                notes.append(f"extra: {_rows(board)}")
            elif n > 1:
                notes.append(f"repeated: {_rows(board)}, {n} times")
        return Wrong(notes) if notes else Right(["emits the solutions in another order"])

    return Case(run_logic(logic), "[Board Digit]", show(expected), judge, drawing, smaller)


def _rows(board: Board[Digit]) -> str:
    return " ".join("".join(map(to_char, row)) for row in board.rows())
