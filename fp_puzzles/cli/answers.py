"""What ``fp-puzzles sudoku`` has to say about one puzzle, in each format."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

from fp_puzzles.cli.terminal import BAD_INPUT, DONE, FAILED
from fp_puzzles.cli.timer import Timer
from fp_puzzles.grids import Grid, to_cell, to_line
from fp_puzzles.grids.reading.records import ReadError, Record
from fp_puzzles.grids.search import find_clash, search
from fp_puzzles.grids.writing import framed, spell, to_haskell
from fp_puzzles.pictures import Picture, sudoku_picture
from fp_puzzles.sudoku import sudoku

_TOO_MANY = 100_001  # Solutions of one puzzle, to hold for a line of JSON.

Cells: TypeAlias = tuple[int, ...]


class Request(NamedTuple):
    """The options. ``limit`` is ``None`` for all solutions."""

    style: str
    engine: str | None
    limit: int | None
    counting: bool
    timeout: float | None


class Message(NamedTuple):
    """The exit status that a puzzle calls for, and what to say on stderr, if anything."""

    status: int
    text: str = ""


Output: TypeAlias = str | Picture | Message


def answer(
    request: Request, place: str, record: Record, tick: Callable[[Cells], Cells] = tuple
) -> Iterator[Output]:
    """The output for one record. Each solution passes through ``tick``, for progress."""
    if isinstance(record, ReadError):
        return _invalid(request, place, None, record.cause)
    puzzle = record.grid
    if request.engine == "reference" and puzzle.side != 4:
        return _invalid(request, place, puzzle, "the reference engine solves only 4×4 puzzles")
    if request.timeout is None:
        return _solved(request, place, puzzle, tick, None)
    timer = Timer(request.timeout)
    return timer.pausing(_solved(request, place, puzzle, tick, timer))


def _solved(
    request: Request,
    place: str,
    puzzle: Grid[int | None],
    tick: Callable[[Cells], Cells],
    timer: Timer | None,
) -> Iterator[Output]:
    fast = request.engine == "fast" or puzzle.side != 4
    solutions = search(puzzle, timer.poll if timer else None) if fast else _reference(puzzle)
    if timer:
        solutions = timer.limit(solutions)
    first = next(solutions, None)
    if first:
        solutions = map(tick, chain([first], solutions))
    if request.style == "json":
        yield from _json(request, place, puzzle, solutions, timer)
    elif request.counting:
        total = sum(1 for _ in solutions)
        yield f"at least {total}\n" if _expired(timer) else f"{total}\n"
    else:
        yield from _shown(request, puzzle, solutions, timer)
    if timer and timer.expired:
        found = f"{timer.found} solution{'s' * (timer.found != 1)} found"
        yield Message(FAILED, f"{place}: out of time after {request.timeout:g} s, with {found}")
    elif not first:
        reason = _clash(puzzle)
        already_said = request.counting or request.style in ("pretty", "line", "json")
        text = "" if already_said and not reason else f"{place}: no solution{reason}"
        yield Message(DONE if request.counting else FAILED, text)


def _expired(timer: Timer | None) -> bool:
    return timer is not None and timer.expired


def _reference(puzzle: Grid[int | None]) -> Iterator[Cells]:
    for board in sudoku(puzzle.map(to_cell).to_board()):
        yield tuple(digit.value for row in board.rows() for digit in row)


def _shown(
    request: Request, puzzle: Grid[int | None], solutions: Iterator[Cells], timer: Timer | None
) -> Iterator[Output]:
    shown = 0
    for shown, cells in enumerate(islice(solutions, request.limit), start=1):
        line = spell(cells, puzzle.symbols)
        if request.style == "line":
            yield line + "\n"
        elif request.style == "haskell":
            yield to_haskell(Grid(puzzle.box, cells)) + "\n"
        elif request.style == "svg":
            yield sudoku_picture(puzzle.box, line, [n is not None for n in puzzle])
        else:
            yield "\n" * (shown > 1) + framed(line, puzzle.box)
    if request.style == "line" and not shown:
        yield "timeout\n" if _expired(timer) else "no solution\n"
    elif request.style == "pretty":
        more = any(solutions)
        yield _verdict(shown, more, _expired(timer)) + "\n"


def _verdict(shown: int, more: bool, expired: bool) -> str:
    if expired:
        return f"Out of time; there may be {'more solutions' if shown else 'a solution'}."
    if more:
        return "There are more solutions; --all shows them."
    if shown > 1:
        return f"That is all {shown} solutions."
    return "This is the only solution." if shown else "No solution."


def _json(
    request: Request,
    place: str,
    puzzle: Grid[int | None],
    solutions: Iterator[Cells],
    timer: Timer | None,
) -> Iterator[Output]:
    wanted = 0 if request.counting else min(request.limit or _TOO_MANY, _TOO_MANY)
    held = [spell(cells, puzzle.symbols) for cells in islice(solutions, wanted)]
    if len(held) == _TOO_MANY:
        cause = f"over {_TOO_MANY - 1:,} solutions to hold for JSON; use --limit or --format line"
        yield from _invalid(request, place, puzzle, cause)
        return
    total = len(held) + sum(1 for _ in islice(solutions, None if request.counting else 1))
    yield _json_line(
        puzzle=to_line(puzzle),
        status="timeout" if _expired(timer) else ("none", "unique", "multiple")[min(total, 2)],
        solutions=held,
        **({"count": total} if request.counting else {}),
    )


def _invalid(
    request: Request, place: str, puzzle: Grid[int | None] | None, cause: str
) -> Iterator[Output]:
    error = f"{place}: {cause}"
    if request.style == "json":
        line = None if puzzle is None else to_line(puzzle)
        yield _json_line(puzzle=line, status="invalid", solutions=[], error=error)
    yield Message(BAD_INPUT, error)


def _json_line(**fields: object) -> str:
    import json

    return json.dumps(fields) + "\n"


def _clash(puzzle: Grid[int | None]) -> str:
    places = find_clash(puzzle)
    if places is None:
        return ""
    cells = (f"row {at // puzzle.side + 1}, column {at % puzzle.side + 1}" for at in places)
    return f": {' and '.join(cells)} both hold {to_line(puzzle)[places[0]]}"
