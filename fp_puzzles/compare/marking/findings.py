"""What no one part's result shows, but the student and the marker should both know."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fp_puzzles.compare.checks.solving import EMITS_UNCHECKED, FULL_BOARDS, NO_SOLUTION
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.graphs import reachable
from fp_puzzles.compare.marking.faults import unqualified
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.reports.report import NOT_WRITTEN, Result
from fp_puzzles.compare.scheme import FUNCTIONS, MAY_USE, SIGNATURES, item_of

DOES_NOT_WORK = (
    "it does not work as handed in: sudoku fails on puzzles. A bug costs only its own part's marks"
)


def other_names(session: Session, program: Program, results: Sequence[Result]) -> Iterator[str]:
    """A function that seems not to be written may only have another name."""
    unwritten = {result.part for result in results if result.cause == NOT_WRITTEN}
    wanted = {SIGNATURES[part]: part for part in FUNCTIONS if part in unwritten}
    for name in _helpers(program) if wanted else []:
        if part := wanted.get(unqualified(session.type_of(name))):
            yield f"{part} {NOT_WRITTEN}, but {name} has its type. If that is it, rename it"


def shared_helpers(program: Program, results: Sequence[Result]) -> Iterator[str]:
    """A helper that several failing items use, and no passing part does, may hold their one bug."""
    helpers = _helpers(program)
    failing = [each.part for each in results if not each.earned and each.cause != NOT_WRITTEN]
    passing = {each.part for each in results} - {each.part for each in results if each.cause}

    def helpers_called_by(name: str) -> list[str]:
        return [h for h in helpers if any(h in each.uses for each in program.definitions(name))]

    reached = {part: reachable([part], helpers_called_by) for part in [*failing, *passing]}
    for helper in helpers:
        users = [part for part in dict.fromkeys(failing) if helper in reached[part]]
        is_cleared = any(helper in reached[part] for part in passing)
        if len(set(map(item_of, users))) > 1 and not is_cleared:
            yield f"{' and '.join(users)} fail, and share {helper}. One slip there may be why"


def stand_ins(asked: Sequence[Result], unasked: Sequence[Result]) -> Iterator[str]:
    """Under ``--only``, a part may pass with the help of parts that the report does not show."""
    helped = {each.part for each in asked if each.status == "skip"}
    may_use = {other for part in helped for other in MAY_USE[part]}
    broken = [each.part for each in unasked if not each.earned and each.part in may_use]
    if broken:
        yield f"the reference stood in for these parts of yours: {', '.join(dict.fromkeys(broken))}"


def _helpers(program: Program) -> list[str]:
    """The student's own top-level functions."""
    written = [each for each in program.declarations if each.kind == "value" and not each.is_stub]
    names = dict.fromkeys(name for each in written for name in each.names)
    return [name for name in names if name[0].islower() and name not in FUNCTIONS]


def with_full_board_note(results: Sequence[Result]) -> list[Result]:
    """``solver`` need not check a full board. But then ``sudoku`` must, or that costs a mark."""
    lets_it_by = any(EMITS_UNCHECKED in result.differences for result in results)
    lost = [r for r in results if (r.part, r.name) == ("sudoku", FULL_BOARDS) and not r.earned]
    if not lets_it_by or not lost or lost[0].cause != NO_SOLUTION:
        return list(results)
    note = f"solver {EMITS_UNCHECKED}: check in one or the other"
    amended = []
    for result in results:
        differences = [each for each in result.differences if each != EMITS_UNCHECKED]
        notes = [note, *result.notes] if result is lost[0] else result.notes
        amended.append(replace(result, differences=differences, notes=notes))
    return amended
