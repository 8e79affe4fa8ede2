"""``fp-puzzles sudoku``"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import chain, islice, repeat
from typing import TypeAlias

import click

from fp_puzzles.cli import options, sources
from fp_puzzles.cli.answers import Cells, Message, Output, Request, answer
from fp_puzzles.cli.terminal import DONE, Tally, complain, flushing, progress
from fp_puzzles.escaping import escaped
from fp_puzzles.grids.grid import Box
from fp_puzzles.grids.reading.records import Puzzle, Record
from fp_puzzles.pictures import Picture, svg

_MOST_FROM_A_WORKER = 1000

Work: TypeAlias = Iterable[tuple[tuple[str, Record], list[Output] | None]]
"""Each record with its place, and its answer if a worker has made it."""


def _box(_context: click.Context, _option: click.Parameter, text: str | None) -> Box | None:
    if text is None:
        return None
    if shape := re.fullmatch("([2-5])[xX×]([2-5])", text):
        return int(shape[1]), int(shape[2])
    raise click.BadParameter(f"{text!r} is not rows x columns, each from 2 to 5, such as 2x3")


def _seconds(
    _context: click.Context, _option: click.Parameter, seconds: float | None
) -> float | None:
    if seconds is None or seconds > 0:
        return seconds
    raise click.BadParameter(f"{seconds:g} is not a number of seconds above 0")


@click.command("sudoku", context_settings=options.DASHES_ARE_TEXT)
@click.argument(
    "arguments",
    nargs=-1,
    metavar="[PUZZLE | FILE | -]...",
    shell_complete=click.Path().shell_complete,
)
@options.amount_options
@click.option(
    "--format",
    "style",
    type=click.Choice(["pretty", "line", "json", "haskell", "svg"]),
    default="pretty",
    show_default=True,
)
@click.option(
    "--engine",
    type=click.Choice(["reference", "fast"]),
    help="By default, the assignment's solver for 4×4 and the fast one for the rest.",
)
@click.option("--box", callback=_box, metavar="RxC", help="The rows and columns of a box.")
@click.option(
    "--timeout",
    type=float,
    callback=_seconds,
    metavar="SECONDS",
    help="Give up on a puzzle after this long, and go on to the next.",
)
@options.jobs_option
def command(
    arguments: tuple[str, ...],
    every: bool,
    limit: int | None,
    count: bool,
    style: str,
    engine: str | None,
    box: Box | None,
    timeout: float | None,
    jobs: int,
) -> int:
    """Solve Sudoku puzzles, from 4×4 to 25×25.

    Puzzles come from arguments, files or standard input, on one line or as rows, framed or not.
    Text goes row by row, with . or 0 for a blank.

    \b
    Examples:
      fp-puzzles sudoku 4...2..3..1.1..4
      fp-puzzles sudoku 4...2........... --all --format haskell
      fp-puzzles sudoku puzzles.txt --format line --jobs 2 --timeout 10
      fp-puzzles sudoku --count < sheet.csv
    """
    options.refuse_unknown_options(arguments)
    request = Request(style, engine, options.wanted(every, limit, count, style), count, timeout)
    arguments = arguments or ("-",)
    records = sources.read(arguments, box)
    if "-" in arguments and sys.stdin and sys.stdin.isatty():
        complain("type or paste puzzles, then press Ctrl-D")
        records = iter(list(records))  # Progress would draw over the typing.
    several = False
    if style == "pretty" and not count:  # Several puzzles get a heading each.
        first = list(islice(records, 2))
        records, several = chain(first, records), len(first) > 1
    with _work(request, records, jobs) as work, flushing(), progress("puzzles") as tally:
        return _write(_outputs(request, work, several, tally))


def _work(
    request: Request, records: Iterable[tuple[str, Record]], jobs: int
) -> AbstractContextManager[Work]:
    if jobs == 1:
        return nullcontext(zip(records, repeat(None)))
    from fp_puzzles.cli.workers import in_workers

    return in_workers(partial(_answer_in_full, request), records, jobs)


def _answer_in_full(request: Request, placed: tuple[str, Record]) -> list[Output] | None:
    """A worker's job. An answer that is too long to hold is left for the main process to stream."""
    outputs = list(islice(answer(request, *placed), _MOST_FROM_A_WORKER))
    return outputs if len(outputs) < _MOST_FROM_A_WORKER else None


def _outputs(request: Request, work: Work, headings: bool, tally: Tally) -> Iterator[Output]:
    def tick(solution: Cells) -> Cells:
        tally.solutions += 1
        return solution

    assumed: set[Box] = set()
    for (place, record), outputs in work:
        if isinstance(record, Puzzle):
            if record.box_assumed and record.grid.box not in assumed:
                assumed.add(record.grid.box)
                high, wide = record.grid.box
                note = f"taking boxes to be {high}x{wide}; --box {wide}x{high} turns them"
                yield Message(DONE, f"{place}: {note}")
            if headings:
                yield "\n" * bool(tally.done) + f"# {escaped(place)}\n"
        yield from answer(request, place, record, tick) if outputs is None else outputs
        tally.done, tally.solutions = tally.done + 1, 0


def _write(outputs: Iterable[Output]) -> int:
    status = DONE
    pictures: list[Picture] = []
    try:
        for output in outputs:
            if isinstance(output, str):
                sys.stdout.write(output)
            elif isinstance(output, Message):
                status = max(status, output.status)
                if output.text:
                    complain(output.text)
            else:
                pictures.append(output)
                options.check_pictures(len(pictures))
    finally:  # Even after Ctrl-C, the finished pictures make a whole document.
        if 0 < len(pictures) <= options.MOST_PICTURES:
            sys.stdout.write(svg(pictures))
    return status
