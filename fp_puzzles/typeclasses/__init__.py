"""Haskell's type classes as Protocols, and the functions that work for every instance.

Call the functions from here on known containers, and from ``generic`` in code that is generic.
"""

from typing import TYPE_CHECKING

from fp_puzzles.importing import on_first_use
from fp_puzzles.typeclasses import generic
from fp_puzzles.typeclasses.folds import fold_map, to_list
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.protocols import (
    Alternative,
    Applicative,
    Foldable,
    Functor,
    Monad,
    MonadLogic,
    MonadPlus,
    Monoid,
    Pure,
    Traversable,
)

if TYPE_CHECKING:
    from fp_puzzles.typeclasses.monoids import All, Concat, Sum
    from fp_puzzles.typeclasses.signatures import (
        ap,
        fmap,
        fold_m,
        guard,
        join,
        lift,
        lift_a2,
        replicate_m,
        sequence,
        traverse,
        traverse_iterable,
    )
else:
    from fp_puzzles.typeclasses.builtin import fmap, sequence, traverse
    from fp_puzzles.typeclasses.generic import (
        ap,
        fold_m,
        guard,
        join,
        lift,
        lift_a2,
        replicate_m,
        traverse_iterable,
    )

    __getattr__ = on_first_use(__name__, monoids=["All", "Concat", "Sum"])

__all__ = [
    "All",
    "Alternative",
    "Applicative",
    "Concat",
    "Foldable",
    "Functor",
    "Kind",
    "Monad",
    "MonadLogic",
    "MonadPlus",
    "Monoid",
    "Pure",
    "Sum",
    "Traversable",
    "ap",
    "fmap",
    "fold_m",
    "fold_map",
    "generic",
    "guard",
    "join",
    "lift",
    "lift_a2",
    "replicate_m",
    "sequence",
    "to_list",
    "traverse",
    "traverse_iterable",
]
