"""The checks of ``generateConstraints``. Only the set of unordered pairs has to be right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count

from fp_puzzles.compare.cases import PLACES, Case, Check, Right, Verdict, Wrong, call, put
from fp_puzzles.compare.inputs import numbered, parse, puzzles
from fp_puzzles.sudoku import (
    Board,
    Concrete,
    Constraint,
    Hole,
    Variable,
    generate_constraints,
    pretty_board,
    show,
    to_char,
)

_VARIABLES = numbered(parse("." * 16))


def checks() -> list[Check]:
    names = dict(zip(_VARIABLES, range(150, -1, -10), strict=True))
    blank: list[Board[Hole]] = [_VARIABLES, _VARIABLES.map(lambda hole: Variable(names[hole]))]
    mixed = [board for board in map(numbered, puzzles()) if board != _VARIABLES]
    return [
        Check("generateConstraints", "a board of variables", [*map(_case, blank)]),
        Check("generateConstraints", "boards with digits", [*map(_case, mixed)]),
    ]


def _case(board: Board[Hole]) -> Case:
    expected = generate_constraints(board)

    def judge(actual: list[Constraint]) -> Verdict:
        notes = [*_missing(board, expected, actual), *_extra(board, expected, actual)]
        return Wrong(notes) if notes else Right([*_differences(board, expected, actual)])

    def smaller() -> Iterator[Case]:
        """With one digit fewer."""
        fresh = next(hole for hole in map(Variable, count()) if hole not in board)
        for place, hole in zip(PLACES, board, strict=True):
            if isinstance(hole, Concrete):
                yield _case(put(board, place, fresh))

    expression, drawing = call("generateConstraints", board), pretty_board(to_char, board)
    return Case(expression, "[Constraint]", show(expected), judge, drawing, smaller)


def _pair(constraint: Constraint) -> frozenset[Hole]:
    return frozenset([constraint.left, constraint.right])


@cache
def _peers() -> list[tuple[str, str]]:
    """The 56 pairs of cells that share a row, a column or a square."""
    place = dict(zip(_VARIABLES, PLACES, strict=True))
    pairs = [(place[c.left], place[c.right]) for c in generate_constraints(_VARIABLES)]
    return sorted({(min(pair), max(pair)) for pair in pairs})


def _missing(
    board: Board[Hole], expected: list[Constraint], actual: list[Constraint]
) -> Iterator[str]:
    at, given = dict(zip(PLACES, board, strict=True)), set(map(_pair, actual))
    lost = {
        _pair(constraint): constraint for constraint in expected if _pair(constraint) not in given
    }
    for one, other in _peers():
        if constraint := lost.get(frozenset([at[one], at[other]])):
            yield f"missing: {one} and {other}, {show(constraint)}"


def _extra(
    board: Board[Hole], expected: list[Constraint], actual: list[Constraint]
) -> Iterator[str]:
    def cells(hole: Hole) -> str:
        places = [place for place, held in zip(PLACES, board, strict=True) if held == hole]
        return "/".join(sorted(places)) or "no cell"

    wanted = set(map(_pair, expected))
    for pair, constraint in {_pair(constraint): constraint for constraint in actual}.items():
        if pair not in wanted:
            one, other = sorted([cells(constraint.left), cells(constraint.right)])
            yield f"extra: {one} and {other}, {show(constraint)}"


def _differences(
    board: Board[Hole], expected: list[Constraint], actual: list[Constraint]
) -> Iterator[str]:
    ours, theirs = Counter(map(_pair, expected)), Counter(map(_pair, actual))
    if board == _VARIABLES and ours != theirs:
        yield (
            f"repeats constraints differently: {len(actual)} for the {len(ours)} pairs of cells,"
            f" where the reference has {len(expected)}"
        )
    if list(ours) != list(theirs):
        yield "lists the constraints in another order"
    if not set(actual) <= set(expected):
        yield "has some constraints the other way round"
