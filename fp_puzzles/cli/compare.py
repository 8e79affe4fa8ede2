"""``fp-puzzles compare``: hold Haskell solutions against the reference."""

from __future__ import annotations

import math
import os
import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

import click

from fp_puzzles.cli.scratch import leaving_no_files
from fp_puzzles.cli.terminal import BAD_INPUT, DONE, FAILED, complain, progress

_NO_GHC = (
    "compare needs GHC, and there is no ghc on the PATH. Install it with 'apt-get install ghc',"
    " 'brew install ghc', or GHCup (https://www.haskell.org/ghcup/)"
)


@click.command("compare")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "csv"]),
    default="text",
    show_default=True,
    help="JSON and CSV have one line a submission.",
)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Submissions to check at once.  [default: one a core]",
)
@click.option(
    "--timeout",
    type=float,
    default=10,
    show_default=True,
    metavar="SECONDS",
    help="The time limit for one input.",
)
def command(paths: tuple[str, ...], form: str, jobs: int | None, timeout: float) -> int:
    """Check Haskell solutions of the Sudoku assignment.

    Each PATH is a submission: a file, or a folder that holds one. A copy of it is loaded in GHC
    and compared with the reference, item by item. The report gives indicative marks out of 21 and
    the smallest input that shows each failure.

    This runs the submission's code with your permissions. It is not a sandbox.

    \b
    Examples:
      fp-puzzles compare Sudoku.hs
      fp-puzzles compare submissions/* --format csv > marks.csv

    Exit status: 0 all pass; 1 some do not; 2 a bad PATH, bad usage, or no GHC.
    """
    if not 0 < timeout < math.inf:
        raise click.ClickException(
            f"--timeout must be a number of seconds above 0, not {timeout:g}"
        )
    if "" in paths:  # As from an unset shell variable. It would mean the current folder.
        raise click.ClickException("a PATH is empty")
    if os.name != "posix":
        raise click.ClickException("compare needs Linux or macOS; on Windows, run it under WSL")
    if not (ghc := shutil.which("ghc")):
        raise click.ClickException(_NO_GHC)
    with leaving_no_files():
        return _compare(paths, form, str(Path(ghc).absolute()), jobs or _cores(), timeout)


def _compare(paths: tuple[str, ...], form: str, ghc: str, jobs: int, timeout: float) -> int:
    from fp_puzzles.compare.batch import mark_all
    from fp_puzzles.compare.formats import CSV_HEADER, as_csv, as_json, as_text

    if form == "csv":
        print(CSV_HEADER)
    status, outcomes = DONE, Counter[str]()
    reports = mark_all(paths, ghc=ghc, jobs=jobs, timeout=timeout)
    with closing(reports), progress("submissions", len(paths)) as tally:
        for report in reports:
            if report.unreadable:
                complain(f"{report.submission}: {report.error}")
            if form != "text":
                print(as_json(report) if form == "json" else as_csv(report), flush=True)
            elif not report.unreadable:
                print(as_text(report), end="\n\n" if len(paths) > 1 else "\n", flush=True)
            if report.status != "pass":
                status = max(status, BAD_INPUT if report.unreadable else FAILED)
            outcomes[report.status] += 1
            tally.done += 1
    if form == "text" and len(paths) > 1:
        print(f"{outcomes['pass']} of {len(paths)} submissions pass.")
    return status


def _cores() -> int:
    """The cores that this process may use. More jobs than that would eat into the time limit."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
