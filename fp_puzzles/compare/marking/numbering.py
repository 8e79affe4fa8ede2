"""A ``solver`` may count on the numbers that its own ``sudoku`` gives to the variables.

The assignment does not say which those are. So a solver that fails is tried again on the same
inputs, with only their numbers changed. If it then passes, that assumption is the cause.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from fp_puzzles.compare.checks.cases import PLACES, call, run_logic
from fp_puzzles.compare.checks.inputs import numbered, parse, puzzles
from fp_puzzles.compare.checks.solving import BY_THE_RULES, Numbering, solver_checks
from fp_puzzles.compare.ghc.messages import Rejected
from fp_puzzles.compare.ghc.session import Fault, Session
from fp_puzzles.compare.marking.benches import Bench
from fp_puzzles.compare.marking.checking import first_failure
from fp_puzzles.compare.reports.report import Result
from fp_puzzles.sudoku import Board, Cell, Concrete, Hole, Known, Unknown, Variable

SPY = (
    "solver _ (Board (Four w x y z)) = P'.errorWithoutStackTrace (\"numbers \" P'.++ P'.show"
    " [n | Four a b c d <- [w, x, y, z], Variable n <- [a, b, c, d]])"
)
"""Stands in for ``solver``, and throws the numbers of the variables that it is given."""

_AS_ITS_SUDOKU_DOES = "assumes that the variables are numbered as its own sudoku numbers them"
_EMPTY = numbered(parse("." * 16))


def with_its_own_numbering(
    bench: Bench, results: list[Result], *, may_spy: bool, may_quote: bool
) -> list[Result]:
    """A solver's results, amended if it passes on its own numbering, which we may quote or not."""
    failing = [result.name for result in results if not result.earned]
    if not failing:
        return results
    own: Numbering | None = from_zero
    if BY_THE_RULES in failing:
        own = _own_numbering(bench) if may_spy else None
    if own is None:
        return results
    renumbered = {check.name: check for check in solver_checks(own)}

    def passes(name: str) -> bool:
        return first_failure(bench.session, renumbered[name]) is None

    if BY_THE_RULES in failing and not passes(BY_THE_RULES):
        return results
    excused = [name for name in failing if passes(name)]
    cause = assumption(own) if may_quote or own is from_zero else _AS_ITS_SUDOKU_DOES
    return credited(results, excused, cause)


def _own_numbering(bench: Bench) -> Numbering | None:
    """How its ``sudoku`` numbers a puzzle, if that is not as the reference does."""
    program = bench.program
    assert program is not None  # It has just been run.
    try:
        bench.load(program.replacing("solver", SPY))
        own = spied_numbering(bench.session)
    except Rejected:
        return None
    finally:
        bench.load(program)
    return None if is_the_references(own) else own


def from_zero(board: Board[Hole]) -> Board[Hole]:
    """As the reference numbers them."""
    return numbered(_as_puzzle(board))


def spied_numbering(session: Session) -> Numbering:
    """Ask a program that has the ``SPY`` in it. If its ``sudoku`` does not say, count from 0."""
    asked: dict[Board[Hole], Board[Hole]] = {}

    def ask(board: Board[Hole]) -> Board[Hole]:
        asked[board] = _as_sudoku_numbers(session, board) or from_zero(board)
        return asked[board]

    solver_checks(ask)  # Making the checks fills `asked`, while the spy is still loaded.
    return asked.__getitem__


def _as_sudoku_numbers(session: Session, board: Board[Hole]) -> Board[Hole] | None:
    outcome = session.evaluate(run_logic(call("sudoku", _as_puzzle(board))), "[Board Digit]")
    if not isinstance(outcome, Fault) or not outcome.message.startswith("numbers "):
        return None
    numbers = [int(number) for number in re.findall(r"-?\d+", outcome.message)]
    places = [
        place for place, hole in zip(PLACES, board, strict=True) if isinstance(hole, Variable)
    ]
    if len(numbers) != len(places) or len(set(numbers)) < len(numbers):
        return None
    holes = dict(zip(PLACES, board, strict=True))
    holes |= zip(places, map(Variable, numbers), strict=True)
    return PLACES.map(holes.__getitem__)


def _as_puzzle(board: Board[Hole]) -> Board[Cell]:
    def as_cell(hole: Hole) -> Cell:
        return Known(hole.digit) if isinstance(hole, Concrete) else Unknown()

    return board.map(as_cell)


def is_the_references(numbering: Numbering) -> bool:
    return all(numbering(board) == board for board in _boards_with_blanks())


def assumption(numbering: Numbering) -> str:
    first = [str(hole.index) for hole in numbering(_EMPTY) if isinstance(hole, Variable)][:3]
    by = "by their cells, " if _goes_by_cell(numbering) else ""
    return f"assumes that the variables are numbered {by}{', '.join(first)} and so on"


def _goes_by_cell(numbering: Numbering) -> bool:
    """Does a variable have the number that its cell has on the empty board?"""
    on_the_empty_board = numbering(_EMPTY)
    for board in _boards_with_blanks():
        for hole, usual in zip(numbering(board), on_the_empty_board, strict=True):
            if isinstance(hole, Variable) and hole != usual:
                return False
    return True


def _boards_with_blanks() -> list[Board[Hole]]:
    return [numbered(puzzle) for puzzle in puzzles() if Unknown() in puzzle]


def credited(results: Sequence[Result], excused: Sequence[str], cause: str) -> list[Result]:
    """The results of a solver that keeps the rules of Sudoku, given its own numbering.

    That check earns all of its credit, and each other one at least half. The checks that are
    ``excused`` pass on that numbering, so they fail for this ``cause``.
    """
    amended = []
    for result in results:
        if result.name in excused:
            result = replace(result, cause=cause, notes=[])
        if result.name == BY_THE_RULES:
            result = replace(result, credit=result.counted)
        elif result.name in excused or BY_THE_RULES in excused:
            result = replace(result, credit=max(result.credit, result.counted / 2))
        amended.append(result)
    return amended
