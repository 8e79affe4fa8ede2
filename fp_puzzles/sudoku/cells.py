"""What a board holds: digits, cells and holes; and the constraints between holes.

A Haskell data type is a class for each constructor, and then their union. The base classes stand
for ``deriving (Ord, Show)``: they name the union, once for type checkers and once for run time.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from fp_puzzles.sudoku.arguments import checked_fields
from fp_puzzles.sudoku.deriving import Constructor, Enumeration

# data Digit = D1 | D2 | D3 | D4


class Digit(Enumeration):
    """A digit of the 4×4 game. It is not an ``int``."""

    D1 = 1
    D2 = 2
    D3 = 3
    D4 = 4


# data Cell = Unknown | Known Digit


@checked_fields
@dataclass(frozen=True, repr=False, slots=True)
class Unknown(Constructor["Cell"], of="Cell"):
    """A blank cell."""


@checked_fields
@dataclass(frozen=True, repr=False, slots=True)
class Known(Constructor["Cell"], of="Cell"):
    """A cell with a given digit."""

    digit: Digit


Cell: TypeAlias = Unknown | Known


# data Hole = Concrete Digit | Variable Int


@checked_fields
@dataclass(frozen=True, repr=False, slots=True)
class Concrete(Constructor["Hole"], of="Hole"):
    """A hole whose digit is settled."""

    digit: Digit


@checked_fields
@dataclass(frozen=True, repr=False, slots=True)
class Variable(Constructor["Hole"], of="Hole"):
    """A hole that the solver has yet to fill."""

    index: int


Hole: TypeAlias = Concrete | Variable


# data Constraint = NotEqual Hole Hole


@checked_fields
@dataclass(frozen=True, repr=False, slots=True)
class NotEqual(Constructor["Constraint"], of="Constraint"):
    """Two holes that must not end up with the same digit."""

    left: Hole
    right: Hole


Constraint: TypeAlias = NotEqual
