"""The ``fp-puzzles`` command. Each subcommand is the ``command`` of the module of its name."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import NoReturn

import click

from fp_puzzles.cli.terminal import BAD_INPUT, complain

__all__ = ["main"]

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # What a shell reports for SIGINT and SIGPIPE.


class _LazyGroup(click.Group):
    """Imports a subcommand only when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return ["sudoku", "queens", "explain", "laws", "compare"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(cls=_LazyGroup)
@click.version_option(package_name="fp-puzzles", message="%(prog)s %(version)s")
def _program() -> None:
    """Sudoku and N queens, ported from Haskell.

    \b
    Examples:
      fp-puzzles sudoku 4...2..3..1.1..4
      fp-puzzles queens 8 --all --format haskell
      fp-puzzles sudoku --help

    Exit status: 0 done; 1 no solution, or a check failed; 2 bad input or usage.
    """


def main() -> NoReturn:
    """Run the command line, and exit with the status that the subcommand returns."""
    # On being told to stop, or losing the terminal, end child processes as for Ctrl-C.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) is signal.SIG_DFL:
            signal.signal(ending, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except OSError as error:
        # Python flushes stdout once more as it exits; leave it nothing to fail on.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = _PIPE_CLOSED if isinstance(error, BrokenPipeError) else BAD_INPUT
        if status == BAD_INPUT:
            complain(str(error))
    gc.freeze()  # Spares the exit a search for garbage, a tenth of a short run.
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    try:
        with _program.make_context("fp-puzzles", arguments or ["--help"]) as context:
            status: int = _program.invoke(context)
            return status
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        complain(error.format_message())
        return BAD_INPUT
