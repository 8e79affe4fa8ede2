"""A time limit that a busy machine does not shorten."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from pathlib import Path

_SETTLE = 0.2  # Seconds. Most answers come sooner, and are spared a look at /proc.
_MOST_STRETCH = 10


class Deadline:
    """Counts the time of a session of processes, less what they spend queueing for a core.

    CPU time would not do, since a program that waits for itself uses none.
    """

    def __init__(self, seconds: float, session: int) -> None:
        self._seconds, self._session, self._began = seconds, session, time.monotonic()
        self._queued_before: float | None = None

    def has_passed(self) -> bool:
        elapsed = time.monotonic() - self._began
        if elapsed < min(_SETTLE, self._seconds):
            return False
        if self._queued_before is None:
            self._queued_before = self._queued()
        if not self._seconds < elapsed < _MOST_STRETCH * self._seconds:
            return elapsed > self._seconds
        return elapsed - (self._queued() - self._queued_before) > self._seconds

    def _queued(self) -> float:
        """The longest that any one thread has queued so far. Only Linux tells."""
        waits = [0.0]
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError, IndexError):  # It has ended.
                if os.getsid(int(process.name)) == self._session:
                    for statistics in process.glob("task/*/schedstat"):
                        waits.append(int(statistics.read_text().split()[1]) / 1e9)
        return max(waits)
