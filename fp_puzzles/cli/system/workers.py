"""``--jobs``: a function applied to a stream of items in several processes.

The commands promise that a finished answer waits neither for a slow item after it nor for more
input, and that no worker outlives them. An executor keeps none of those promises, so this cannot be
``grids.parallel.map_in_order``. Here a worker sends what it has finished as it goes along.
"""

from __future__ import annotations

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, Process, get_start_method, parent_process, resource_tracker
from multiprocessing.connection import Connection
from queue import Empty, Queue, SimpleQueue
from threading import Lock, Thread
from typing import Generic, TypeVar

import click

from fp_puzzles.cli.system.process import STOP_SIGNALS
from fp_puzzles.cli.system.terminal import MOMENT

A = TypeVar("A")
B = TypeVar("B")

_LARGEST_BATCH = 256  # Items. By then, sending a batch costs little beside the work.
_READ_AHEAD = 4 * _LARGEST_BATCH  # For each worker, so that one slow batch idles no other.
_QUICK_BATCH = 2 * MOMENT  # Seconds.


@contextmanager
def in_workers(
    f: Callable[[A], B], items: Iterable[A], jobs: int
) -> Iterator[Iterator[tuple[A, B]]]:
    """Each item with its result, in order. No worker outlives the block, or this process.

    Enter this before any thread starts, since it may fork.
    """
    with ExitStack() as cleanup:
        try:
            _start_resource_tracker()
            with _signals_held():
                pipes = [_start_worker(f, cleanup) for _ in range(jobs)]
        except OSError as error:
            cause = f"cannot start {jobs} processes: {error.strerror}; lower --jobs"
            raise click.ClickException(cause) from None
        dispatcher = _Dispatcher[A, B](ahead=_READ_AHEAD * jobs)
        Thread(target=dispatcher.read, args=[items], daemon=True).start()
        for pipe in pipes:
            Thread(target=dispatcher.serve, args=[pipe], daemon=True).start()
        yield dispatcher.results()


class _Dispatcher(Generic[A, B]):
    """One thread reads the items, and one serves each worker, so no wait holds up a result."""

    def __init__(self, ahead: int) -> None:
        # An item comes with a mailbox for its result. The order ends with None, or with an error.
        self._order: Queue[tuple[A, SimpleQueue[B | Exception]] | Exception | None] = Queue(ahead)
        self._waiting: SimpleQueue[tuple[A, SimpleQueue[B | Exception]]] = SimpleQueue()

    def read(self, items: Iterable[A]) -> None:
        # Python aborts if it closes stdin at exit while this thread waits on it, so hold it open.
        _held = sys.stdin
        try:
            for item in items:
                mailbox: SimpleQueue[B | Exception] = SimpleQueue()
                self._order.put((item, mailbox))
                self._waiting.put((item, mailbox))
        except Exception as error:
            self._order.put(error)
        else:
            self._order.put(None)

    def serve(self, pipe: Connection) -> None:
        """Batches grow while they are quick, to make items cheap. Slow items go one at a time."""
        size = 1
        while True:
            batch = deque([self._waiting.get()])
            with suppress(Empty):
                while len(batch) < size:
                    batch.append(self._waiting.get_nowait())
            began = time.monotonic()
            try:
                pipe.send([item for item, _ in batch])
                while batch:
                    for result in pipe.recv():
                        batch.popleft()[1].put(result)
            except (EOFError, OSError):
                batch[0][1].put(click.ClickException("a worker process was killed"))
                return
            took = time.monotonic() - began
            size = min(2 * size, _LARGEST_BATCH) if took < _QUICK_BATCH else max(size // 2, 1)

    def results(self) -> Iterator[tuple[A, B]]:
        while task := _take(self._order):
            item, mailbox = task
            yield item, _take(mailbox)


def _take(queue: Queue[A | Exception] | SimpleQueue[A | Exception]) -> A:
    """Waits in short spells, since a thread that sleeps for good can miss Ctrl-C."""
    while True:
        try:
            taken = queue.get(timeout=MOMENT)
        except Empty:
            continue
        if isinstance(taken, Exception):
            raise taken
        return taken


def _start_resource_tracker() -> None:
    """Unless it forks, the first worker would start this helper, which ends any hold on signals."""
    if os.name == "posix" and get_start_method() != "fork":
        resource_tracker.ensure_running()


@contextmanager
def _signals_held() -> Iterator[None]:
    """A new worker inherits this hold, so Ctrl-C cannot strike it before it is ready."""
    _hold_signals(True)
    try:
        yield
    finally:
        _hold_signals(False)


def _hold_signals(held: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):  # Windows has none.
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, STOP_SIGNALS)


def _start_worker(f: Callable[[A], B], cleanup: ExitStack) -> Connection:
    ours, theirs = Pipe()
    worker = Process(target=_work, args=[f, theirs])
    with theirs:
        worker.start()
    cleanup.callback(worker.join)
    cleanup.callback(worker.kill)
    return ours


def _work(f: Callable[[A], B], pipe: Connection) -> None:
    """All that a worker does. Ctrl-C is left to its parent."""
    for number in STOP_SIGNALS:
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_IGN if number == signal.SIGINT else signal.SIG_DFL)
    _hold_signals(False)
    finished: deque[B] = deque()
    sending = Lock()

    def send_finished() -> None:
        with sending:
            if finished:
                pipe.send([finished.popleft() for _ in range(len(finished))])

    def keep_sending() -> None:
        with suppress(OSError):
            while True:
                time.sleep(MOMENT)
                send_finished()

    Thread(target=_end_with_parent, daemon=True).start()
    Thread(target=keep_sending, daemon=True).start()
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            for item in pipe.recv():
                finished.append(f(item))
            send_finished()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
