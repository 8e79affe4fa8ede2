"""The checks of ``generateConstraints``. Only the set of unordered pairs has to be right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, count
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
    which_give,
)
from fp_puzzles.compare.checks.inputs import numbered, parse, puzzles
from fp_puzzles.sudoku import (
    Board,
    Concrete,
    Constraint,
    Four,
    Hole,
    Variable,
    generate_constraints,
    show,
    to_char,
)

Pair: TypeAlias = frozenset[Hole]

_VARIABLES = numbered(parse("." * 16))
_DROPS_CLASHES = "drops the constraint between two equal digits, so that their clash goes unseen"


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
    allowed = set(map(_pair, expected))
    needed = _ruling_out(allowed)

    def judge(actual: list[Constraint]) -> Verdict:
        given = set(map(_pair, actual))
        missing, extra = needed - given, given - allowed
        if not missing and not extra:
            leaves_some_out = given != allowed
            differences = ["leaves out constraints that are already true"] * leaves_some_out
            return Right(differences, [*_arrangements(board, expected, actual)])
        notes = [*_missing(board, expected, missing), *_extra(board, actual, extra)]
        credit = len(needed & given) / len(needed | extra)
        return Wrong(_description(given, missing, extra), notes, credit)

    def mistakes(actual: list[Constraint]) -> list[str]:
        return which_give(_mistakes(board), _ruling_out(map(_pair, actual)))

    def smaller() -> Iterator[Case]:
        """With one digit fewer."""
        fresh = next(hole for hole in map(Variable, count()) if hole not in board)
        for place, hole in zip(PLACES, board, strict=True):
            if isinstance(hole, Concrete):
                yield _case(put(board, place, fresh))

    expression, cells = call("generateConstraints", board), board.map(to_char)
    case = Case(expression, "[Constraint]", show(expected), judge, cells, smaller, not needed)
    return replace(case, mistakes=mistakes)


def _pair(constraint: Constraint) -> Pair:
    return frozenset([constraint.left, constraint.right])


def _pairs(groups: Iterable[Four[Hole]]) -> set[Pair]:
    return {frozenset(pair) for group in groups for pair in combinations(group, 2)}


def _is_true(pair: Pair) -> bool:
    """Is it two different digits? Such a constraint rules nothing out."""
    return len(pair) == 2 and all(isinstance(hole, Concrete) for hole in pair)


def _ruling_out(pairs: Iterable[Pair]) -> set[Pair]:
    return {pair for pair in pairs if not _is_true(pair)}


def _description(given: set[Pair], missing: set[Pair], extra: set[Pair]) -> str:
    if not given and any(len(pair) > 1 for pair in missing):
        return "gives no constraints for this board"
    if not missing and all(len(pair) == 1 for pair in extra):
        return "says that a cell differs from itself"
    return "pairs the wrong cells" if extra else "leaves out some pairs of cells"


def _mistakes(board: Board[Hole]) -> dict[str, set[Pair]]:
    """The pairs that each common mistake would give."""
    misread = Board(board.rows())
    mistakes = {READS_ROWS: _ruling_out(map(_pair, generate_constraints(misread)))}
    right = _ruling_out(map(_pair, generate_constraints(board)))
    mistakes[_DROPS_CLASHES] = {pair for pair in right if len(pair) > 1}
    groups = {"rows": board.rows(), "columns": board.columns(), "squares": board.squares}
    for left_out in [*combinations(groups, 1), *combinations(groups, 2)]:
        kept = [group for name in groups if name not in left_out for group in groups[name]]
        mistakes[f"leaves out the {' and the '.join(left_out)}"] = _ruling_out(_pairs(kept))
    return mistakes


@cache
def _peers() -> list[tuple[str, str]]:
    """The 56 pairs of cells that share a row, a column or a square."""
    place = dict(zip(_VARIABLES, PLACES, strict=True))
    pairs = [(place[c.left], place[c.right]) for c in generate_constraints(_VARIABLES)]
    return sorted({(min(pair), max(pair)) for pair in pairs})


def _missing(board: Board[Hole], expected: list[Constraint], missing: set[Pair]) -> Iterator[str]:
    at = dict(zip(PLACES, board, strict=True))
    constraints = {_pair(constraint): constraint for constraint in expected}
    for one, other in _peers():
        if (pair := frozenset([at[one], at[other]])) in missing:
            yield f"missing: {one} and {other}, {show(constraints[pair])}"


def _extra(board: Board[Hole], actual: list[Constraint], extra: set[Pair]) -> Iterator[str]:
    def cells(hole: Hole) -> str:
        places = [place for place, held in zip(PLACES, board, strict=True) if held == hole]
        return "/".join(sorted(places)) or "no cell"

    for pair, constraint in {_pair(constraint): constraint for constraint in actual}.items():
        if pair in extra:
            one, other = sorted([cells(constraint.left), cells(constraint.right)])
            yield f"extra: {one} and {other}, {show(constraint)}"


def _arrangements(
    board: Board[Hole], expected: list[Constraint], actual: list[Constraint]
) -> Iterator[str]:
    ours, theirs = Counter(map(_pair, expected)), Counter(map(_pair, actual))
    if board == _VARIABLES and ours != theirs:
        yield f"has {len(actual)} constraints; the reference repeats some, and has {len(expected)}"
    if [pair for pair in ours if pair in theirs] != list(theirs):
        yield "lists the constraints in another order"
    if not set(actual) <= set(expected):
        yield "has some constraints the other way round"
