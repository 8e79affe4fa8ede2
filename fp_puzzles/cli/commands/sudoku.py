"""``fp-puzzles sudoku``"""

from __future__ import annotations

import re
import sys

import click

from fp_puzzles.cli.commands import options
from fp_puzzles.cli.sudoku_runs import batch, sources
from fp_puzzles.cli.sudoku_runs.answers import Request
from fp_puzzles.cli.sudoku_runs.formats import FORMATS
from fp_puzzles.cli.system.terminal import complain
from fp_puzzles.sizes import Box


def _box(_context: click.Context, _option: click.Parameter, text: str | None) -> Box | None:
    if text is None:
        return None
    if shape := re.fullmatch("([2-5])[xX×]([2-5])", text):
        return int(shape[1]), int(shape[2])
    raise click.BadParameter(f"{text!r} is not rows x columns, each from 2 to 5, such as 2x3")


@click.command("sudoku", context_settings=options.DASHES_ARE_TEXT)
@click.argument(
    "arguments",
    nargs=-1,
    metavar="[PUZZLE | FILE | -]...",
    shell_complete=click.Path().shell_complete,
)
@options.amount_options
@options.format_option(FORMATS)
@click.option(
    "--engine",
    type=click.Choice(["reference", "fast"]),
    help="By default, the assignment's solver for 4×4 and the fast one for the rest.",
)
@click.option("--box", callback=_box, metavar="RxC", help="The rows and columns of a box.")
@click.option(
    "--timeout",
    type=float,
    callback=options.check_seconds,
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
    limit = options.wanted(every, limit, count, style)
    request = Request(FORMATS[style], engine, limit, count, timeout)
    arguments = arguments or ("-",)
    records = sources.read(arguments, box)
    if "-" in arguments and sys.stdin and sys.stdin.isatty():
        complain("type or paste puzzles, then press Ctrl-D")
        records = iter(list(records))  # Progress would draw over the typing.
    return batch.run(request, records, jobs)
