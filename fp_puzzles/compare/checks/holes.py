"""The checks of ``cellToHole``, ``substitute`` and ``instantiate``."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, permutations, product
from random import Random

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
    run_state,
    which_give,
)
from fp_puzzles.compare.checks.inputs import any_digit, any_hole, numbered, parse, puzzles, sample
from fp_puzzles.sudoku import (
    Board,
    Cell,
    Concrete,
    Digit,
    Hole,
    Known,
    NotEqual,
    Unknown,
    Variable,
    cell_to_hole,
    instantiate,
    show,
    substitute,
    to_char,
)

_ONE: Hole = Concrete(Digit.D1)
_ONES = PLACES.map(lambda _: _ONE)
_EVERY_VARIABLE = "replaces every variable, and not only the one that it is given"
_UNCHANGED = "leaves the variable as it was"

# `traverse cellToHole`, written so that it needs none of the submission's instances.
_IN_TURN = (
    "go [] _ = []; go (cell : rest) n = case cellToHole cell of"
    " State run -> case run n of (hole, next) -> hole : go rest next"
)


def checks() -> list[Check]:
    blank: Cell = Unknown()
    known = [_known(digit, start) for start in (0, 1, 5, 15) for digit in Digit]
    runs = [[blank, blank], [blank, Known(Digit.D1), blank], [blank] * 16]
    runs += [list(puzzle) for puzzle in puzzles() if 1 < list(puzzle).count(blank) < 16]

    variables, places = numbered(parse("." * 16)), list(PLACES)
    each_cell = [(n, Digit(n % 4 + 1), put(variables, places[n - 1], _ONE)) for n in range(16)]
    on_boards = [(0, Digit.D2, put(_ONES, "r1c1", Variable(0))), (0, Digit.D2, _ONES), *each_cell]
    on_boards += [(5, Digit.D3, variables)]
    on_boards += [(40, Digit.D2, put(_ONES, "r4c4", Variable(40))), *sample(_any_board, 10)]
    on_boards += [(0, Digit.D2, PLACES.map(lambda _: Variable(0)))]

    sides: list[Hole] = [Variable(1), Variable(0), Variable(2), _ONE, Concrete(Digit.D2)]
    pairs = sorted(product(sides, sides), key=lambda pair: pair[0] == pair[1])
    on_constraints = [(1, Digit.D2, *pair) for pair in pairs]
    for n, digit in zip([*range(16), 40], cycle(Digit)):  # Each number, on each side.
        other = Variable(41) if n % 3 else Concrete(Digit(n % 4 + 1 if n % 2 else 4))
        on_constraints += [(n, digit, *pair) for pair in permutations([Variable(n), other])]

    return [
        Check("cellToHole", "known cells", known),
        # As many as of the known cells, so that each kind of cell earns half.
        Check("cellToHole", "unknown cells", [_in_turn(run) for run in runs[: len(known)]]),
        Check("instantiate", "any constraint", [_instantiate(*each) for each in on_constraints]),
        Check("substitute", "any board", [_substitute(*each) for each in on_boards]),
    ]


def _any_board(random: Random) -> tuple[int, Digit, Board[Hole]]:
    return random.randrange(16), any_digit(random), PLACES.map(lambda _: any_hole(random))


def _known(digit: Digit, start: int) -> Case:
    expected = cell_to_hole(Known(digit)).run(start)

    def judge(actual: tuple[Hole, int]) -> Verdict:
        if actual[0] != expected[0]:
            return Wrong("does not keep a known cell's digit")
        return Right([] if actual == expected else ["changes the state at a known cell"])

    expression = run_state(call("cellToHole", Known(digit)), start)
    return Case(expression, "(Hole, Int)", show(expected), judge)


def _in_turn(run: list[Cell]) -> Case:
    """Each unknown cell needs a variable of its own. The assignment does not say which."""
    expected, state = [], 0
    for cell in run:
        hole, state = cell_to_hole(cell).run(state)
        expected.append(hole)

    def judge(actual: list[Hole]) -> Verdict:
        given = [hole for cell, hole in zip(run, actual, strict=True) if cell == Unknown()]
        if not all(isinstance(hole, Variable) for hole in given):
            return Wrong("gives an unknown cell a digit, where it needs a Variable")
        if len(set(given)) < len(given):
            return Wrong("gives two unknown cells one variable")
        same = given == [hole for hole in expected if isinstance(hole, Variable)]
        return Right([] if same else ["numbers the variables differently"])

    def smaller() -> Iterator[Case]:
        return (_in_turn(run[:n] + run[n + 1 :]) for n in range(len(run)))

    expression = f"let {{ cells = {show(run)}; {_IN_TURN} }} in go cells 0"
    return Case(expression, "[Hole]", show(expected), judge, smaller=smaller)


def _substitute(variable: int, digit: Digit, board: Board[Hole]) -> Case:
    expected = substitute(variable, digit, board)

    def judge(actual: Board[Hole]) -> Verdict:
        notes = [
            f"{place}: expected {show(wanted)}, got {show(got)}"
            for place, wanted, got in zip(PLACES, expected, actual, strict=True)
            if wanted != got
        ]
        if not notes:
            return Right()
        return Wrong(_UNCHANGED, sorted(notes)) if actual == board else Wrong(notes=sorted(notes))

    mistakes = {
        _EVERY_VARIABLE: board.map(lambda hole: _fill_any(digit, hole)),
        READS_ROWS: Board(expected.rows()),
    }

    def smaller() -> Iterator[Case]:
        if variable:
            yield _substitute(0, digit, board.map(lambda hole: _swap(variable, hole)))
        for place, hole in reversed([*zip(PLACES, board, strict=True)]):
            if hole != _ONE:
                yield _substitute(variable, digit, put(board, place, _ONE))

    cells = board.map(lambda hole: "x" if hole == Variable(variable) else to_char(hole))
    expression = call("substitute", variable, digit, board)
    case = Case(expression, "Board Hole", show(expected), judge, cells, smaller, expected == board)
    return replace(case, mistakes=partial(which_give, mistakes))


def _instantiate(variable: int, digit: Digit, left: Hole, right: Hole) -> Case:
    def smaller() -> Iterator[Case]:
        if variable:
            yield _instantiate(0, digit, _swap(variable, left), _swap(variable, right))
        if left != _ONE:
            yield _instantiate(variable, digit, _ONE, right)
        if right != _ONE:
            yield _instantiate(variable, digit, left, _ONE)

    expected = instantiate(variable, digit, NotEqual(left, right))

    def judge(actual: NotEqual) -> Verdict:
        if actual == expected:
            return Right()
        if actual == NotEqual(expected.right, expected.left):
            return Right(arrangements=["turns some constraints the other way round"])
        if actual == NotEqual(left, right):
            side = "left" if left == Variable(variable) else "right"
            return Wrong(f"leaves the variable on the {side} as it was")
        if actual in (NotEqual(expected.left, right), NotEqual(left, expected.right)):
            return Wrong("stops at one side, where the variable is on both")
        return Wrong()

    is_idle = expected == NotEqual(left, right)
    expression = call("instantiate", variable, digit, NotEqual(left, right))
    mistakes = {_EVERY_VARIABLE: NotEqual(_fill_any(digit, left), _fill_any(digit, right))}
    case = Case(expression, "Constraint", show(expected), judge, None, smaller, is_idle)
    return replace(case, mistakes=partial(which_give, mistakes))


def _fill_any(digit: Digit, hole: Hole) -> Hole:
    return Concrete(digit) if isinstance(hole, Variable) else hole


def _swap(variable: int, hole: Hole) -> Hole:
    """Exchange a variable with number 0."""
    exchange: dict[Hole, Hole] = {Variable(variable): Variable(0), Variable(0): Variable(variable)}
    return exchange.get(hole, hole)
