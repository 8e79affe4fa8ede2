"""``fp-puzzles starter``: a file to begin the Sudoku assignment from."""

from __future__ import annotations

import click

from fp_puzzles.cli.system.terminal import DONE
from fp_puzzles.compare.haskell import packaged


@click.command("starter")
def command() -> int:
    """Print a Haskell file to start the assignment from.

    It has the types, some aids for GHCi, and the 18 parts in an order in which they can be done.
    Each part has examples, and 'undefined' for its body.

    \b
    Examples:
      fp-puzzles starter > Sudoku.hs
      fp-puzzles compare Sudoku.hs

    Exit status: 0 done; 2 bad usage.
    """
    print(packaged("Starter.hs"), end="")
    return DONE
