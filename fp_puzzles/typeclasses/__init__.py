"""Haskell's type classes as Protocols, and the functions that work for every instance.

The functions are those of ``generic``. ``kinded`` does nothing at run time: it has returns' mypy
plugin read a result such as ``KindN[Maybe[Any], int, ...]`` as ``Maybe[int]``.
"""

from returns.primitives.hkt import kinded

from fp_puzzles.typeclasses import generic
from fp_puzzles.typeclasses.generic import fold_map, to_list
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.monoids import All, Concat, Sum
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

ap = kinded(generic.ap)
fmap = kinded(generic.fmap)
fold_m = kinded(generic.fold_m)
guard = kinded(generic.guard)
join = kinded(generic.join)
lift = kinded(generic.lift)
lift_a2 = kinded(generic.lift_a2)
replicate_m = kinded(generic.replicate_m)
sequence = kinded(generic.sequence)
traverse = kinded(generic.traverse)
traverse_iterable = kinded(generic.traverse_iterable)
