"""``--timeout``: the time that one puzzle may take."""

from __future__ import annotations

import math
from collections.abc import Iterator
from time import monotonic
from typing import TypeVar

A = TypeVar("A")


class _OutOfTime(Exception):
    pass


class Timer:
    """Starts when it is made. ``expired`` says that it cut a search short."""

    def __init__(self, seconds: float | None) -> None:
        self.has_a_limit = seconds is not None
        self.expired = False
        self._deadline = math.inf if seconds is None else monotonic() + seconds

    def poll(self) -> None:
        """For the search to call at each dead end."""
        if monotonic() > self._deadline:
            raise _OutOfTime

    def limit(self, solutions: Iterator[A]) -> Iterator[A]:
        """The solutions that are found in time."""
        return self._limit(solutions) if self.has_a_limit else solutions

    def _limit(self, solutions: Iterator[A]) -> Iterator[A]:
        try:
            for solution in solutions:
                yield solution
                self.poll()
        except _OutOfTime:
            self.expired = True

    def pausing(self, outputs: Iterator[A]) -> Iterator[A]:
        """Stop the clock while each is written, so that a slow reader costs a puzzle nothing."""
        return self._pausing(outputs) if self.has_a_limit else outputs

    def _pausing(self, outputs: Iterator[A]) -> Iterator[A]:
        for output in outputs:
            paused = monotonic()
            yield output
            self._deadline += monotonic() - paused
