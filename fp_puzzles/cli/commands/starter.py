"""``fp-puzzles starter``: a file to begin the Sudoku assignment from."""

from __future__ import annotations

import click

from fp_puzzles.cli.system.terminal import DONE
from fp_puzzles.compare.haskell import packaged


@click.command("starter")
def command() -> int:
    """Print a Haskell file to start the assignment from.

    It has the types, the signatures and the instance heads, with 'undefined' for every body.

    \b
    Examples:
      fp-puzzles starter > Sudoku.hs
      fp-puzzles compare Sudoku.hs

    Exit status: 0 done; 2 bad usage.
    """
    print(packaged("Starter.hs"), end="")
    return DONE
