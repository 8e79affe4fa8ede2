"""Two Haskell programs, a Sudoku solver and N queens, ported to typed Python."""

from typing import TYPE_CHECKING

from fp_puzzles.importing import on_first_use

if TYPE_CHECKING:
    from fp_puzzles.effects import Logic, State
    from fp_puzzles.sudoku import Board, Four
    from fp_puzzles.typeclasses import (
        Alternative,
        Applicative,
        Foldable,
        Functor,
        Monad,
        Monoid,
        Traversable,
    )
else:
    __getattr__ = on_first_use(
        __name__,
        effects=["Logic", "State"],
        sudoku=["Board", "Four"],
        typeclasses=[
            "Alternative",
            "Applicative",
            "Foldable",
            "Functor",
            "Monad",
            "Monoid",
            "Traversable",
        ],
    )

__all__ = [
    "Alternative",
    "Applicative",
    "Board",
    "Foldable",
    "Four",
    "Functor",
    "Logic",
    "Monad",
    "Monoid",
    "State",
    "Traversable",
]
