"""A time limit that neither a busy machine nor Ctrl-Z shortens."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_SETTLE = 0.2  # Seconds. Most answers come sooner, and are spared a look at /proc.
_MOST_STRETCH = 10
_LONGEST_GAP = 0.5  # Seconds. The clock is read far more often, unless this program was paused.


class Deadline:
    """Counts the time of a session of processes, less what they spend queueing for a core.

    CPU time would not do, since a program that waits for itself uses none.
    """

    def __init__(self, seconds: float, session: int) -> None:
        self._seconds, self._session = seconds, session
        self._last_look = time.monotonic()
        self._elapsed = 0.0
        self._queued_before: float | None = None

    def has_passed(self) -> bool:
        now = time.monotonic()
        self._elapsed += min(now - self._last_look, _LONGEST_GAP)
        self._last_look = now
        elapsed = self._elapsed
        if elapsed < min(_SETTLE, self._seconds):
            return False
        if self._queued_before is None:
            self._queued_before = self._queued()
        if not self._seconds < elapsed < _MOST_STRETCH * self._seconds:
            return elapsed > self._seconds
        return elapsed - (self._queued() - self._queued_before) > self._seconds

    def is_paused(self) -> bool:
        """Whether a signal has stopped one of the processes. Only Linux tells."""
        for process in self._processes():
            with suppress(OSError):  # It has ended.
                if "\nState:\tT" in (process / "status").read_text(errors="replace"):
                    return True
        return False

    def _queued(self) -> float:
        """The longest that any one thread has queued so far. Only Linux tells."""
        waits = [0.0]
        for process in self._processes():
            with suppress(OSError, IndexError):  # It has ended.
                for statistics in process.glob("task/*/schedstat"):
                    waits.append(int(statistics.read_text().split()[1]) / 1e9)
        return max(waits)

    def _processes(self) -> Iterator[Path]:
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # It has ended.
                if os.getsid(int(process.name)) == self._session:
                    yield process
