"""The process around a command: its standard streams, its signals, and the ways it can end."""

from __future__ import annotations

import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from click.exceptions import Exit

from fp_puzzles.cli.system.terminal import BAD_INPUT, complain

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class _Messages(io.TextIOWrapper):
    """Standard error. A message that cannot be written is dropped, so that the work goes on."""

    def write(self, text: str, /) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


def prepare_streams() -> None:
    """Python gives ``None`` for a stream that was closed before the program began."""
    if sys.stderr is None:
        sys.stderr = _Messages(io.FileIO(os.devnull, "w"), "utf-8", "backslashreplace")
    elif isinstance(old := sys.stderr, io.TextIOWrapper):
        sys.stderr = _Messages(old.buffer, old.encoding, old.errors, line_buffering=True)
    if sys.stdout is None:
        print("fp-puzzles: standard output is closed", file=sys.stderr)
        sys.exit(BAD_INPUT)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def handle_signals() -> None:
    """Being told to stop, or losing the terminal, is the same as Ctrl-C.

    The first signal starts an orderly end. One within a second of it is the same request, as some
    programs signal both a process and its group. A later one ends the process at once.
    """
    first: float | None = None

    def stop(_number: int, _frame: object) -> None:
        nonlocal first
        if first is None:
            first = time.monotonic()
            raise KeyboardInterrupt
        if time.monotonic() - first > 1:
            os._exit(_INTERRUPTED)

    for number in STOP_SIGNALS:
        if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
            signal.signal(number, stop)


@contextmanager
def quiet_endings() -> Iterator[None]:
    """Turn each way of ending early into an exit status, and at most one line on stderr."""
    try:
        try:
            yield
        except click.ClickException as error:
            complain(error.format_message())
            raise Exit(BAD_INPUT) from None
        sys.stdout.flush()
    except KeyboardInterrupt:
        _flush_or_drop()
        raise Exit(_INTERRUPTED) from None
    except OSError as error:
        written = _flush_or_drop()
        if isinstance(error, BrokenPipeError):
            raise Exit(_PIPE_CLOSED) from None
        complain(str(error) if written else f"standard output: {error.strerror}")
        raise Exit(BAD_INPUT) from None


def _flush_or_drop() -> bool:
    """Python flushes stdout once more as it exits; leave it nothing to fail on."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return False
    return True
