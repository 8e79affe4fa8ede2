"""A whole run: prove that GHC works, then mark many submissions at once, in a thread each."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace

from fp_puzzles.compare.checks import all_checks
from fp_puzzles.compare.ghc.process import Settings
from fp_puzzles.compare.ghc.toolchain import BrokenGhc
from fp_puzzles.compare.haskell import packaged
from fp_puzzles.compare.intake.submission import Submission, Work
from fp_puzzles.compare.marking.marker import mark
from fp_puzzles.compare.reports.report import Report
from fp_puzzles.compare.scheme import MARKS

_SOLUTION = "Solution.hs"


def proven(settings: Settings, isolate: str, warn: Callable[[str], None]) -> Settings:
    """Settings under which a known good solution passes, or else ``BrokenGhc``."""
    bwrap = shutil.which("bwrap") if isolate != "never" else None
    obstacle = "--isolate is never" if isolate == "never" else "bubblewrap (bwrap) is not installed"
    if bwrap:
        if not (fault := _fault(isolated := replace(settings, bwrap=bwrap))):
            return isolated
        obstacle = f"GHC does not work in bubblewrap ({fault})"
    if fault := _fault(settings):
        raise BrokenGhc(f"GHC {settings.toolchain.version} fails a known good solution: {fault}")
    if isolate == "always":
        raise BrokenGhc(f"--isolate is always, but {obstacle}")
    warn(f"this run is not isolated, since {obstacle}: submissions run with your permissions")
    return settings


def _fault(settings: Settings) -> str:
    """What goes wrong with the known good solution, on the first case of each check."""
    work = Work({_SOLUTION: packaged(_SOLUTION)}, {_SOLUTION: _SOLUTION}, main=_SOLUTION)
    checks = [replace(check, cases=check.cases[:1]) for check in all_checks()]
    plain = replace(settings, extensions=())
    report = mark(Submission(_SOLUTION, lambda: work), checks, MARKS, plain)
    failures = [f"{result.part} {result.cause}" for result in report.results if result.cause]
    error = report.error.split("\n", 1)[-1]  # Without the advice to its author.
    return " ".join((error or [*report.compile_errors, *failures, ""][0]).split())


def mark_all(
    submissions: Sequence[Submission], weights: Mapping[str, float], settings: Settings, jobs: int
) -> Generator[tuple[int, Report], None, None]:
    """Each report as it is finished, with its place. Closing this ends every process at once."""
    checks, pool = all_checks(), ThreadPoolExecutor(jobs)
    try:
        places = {
            pool.submit(mark, submission, checks, weights, settings): place
            for place, submission in enumerate(submissions)
        }
        for future in as_completed(places):
            yield places.pop(future), future.result()
    finally:
        settings.stop.set()
        pool.shutdown(cancel_futures=True)


def in_order(
    finished: Iterable[tuple[int, Report]], save: Callable[[int, Report], None] | None
) -> Iterator[Report]:
    """The reports by their places. Each is saved at once, without waiting for those before it."""
    waiting: dict[int, Report] = {}
    turn = 0
    for place, report in finished:
        if save:
            save(place, report)
        waiting[place] = report
        while turn in waiting:
            yield waiting.pop(turn)
            turn += 1
