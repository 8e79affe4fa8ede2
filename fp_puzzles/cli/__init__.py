"""The ``fp-puzzles`` command. Each subcommand has a module of its name in ``commands``."""

from __future__ import annotations

import gc
from importlib import import_module
from typing import NoReturn

import click

from fp_puzzles.cli.system.process import handle_signals, prepare_streams, quiet_endings
from fp_puzzles.importing import collector_paused

__all__ = ["main"]


class _Program(click.Group):
    """Imports a subcommand only when it is asked for, and exits with the status that it returns."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return ["sudoku", "queens", "explain", "laws", "starter", "compare"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        with collector_paused():
            command: click.Command = import_module(f"{__name__}.commands.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with quiet_endings():
            return super().parse_args(ctx, args or ["--help"])

    def invoke(self, ctx: click.Context) -> NoReturn:
        with quiet_endings():
            status: int = super().invoke(ctx)
        ctx.exit(status)


@click.group("fp-puzzles", cls=_Program)
@click.version_option(package_name="fp-puzzles", message="%(prog)s %(version)s")
def program() -> None:
    """Sudoku and N queens, ported from Haskell.

    \b
    Examples:
      fp-puzzles sudoku 4...2..3..1.1..4
      fp-puzzles queens 8 --all --format haskell
      fp-puzzles sudoku --help

    Exit status: 0 done; 1 no solution, out of time, or a check failed; 2 bad input or usage.
    """


def main() -> NoReturn:
    """Run the command line, and exit."""
    prepare_streams()
    handle_signals()
    try:
        program.main(prog_name=program.name)
    finally:
        gc.freeze()  # Spares the exit a search for garbage, a tenth of a short run.
