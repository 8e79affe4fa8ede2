"""What all commands share: exit statuses, messages, and progress."""

from __future__ import annotations

import io
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO

from fp_puzzles.escaping import escaped

DONE, FAILED, BAD_INPUT = 0, 1, 2

MOMENT = 0.05  # Seconds that a finished answer may wait in a buffer.
_PATIENCE = 0.5  # Seconds of work before progress shows. Quick runs never load Rich.


def complain(message: str) -> None:
    """One line on stderr."""
    sys.stdout.flush()  # Keeps messages in step with results, where both go to one place.
    print(f"fp-puzzles: {escaped(message)}", file=sys.stderr)


@contextmanager
def flushing() -> Iterator[None]:
    """Flush stdout every moment: no wait holds up an answer, and quick ones still share a write."""
    done = threading.Event()

    def flush(buffer: BinaryIO) -> None:
        with suppress(OSError):  # The main thread meets the same error, and reports it.
            while not done.wait(MOMENT):
                buffer.flush()

    with ExitStack() as cleanup:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Text goes straight to the buffer beneath, which is safe to share between threads.
            sys.stdout.reconfigure(write_through=True)
            flusher = threading.Thread(target=flush, args=[sys.stdout.buffer], daemon=True)
            flusher.start()
            cleanup.callback(flusher.join)
            cleanup.callback(done.set)
        yield


class Tally:
    """How much of some work is done. Adding to ``done`` is all it takes to report progress."""

    def __init__(self, unit: str, total: int | None) -> None:
        self.unit, self.total, self.done = unit, total, 0
        self.solutions = 0
        self._began = time.monotonic()

    def __rich__(self) -> str:
        out_of = "" if self.total is None else f" of {self.total:,}"
        found = f", {self.solutions:,} solutions" if self.solutions else ""
        seconds = time.monotonic() - self._began
        return f"{self.done:,}{out_of} {self.unit}{found} [dim]{seconds:.0f} s[/]"


@contextmanager
def progress(unit: str, total: int | None = None) -> Iterator[Tally]:
    """Show a tally on stderr, if that is a terminal and the work goes on for a while."""
    tally = Tally(unit, total)
    with ExitStack() as cleanup:
        if sys.stderr.isatty():
            timer = threading.Timer(_PATIENCE, _show, [tally, cleanup.enter_context(ExitStack())])
            cleanup.callback(timer.join)
            cleanup.callback(timer.cancel)
            timer.start()
        yield tally


def _show(tally: Tally, cleanup: ExitStack) -> None:
    from rich.console import Console
    from rich.live import Live

    # Results bound for the same terminal go through Rich, which keeps them above the tally.
    console = Console(stderr=True, soft_wrap=True, highlight=False)
    live = Live(
        tally,
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    cleanup.enter_context(live)
