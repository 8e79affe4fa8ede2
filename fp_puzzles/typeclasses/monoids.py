"""A few monoids, for ``fold_map`` and ``Const``."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from fp_puzzles.typeclasses.protocols import Monoid

B = TypeVar("B")
A_co = TypeVar("A_co", covariant=True)


@dataclass(frozen=True)
class Sum:
    """Integers under addition."""

    value: int

    @classmethod
    def empty(cls) -> Sum:
        return Sum(0)

    def plus(self, other: Sum, /) -> Sum:
        return Sum(self.value + other.value)


@dataclass(frozen=True)
class All:
    """Booleans under ``and``."""

    value: bool

    @classmethod
    def empty(cls) -> All:
        return All(True)

    def plus(self, other: All, /) -> All:
        return All(self.value and other.value)


@dataclass(frozen=True)
class Concat(Generic[A_co]):
    """Tuples under concatenation: Haskell's ``[a]``. Unlike the others, it shows order."""

    value: tuple[A_co, ...]

    @classmethod
    def empty(cls) -> Concat[A_co]:
        return Concat(())

    def plus(self, other: Concat[B], /) -> Concat[A_co | B]:
        return Concat(self.value + other.value)


if TYPE_CHECKING:

    def _instances(total: Sum, every: All, items: Concat[B]) -> tuple[Monoid, Monoid, Monoid]:
        return total, every, items
