"""``map`` on the executor that a caller gives to ``solve_many``, for a stream of any length."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

A = TypeVar("A")
B = TypeVar("B")

_LARGEST_BATCH = 256


def map_in_order(f: Callable[[A], B], items: Iterable[A], executor: Executor) -> Iterator[B]:
    """Like ``executor.map``, which would read all the items before it gave a result.

    Batches start small, to share out a few slow items, and grow, to make many quick ones cheap.
    """
    rest, ahead = iter(items), 4 * (os.cpu_count() or 1)
    running: deque[Future[list[B]]] = deque()
    for sent in count():
        if not (batch := list(islice(rest, min(1 + sent // 2, _LARGEST_BATCH)))):
            break
        running.append(executor.submit(_map, f, batch))
        if len(running) > ahead:
            yield from _result(running.popleft())
    while running:
        yield from _result(running.popleft())


def _map(f: Callable[[A], B], batch: list[A]) -> list[B]:
    return [f(item) for item in batch]


def _result(future: Future[B]) -> B:
    """Waits in short spells, since a thread that sleeps for good can miss Ctrl-C."""
    from concurrent.futures import wait

    while not future.done():
        wait([future], timeout=0.1)
    return future.result()
