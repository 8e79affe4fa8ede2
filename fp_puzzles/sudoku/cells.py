"""What a board holds: digits, cells and holes; and the constraints between holes."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import total_ordering
from typing import TypeAlias

from fp_puzzles.sudoku.deriving import Constructor


@total_ordering
class Digit(Enum):
    """``data Digit = D1 | D2 | D3 | D4``"""

    D1 = 1
    D2 = 2
    D3 = 3
    D4 = 4

    def __lt__(self, other: Digit) -> bool:
        return self.value < other.value if isinstance(other, Digit) else NotImplemented

    def __repr__(self) -> str:
        return f"Digit.{self.name}"


@dataclass(frozen=True, repr=False, slots=True)
class Unknown(Constructor["Cell"], of="Cell"):
    """A blank cell."""


@dataclass(frozen=True, repr=False, slots=True)
class Known(Constructor["Cell"], of="Cell"):
    """A cell with a given digit."""

    digit: Digit

    def __post_init__(self) -> None:
        if not isinstance(self.digit, Digit):
            raise TypeError(f"Known takes a Digit, such as Digit.D1, not {self.digit!r}")


Cell: TypeAlias = Unknown | Known
"""``data Cell = Unknown | Known Digit``"""


@dataclass(frozen=True, repr=False, slots=True)
class Concrete(Constructor["Hole"], of="Hole"):
    """A hole whose digit is settled."""

    digit: Digit


@dataclass(frozen=True, repr=False, slots=True)
class Variable(Constructor["Hole"], of="Hole"):
    """A hole that the solver has yet to fill."""

    index: int


Hole: TypeAlias = Concrete | Variable
"""``data Hole = Concrete Digit | Variable Int``"""


@dataclass(frozen=True, repr=False, slots=True, init=False)
class NotEqual(Constructor["Constraint"], of="Constraint"):
    """Two holes that must not end up with the same digit."""

    left: Hole
    right: Hole

    def __init__(self, left: Hole, right: Hole) -> None:
        # The solver makes 72 for each digit that it tries, and a frozen __init__ is slow.
        _set_left(self, left)
        _set_right(self, right)


_set_left, _set_right = (vars(NotEqual)[field].__set__ for field in ("left", "right"))

Constraint: TypeAlias = NotEqual
"""``data Constraint = NotEqual Hole Hole``"""
