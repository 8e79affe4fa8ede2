"""The checks of ``solver`` and ``sudoku``. Each solution must come once, in any order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from random import Random
from typing import TypeAlias

from fp_puzzles.compare.checks.cases import (
    PLACES,
    READS_ROWS,
    Case,
    Check,
    Right,
    Verdict,
    Wrong,
    call,
    put,
    run_logic,
    written,
)
from fp_puzzles.compare.checks.inputs import any_digit, numbered, parse, puzzles, sample, solutions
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
    show,
    solver,
    substitute,
    to_char,
)
from fp_puzzles.sudoku.solving import all_different

Solutions: TypeAlias = list[Board[Digit]]
Problem: TypeAlias = tuple[list[Constraint], Board[Hole]]

_FEW = 3  # With more variables, few constraints mean too many solutions to read.
_SOLVED = "4321 2143 3412 1234"
_OTHER_RULES = "These constraints are not all of Sudoku's; solver follows those that it is given."


Numbering: TypeAlias = Callable[[Board[Hole]], Board[Hole]]
"""The same board, with other numbers for its variables."""

BY_THE_RULES = "the rules of Sudoku"
WITH_BLANKS, FULL_BOARDS = "puzzles with blanks", "full boards"
NO_SOLUTION = "emits a board that is no solution"
EMITS_UNCHECKED = "does not reject a full board that breaks a constraint"


def checks() -> list[Check]:
    full = [puzzle for puzzle in puzzles() if Unknown() not in puzzle]
    unfinished = [puzzle for puzzle in puzzles() if Unknown() in puzzle]
    return [
        *solver_checks(numbering=lambda board: board),
        Check("sudoku", WITH_BLANKS, [_sudoku(p, solutions(p)) for p in unfinished]),
        Check("sudoku", FULL_BOARDS, [_sudoku(p, solutions(p)) for p in full]),
    ]


def solver_checks(numbering: Numbering) -> list[Check]:
    full = [puzzle for puzzle in puzzles() if Unknown() not in puzzle]
    unfinished = [puzzle for puzzle in puzzles() if Unknown() in puzzle]
    by_the_rules = [_by_the_rules(puzzle, numbering) for puzzle in unfinished]

    solved, ones = numbered(parse(_SOLVED)), numbered(parse("1" * 16))
    one_blank, example = put(solved, "r1c1", Variable(0)), numbered(parse("4.21 2.43 3412 1234"))
    not_four = NotEqual(Variable(0), Concrete(Digit.D4))
    renumbered = put(put(solved, "r1c1", Variable(40)), "r4c4", Variable(7))
    edges: list[Problem] = [
        ([*generate_constraints(one_blank), not_four], one_blank),
        (generate_constraints(renumbered), renumbered),
        (all_different(example.squares.a), example),
        ([not_four], one_blank),
        ([NotEqual(not_four.right, not_four.left)], one_blank),
    ]
    problems = edges + sample(_any_problem, 10)
    others = [_solver(*_renumbered(problem, numbering)) for problem in problems]

    no_variables = [*(_by_the_rules(p) for p in full if solutions(p)), _solver([], solved)]
    broken = replace(
        _solver(generate_constraints(ones), ones),
        left_open=EMITS_UNCHECKED,
    )
    free = replace(
        _solver([], numbering(one_blank)),
        left_open="does not try every digit for a variable that is in no constraint",
    )
    return [
        Check("solver", BY_THE_RULES, by_the_rules),
        Check("solver", FULL_BOARDS, [*no_variables, broken]),
        Check("solver", "other constraints and numberings", [*others, free]),
    ]


def growing_searches() -> dict[str, list[Case]]:
    """For each function, a puzzle with two blanks and one with six. Each has one solution."""
    pair = [parse(".321 2143 3412 123."), parse(".3.1 21.3 3.12 .23.")]
    return {
        "solver": [*map(_by_the_rules, pair)],
        "sudoku": [_sudoku(puzzle, solutions(puzzle)) for puzzle in pair],
    }


def _any_problem(random: Random) -> Problem:
    """A few variables, anywhere and with any numbers, each in some constraint."""
    variables: list[Hole] = [*map(Variable, random.sample(range(41), random.randint(1, _FEW)))]
    board, constraints = numbered(parse(_SOLVED)), []
    for variable, place in zip(variables, random.sample(list(PLACES), _FEW), strict=False):
        board = put(board, place, variable)
        others = [*(each for each in variables if each != variable), Concrete(any_digit(random))]
        for other in random.choices(others, k=random.randint(1, 3)):
            constraints.append(NotEqual(*random.sample([variable, other], 2)))
    return constraints, board


def _renumbered(problem: Problem, numbering: Numbering) -> Problem:
    constraints, board = problem
    new_board = numbering(board)
    new = dict(zip(board, new_board, strict=True))
    renamed = [NotEqual(new.get(c.left, c.left), new.get(c.right, c.right)) for c in constraints]
    return renamed, new_board


def _by_the_rules(puzzle: Board[Cell], numbering: Numbering = lambda board: board) -> Case:
    board = numbering(numbered(puzzle))
    return _solver(generate_constraints(board), board, solutions(puzzle))


@cache
def _legal() -> set[Board[Digit]]:
    return set(solutions(parse("." * 16)))


def _solver(
    constraints: list[Constraint], board: Board[Hole], known: Solutions | None = None
) -> Case:
    expected = list(solver(constraints, board)) if known is None else known
    at = {place: h.index for place, h in zip(PLACES, board, strict=True) if isinstance(h, Variable)}

    def smaller() -> Iterator[Case]:
        """With a variable fewer, or with fewer constraints but just the same solutions."""
        for place, digit, left in _fillings(list(at), expected):
            filled = [instantiate(at[place], digit, constraint) for constraint in constraints]
            yield _solver(filled, substitute(at[place], digit, board), left)
        for fewer in _shortened(constraints) if len(at) <= _FEW else []:
            used = {hole for constraint in fewer for hole in (constraint.left, constraint.right)}
            if used >= set(map(Variable, at.values())) and list(solver(fewer, board)) == expected:
                yield _solver(fewer, board, expected)

    def why_not(emitted: Board[Digit]) -> str:
        """The first constraint that a board breaks, if it breaks one."""
        digits = dict(zip(board, emitted, strict=True))
        for constraint in constraints:
            sides = [constraint.left, constraint.right]
            left, right = (s.digit if isinstance(s, Concrete) else digits[s] for s in sides)
            if left is right:
                return f", which breaks {show(constraint)}"
        return ""

    return _case(call("solver", constraints, board), board.map(to_char), expected, smaller, why_not)


def _sudoku(puzzle: Board[Cell], expected: Solutions) -> Case:
    blanks = [place for place, cell in zip(PLACES, puzzle, strict=True) if cell == Unknown()]

    def smaller() -> Iterator[Case]:
        for place, digit, left in _fillings(blanks, expected):
            yield _sudoku(put(puzzle, place, Known(digit)), left)

    return _case(call("sudoku", puzzle), puzzle.map(to_char), expected, smaller)


def _fillings(blanks: list[str], expected: Solutions) -> Iterator[tuple[str, Digit, Solutions]]:
    """Each way to fill a blank that leaves a blank and a solution, with the solutions left."""
    cells = [(board, dict(zip(PLACES, board, strict=True))) for board in expected]
    for place in blanks if len(blanks) > 1 else []:
        for digit in Digit:
            if left := [board for board, at in cells if at[place] is digit]:
                yield place, digit, left


def _shortened(constraints: list[Constraint]) -> Iterator[list[Constraint]]:
    """Without each half, each quarter, and so on."""
    size = len(constraints)
    while size := size // 2:
        for start in range(0, len(constraints), size):
            yield constraints[:start] + constraints[start + size :]


def _case(
    logic: str,
    cells: Board[str],
    expected: Solutions,
    smaller: Callable[[], Iterator[Case]],
    why_not: Callable[[Board[Digit]], str] = lambda _: "",
) -> Case:
    def judge(actual: Solutions) -> Verdict:
        wanted, times = set(expected), Counter(actual)
        if times == Counter(expected):
            in_order = actual == expected
            return Right(arrangements=[] if in_order else ["emits the solutions in another order"])
        notes = [] if wanted <= _legal() else [_OTHER_RULES]
        for board, n in times.items():
            if board not in wanted:
                notes.append(f"extra: {written(board)}{why_not(board)}")
            elif n > 1:
                notes.append(f"repeated: {written(board)}, {n} times")
        notes += [f"missing: {written(board)}" for board in expected if board not in times]
        found = len(wanted & times.keys())
        credit = found / (len(wanted) + len(actual) - found)
        return Wrong(_description(expected, actual), notes, credit)

    def mistakes(actual: Solutions) -> Iterator[str]:
        if Counter(actual) == Counter(Board(board.rows()) for board in expected):
            yield READS_ROWS
        if len(actual) == min(1, len(expected)) and set(actual) <= set(expected):
            yield "stops at one solution, and must emit all"

    # With no solution, `const empty` is right; with no blank, so is handing the board back.
    is_idle = not expected or "." not in cells
    case = Case(run_logic(logic), "[Board Digit]", show(expected), judge, cells, smaller, is_idle)
    return replace(case, mistakes=mistakes)


def _description(expected: Solutions, actual: Solutions) -> str:
    if not actual:
        return "finds no solution, where there is one"
    if not set(actual) <= set(expected):
        return NO_SOLUTION
    if set(actual) == set(expected):
        return "emits a solution more than once"
    return "misses solutions"
