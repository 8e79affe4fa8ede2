"""All that there is to say about one record: its outcome as rendered, and then any message."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from fp_puzzles.cli.sudoku_runs.formats import Format, TooManySolutions
from fp_puzzles.cli.sudoku_runs.outcome import Invalid, Outcome, Search, Tick, outcome_of
from fp_puzzles.cli.system.terminal import BAD_INPUT, DONE, FAILED
from fp_puzzles.cli.system.timer import Timer
from fp_puzzles.pictures import Picture
from fp_puzzles.reading.records import Record


class Request(NamedTuple):
    """The options. ``limit`` is ``None`` for all solutions."""

    format: Format
    engine: str | None
    limit: int | None
    counting: bool
    timeout: float | None


class Message(NamedTuple):
    """The exit status that a puzzle calls for, and what to say on stderr, if anything."""

    status: int
    text: str = ""


Output: TypeAlias = str | Picture | Message

_NO_LIMIT = Timer(None)


def answer(request: Request, place: str, record: Record, tick: Tick = None) -> Iterator[Output]:
    timer = _NO_LIMIT if request.timeout is None else Timer(request.timeout)
    outcome = outcome_of(record, request.engine, timer, tick)
    return timer.pausing(_rendered(request, place, outcome))


def _rendered(request: Request, place: str, outcome: Outcome) -> Iterator[Output]:
    if isinstance(outcome, Invalid):
        yield from request.format.invalid(outcome, place)
        yield Message(BAD_INPUT, f"{place}: {outcome.cause}")
        return

    try:
        if request.counting:
            outcome.find_all()
            yield from request.format.count(outcome)
        else:
            yield from request.format.solutions(outcome, request.limit)
    except TooManySolutions as error:
        yield from _rendered(request, place, Invalid(outcome.puzzle, str(error)))

    status = outcome.status
    if status == "timeout":
        yield _out_of_time(request, place, outcome)
    elif status == "none":
        yield _no_solution(request, place, outcome)


def _out_of_time(request: Request, place: str, search: Search) -> Message:
    found = "1 solution" if search.found == 1 else f"{search.found} solutions"
    return Message(FAILED, f"{place}: out of time after {request.timeout:g} s, with {found} found")


def _no_solution(request: Request, place: str, search: Search) -> Message:
    status = DONE if request.counting else FAILED  # A count of 0 is an answer.
    if clash := search.clash():
        return Message(status, f"{place}: no solution: {clash}")
    is_said_already = request.counting or request.format.says_no_solution
    return Message(status) if is_said_already else Message(status, f"{place}: no solution")
