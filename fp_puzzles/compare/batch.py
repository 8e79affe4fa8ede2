"""Many submissions at once: a thread each, which mostly waits for its GHC."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from fp_puzzles.compare.ghci import Settings
from fp_puzzles.compare.marking import all_checks, mark
from fp_puzzles.compare.report import Report


def mark_all(
    paths: Sequence[str], *, ghc: str, jobs: int, timeout: float
) -> Generator[Report, None, None]:
    """A report for each path, in order. Closing the generator ends every process at once."""
    checks, settings = all_checks(), Settings(ghc, timeout, stop=Event())
    pool = ThreadPoolExecutor(jobs)
    try:
        yield from pool.map(lambda path: mark(path, checks, settings), paths)
    finally:
        settings.stop.set()
        pool.shutdown(cancel_futures=True)
