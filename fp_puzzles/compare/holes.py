"""The checks of ``cellToHole``, ``substitute`` and ``instantiate``."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, permutations, product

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
    run_state,
)
from fp_puzzles.compare.inputs import numbered, parse, sample
from fp_puzzles.laws.strategies import boards, cells, digits, holes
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
    pretty_board,
    show,
    substitute,
    to_char,
)

_ONE: Hole = Concrete(Digit.D1)
_ONES = PLACES.map(lambda _: _ONE)
_VARIABLES = st.integers(0, 15)

# `traverse cellToHole`, written so that it needs none of the submission's instances.
_IN_TURN = (
    "let { go [] _ = []; go (cell : cells) n = case cellToHole cell of"
    " State run -> case run n of (hole, next) -> hole : go cells next } in go"
)


def checks() -> list[Check]:
    blank: Cell = Unknown()
    runs = [[blank], [blank, blank], [blank, Known(Digit.D1), blank], [blank] * 16]
    runs += sample(st.lists(cells, min_size=2, max_size=16), 10)

    each_cell = [(n, Digit(n % 4 + 1), numbered(parse("." * 16))) for n in range(16)]
    edges = [(0, Digit.D2, put(_ONES, "r1c1", Variable(0))), (0, Digit.D2, _ONES), *each_cell]
    edges += [(0, Digit.D2, PLACES.map(lambda _: Variable(0)))]
    edges += [(40, Digit.D2, put(_ONES, "r4c4", Variable(40)))]
    on_boards = edges + sample(st.tuples(_VARIABLES, digits, boards(holes)), 10)

    sides: list[Hole] = [Variable(1), Variable(0), Variable(2), _ONE]
    on_constraints = [(1, Digit.D2, *pair) for pair in product(sides, sides)]
    for n, digit in zip([*range(16), 40], cycle(Digit)):  # Each number, on each side.
        on_constraints += [(n, digit, *pair) for pair in permutations([Variable(n), Variable(41)])]
    on_constraints += sample(st.tuples(_VARIABLES, digits, holes, holes), 10)

    return [
        Check("cellToHole", "known cells", [_known(d, start) for start in (0, 5) for d in Digit]),
        Check("cellToHole", "unknown cells", [_in_turn(run) for run in runs]),
        Check("instantiate", "any constraint", [_instantiate(*each) for each in on_constraints]),
        Check("substitute", "any board", [_substitute(*each) for each in on_boards]),
    ]


def _known(digit: Digit, start: int) -> Case:
    expected = cell_to_hole(Known(digit)).run(start)

    def judge(actual: tuple[Hole, int]) -> Verdict:
        if actual[0] != expected[0]:
            return Wrong()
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
        if len({hole for hole in given if isinstance(hole, Variable)}) < len(given):
            return Wrong(["each Unknown needs a Variable of its own"])
        same = given == [hole for hole in expected if isinstance(hole, Variable)]
        return Right([] if same else ["numbers the variables differently"])

    def smaller() -> Iterator[Case]:
        return (_in_turn(run[:n] + run[n + 1 :]) for n in range(len(run)))

    return Case(call(_IN_TURN, run, 0), "[Hole]", show(expected), judge, smaller=smaller)


def _substitute(variable: int, digit: Digit, board: Board[Hole]) -> Case:
    expected = substitute(variable, digit, board)

    def judge(actual: Board[Hole]) -> Verdict:
        notes = [
            f"{place}: expected {show(wanted)}, got {show(got)}"
            for place, wanted, got in zip(PLACES, expected, actual, strict=True)
            if wanted != got
        ]
        return Wrong(sorted(notes)) if notes else Right()

    def smaller() -> Iterator[Case]:
        if variable:
            yield _substitute(0, digit, board.map(lambda hole: _swap(variable, hole)))
        for place, hole in reversed([*zip(PLACES, board, strict=True)]):
            if hole != _ONE:
                yield _substitute(variable, digit, put(board, place, _ONE))

    drawing = pretty_board(lambda hole: "x" if hole == Variable(variable) else to_char(hole), board)
    expression = call("substitute", variable, digit, board)
    return Case(expression, "Board Hole", show(expected), judge, drawing, smaller)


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
        turned = actual == NotEqual(expected.right, expected.left)
        return Right(["turns some constraints the other way round"]) if turned else Wrong()

    expression = call("instantiate", variable, digit, NotEqual(left, right))
    return Case(expression, "Constraint", show(expected), judge, smaller=smaller)


def _swap(variable: int, hole: Hole) -> Hole:
    """Exchange a variable with number 0."""
    exchange: dict[Hole, Hole] = {Variable(variable): Variable(0), Variable(0): Variable(variable)}
    return exchange.get(hole, hole)
