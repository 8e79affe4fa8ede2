"""A whole run: see that GHC works, then mark many submissions at once, in a thread each."""

from __future__ import annotations

import shutil
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace

from fp_puzzles.compare.checks import all_checks
from fp_puzzles.compare.ghc.process import Settings
from fp_puzzles.compare.ghc.sandbox import cure
from fp_puzzles.compare.ghc.toolchain import BrokenGhc
from fp_puzzles.compare.haskell import packaged
from fp_puzzles.compare.intake.submission import Sources, Submission
from fp_puzzles.compare.marking.marker import mark
from fp_puzzles.compare.reports.report import Report
from fp_puzzles.compare.scheme import MARKS

_SOLUTION = "Solution.hs"


def working_settings(
    settings: Settings, isolate: str, warn: Callable[[str], None], *, is_a_class: bool
) -> Settings:
    """Settings under which a known good solution passes, or else ``BrokenGhc``.

    In a class, one submission could read or change another's work, or the marks. So a class runs
    with no isolation only if that is asked for.
    """
    if isolate == "never":
        obstacle = "--isolate is never"
    elif (bwrap := shutil.which("bwrap")) is None:
        obstacle = "bubblewrap (bwrap) is not installed"
    else:
        isolated = replace(settings, bwrap=bwrap)
        fault = _self_test(isolated)
        if fault is None:
            return isolated
        obstacle = f"GHC does not work in bubblewrap ({fault})"

    if fault := _self_test(settings):
        raise BrokenGhc(f"GHC {settings.toolchain.version} fails a known good solution: {fault}")
    if isolate == "always":
        raise BrokenGhc(f"--isolate is always, but {obstacle}. {cure()}")
    if isolate == "auto" and is_a_class:
        raise BrokenGhc(
            f"several submissions must be isolated from each other, but {obstacle}. {cure()}. "
            "Or give --isolate never, to let them all run with your permissions"
        )
    warn(f"this run is not isolated, since {obstacle}: submissions run with your permissions")
    return settings


def _self_test(settings: Settings) -> str | None:
    """What goes wrong with the known good solution, on the first case of each check."""
    sources = Sources({_SOLUTION: packaged(_SOLUTION)}, {_SOLUTION: _SOLUTION}, main=_SOLUTION)
    checks = [replace(check, cases=check.cases[:1]) for check in all_checks()]
    plain = replace(settings, extensions=())
    report = mark(Submission(_SOLUTION, lambda: sources), checks, MARKS, plain)
    if report.error:
        faults = [report.error.split("\n", 1)[-1]]  # Without the advice to its author.
    else:
        failures = [f"{result.part} {result.cause}" for result in report.results if result.cause]
        faults = [*report.compile_errors, *failures]
    return " ".join(faults[0].split()) if faults else None


def mark_all(
    submissions: Mapping[int, Submission],
    weights: Mapping[str, float],
    settings: Settings,
    jobs: int,
    instances: Sequence[str] = (),
) -> Generator[tuple[int, Report], None, None]:
    """Each report as it is finished, with its place. Closing this ends every process at once."""
    checks, pool = all_checks(), ThreadPoolExecutor(jobs)
    try:
        places = {
            pool.submit(mark, submission, checks, weights, settings, instances): place
            for place, submission in submissions.items()
        }
        for future in as_completed(places):
            yield places.pop(future), future.result()
    finally:
        settings.stop.set()
        pool.shutdown(cancel_futures=True)


def in_order(
    finished: Iterable[tuple[int, Report]],
    places: Iterable[int],
    save: Callable[[int, Report], None] | None,
) -> Iterator[tuple[int, Report]]:
    """In the order of ``places``. Each is saved at once, without waiting for those before it."""
    to_come = deque(places)
    waiting: dict[int, Report] = {}
    for place, report in finished:
        if save:
            save(place, report)
        waiting[place] = report
        while to_come and to_come[0] in waiting:
            turn = to_come.popleft()
            yield turn, waiting.pop(turn)
