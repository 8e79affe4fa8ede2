"""``fp-puzzles compare``: hold Haskell solutions against the reference."""

from __future__ import annotations

import math
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import click

from fp_puzzles.cli.commands import options
from fp_puzzles.cli.printers.reports import Printer
from fp_puzzles.cli.system.terminal import complain, progress
from fp_puzzles.compare.folder.files import BadFolder, locked
from fp_puzzles.compare.folder.folder import Folder
from fp_puzzles.compare.folder.overwriting import clear
from fp_puzzles.compare.ghc.language import NEW_EDITIONS
from fp_puzzles.compare.ghc.process import Settings
from fp_puzzles.compare.ghc.toolchain import BrokenGhc, find_toolchain
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.roster import open_roster
from fp_puzzles.compare.intake.submission import Submission, read_path
from fp_puzzles.compare.marking.batch import in_order, mark_all, working_settings
from fp_puzzles.compare.scheme import INSTANCES, MARKS

_NO_GHC = (
    "compare needs GHC, and there is no ghc on the PATH. Install it with 'apt-get install ghc',"
    " 'brew install ghc', or GHCup (https://www.haskell.org/ghcup/)"
)
_MOST_WEIGHT = 1000
_ITEM = click.Choice([*MARKS, *INSTANCES])
_ONLY = f"Check only this: {', '.join(MARKS)}, or one instance, such as 'Functor Four'."
_FORMS = click.Choice(["text", "json", "csv", "gradescope"])
_ISOLATION = click.Choice(["auto", "always", "never"])
_repeated = partial(click.option, multiple=True)


@click.command("compare", context_settings={"show_default": True})
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--class", "roster", metavar="ZIP|FOLDER", help="Each entry is one student's work.")
@click.option("--out", metavar="FOLDER", help="Write marks.csv and each student's feedback here.")
@click.option("--overwrite", is_flag=True, help="Start --out again, in place of an earlier run.")
@click.option("--resume", is_flag=True, help="Keep what is in --out; mark new and changed work.")
@_repeated("--only", type=_ITEM, metavar="ITEM", help=_ONLY)
@click.option("--full", is_flag=True, help="Show every failure and difference, and whole inputs.")
@_repeated("--weight", metavar="ITEM=N", help="Make an item worth N marks.")
@click.option("--format", "form", type=_FORMS, default="text", help="How to print each report.")
@click.option("--ghc", metavar="PROGRAM", default="ghc", help="The GHC to use.")
@_repeated("-X", "extensions", metavar="EXTENSION", help="Turn on a language extension.")
@click.option("--isolate", type=_ISOLATION, default="auto", help="Run GHC in bubblewrap.")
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
    callback=options.check_seconds,
    metavar="SECONDS",
    help="The time limit for one input.",
)
def command(
    paths: tuple[str, ...],
    roster: str | None,
    out: str | None,
    overwrite: bool,
    resume: bool,
    only: tuple[str, ...],
    full: bool,
    weight: tuple[str, ...],
    form: str,
    ghc: str,
    extensions: tuple[str, ...],
    isolate: str,
    jobs: int | None,
    timeout: float,
) -> int:
    """Check Haskell solutions of the Sudoku assignment.

    Each PATH is a submission: a file, a folder or an archive. A copy of it is loaded in GHC and
    compared with the reference, item by item. The report gives indicative marks out of 21, and the
    cause of each failure. Work that cannot be marked fairly gets no mark, and the reason.

    GHC is isolated where bubblewrap works. Elsewhere, one submission runs with your permissions,
    and several run only with --isolate never.

    \b
    Examples:
      fp-puzzles compare Sudoku.hs
      fp-puzzles compare Sudoku.hs --only solver --full
      fp-puzzles compare Sudoku.hs --only 'Monad State'
      fp-puzzles compare --class export.zip --out marks

    Exit status: 0 all pass; 1 some do not; 2 a bad PATH, bad usage, or no working GHC or
    isolation.
    """
    if "" in (*paths, roster, out):  # As from an unset shell variable. It would mean this folder.
        raise click.ClickException("a PATH is empty")
    if not paths and not roster:
        raise click.ClickException("give a PATH to check, or a --class")
    if os.name != "posix":
        raise click.ClickException("compare needs Linux or macOS; on Windows, run it under WSL")
    weights = {item: n for item, n in _weights(weight).items() if not only or item in only}
    instances = _single_instances(only)
    is_for_marks = bool(out or roster) or form != "text"
    if instances and is_for_marks:
        raise click.ClickException(
            f"--only '{instances[0]}': one instance has no mark, so it cannot go with --out,"
            " --class or --format. Give --only instances"
        )
    if resume and not out:
        raise click.ClickException("--resume needs the --out folder of the earlier run")
    if resume and overwrite:
        raise click.ClickException("give --resume or --overwrite, not both")

    with ExitStack() as stack:
        submissions = [Submission(path, partial(read_path, Path(path))) for path in paths]
        if roster:
            submissions += _read_class(stack, roster, leaving_out=Path(out or roster))
        if form == "gradescope" and len(submissions) > 1:
            count = len(submissions)
            raise click.ClickException(f"--format gradescope takes one submission, not {count}")
        stack.enter_context(_naming_folder_errors())
        was_there = out is not None and os.path.isdir(out)
        if out and was_there:
            stack.enter_context(locked(Path(out)))
        folder = Folder(Path(out), submissions, complain, full) if out else None
        if folder and resume:
            folder.resume(weights)
        elif folder and not overwrite and (earlier := folder.earlier_files()):
            raise click.ClickException(
                f"{earlier[0]} exists: give --resume to go on, --overwrite to start again,"
                " or another --out"
            )
        is_a_class = bool(roster) or len(submissions) > 1
        settings = _settings(ghc, timeout, extensions, isolate, is_a_class)

        if out and not was_there:
            Path(out).mkdir(parents=True)
            stack.enter_context(locked(Path(out)))
        if out and overwrite:
            clear(Path(out), complain)
        to_mark = folder.begin() if folder else dict(enumerate(submissions))
        if folder:
            stack.callback(folder.write_gradebook)
        finished = mark_all(to_mark, weights, settings, jobs or _cores(), instances)
        stack.enter_context(closing(finished))
        printer = Printer(form, len(submissions), full=full, is_saved=bool(out))
        for row in folder.kept.values() if folder else []:
            printer.count(row["status"])
        with progress("submissions", len(to_mark)) as tally:
            for place, report in in_order(finished, to_mark, folder.save if folder else None):
                printer.print(report, is_a_path=place < len(paths))
                tally.done += 1
        return printer.finish()


def _single_instances(only: Sequence[str]) -> list[str]:
    """Those that are asked for by name, unless all twelve are asked for anyway."""
    if "instances" in only:
        return []
    return [instance for instance in INSTANCES if instance in only]


def _read_class(stack: ExitStack, path: str, leaving_out: Path) -> list[Submission]:
    try:
        roster = stack.enter_context(open_roster(Path(path), leaving_out))
    except (BadSubmission, OSError) as error:
        raise click.ClickException(f"{path}: {getattr(error, 'strerror', error)}") from error
    for remark in roster.remarks:
        complain(f"{path}: {remark}")
    return roster.submissions


@contextmanager
def _naming_folder_errors() -> Iterator[None]:
    try:
        yield
    except BadFolder as error:
        raise click.ClickException(str(error)) from error


def _weights(settings: Sequence[str]) -> dict[str, float]:
    weights: dict[str, float] = {**MARKS}
    for setting in settings:
        item, _, number = setting.partition("=")
        if item not in MARKS:
            raise click.ClickException(f"--weight {setting}: the items are {', '.join(MARKS)}")
        try:
            weights[item] = float(number)
        except ValueError:
            weights[item] = math.nan
        if not 0 <= weights[item] <= _MOST_WEIGHT:
            raise click.ClickException(
                f"--weight {setting}: give {item}=N, from 0 to {_MOST_WEIGHT}"
            )
    return weights


def _settings(
    ghc: str, timeout: float, extensions: Sequence[str], isolate: str, is_a_class: bool
) -> Settings:
    if not (program := shutil.which(ghc)):
        raise click.ClickException(_NO_GHC if ghc == "ghc" else f"--ghc {ghc}: no such program")
    try:
        toolchain = find_toolchain(os.path.abspath(program))
        if unknown := set(extensions) - toolchain.extensions - NEW_EDITIONS.keys():
            raise click.ClickException(f"GHC {toolchain.version} has no extension {min(unknown)}")
        settings = Settings(toolchain, timeout, extensions)
        return working_settings(settings, isolate, complain, is_a_class=is_a_class)
    except BrokenGhc as error:
        raise click.ClickException(f"nobody was marked: {error}") from error


def _cores() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
