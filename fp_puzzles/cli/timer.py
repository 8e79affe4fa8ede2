"""``--timeout``: the time that one puzzle may take."""

from __future__ import annotations

from collections.abc import Iterator
from time import monotonic
from typing import TypeVar

A = TypeVar("A")


class _OutOfTime(Exception):
    pass


class Timer:
    """Starts when it is made. ``expired`` says that it cut a search short, after ``found``."""

    def __init__(self, seconds: float) -> None:
        self._deadline = monotonic() + seconds
        self.expired, self.found = False, 0

    def poll(self) -> None:
        """For the search to call between solutions."""
        if monotonic() > self._deadline:
            raise _OutOfTime

    def limit(self, solutions: Iterator[A]) -> Iterator[A]:
        """The solutions that are found in time."""
        try:
            for solution in solutions:
                self.found += 1
                yield solution
                self.poll()
        except _OutOfTime:
            self.expired = True

    def pausing(self, outputs: Iterator[A]) -> Iterator[A]:
        """Stop the clock while each is written, so that a slow reader costs a puzzle nothing."""
        for output in outputs:
            paused = monotonic()
            yield output
            self._deadline += monotonic() - paused
