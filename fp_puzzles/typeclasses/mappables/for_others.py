"""The names of ``for_mypy``, with the same meanings, in the form that the other checkers need."""

from collections.abc import Callable
from typing import Any, Never, Protocol, TypeAlias, TypeVar

from returns.primitives.hkt import KindN

from fp_puzzles.typeclasses.mappables.for_mypy import Known

A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
F = TypeVar("F")
R = TypeVar("R")
M_co = TypeVar("M_co", covariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
F_contra = TypeVar("F_contra", contravariant=True)


class MappableWith(Known, Protocol[M_co]):
    """A functor whose ``map`` has the type ``M``."""

    @property
    def map(self) -> M_co: ...


class EffectWith(MappableWith[M_co], Protocol):
    def apply(self, fs: Never, /) -> object: ...


class AnApplicativeWith(MappableWith[M_co], Protocol[M_co, F_contra, E_contra]):
    def apply(self, fs: KindN[F_contra, Callable[[Any], Any], E_contra, Any], /) -> object: ...


class StatefulWith(AnApplicativeWith[M_co, F_contra, E_contra], Protocol):
    def exec(self, state: Never, /) -> object: ...


class WalkableWith(MappableWith[M_co], Protocol):
    def traverse(self, f: Never, pure: Never, /) -> object: ...


class UnwrappableWith(MappableWith[M_co], Protocol):
    def unwrap(self) -> object: ...


Map: TypeAlias = Callable[[Callable[[A], B]], R]
"""The ``map`` of a functor of ``A``: given a function to ``B``, it gives an ``R``."""

Mappable: TypeAlias = MappableWith[Map[A, B, R]]
Effect: TypeAlias = EffectWith[Map[A, B, R]]
AnApplicative: TypeAlias = AnApplicativeWith[Map[A, B, R], F, E]
Stateful: TypeAlias = StatefulWith[Map[A, B, R], F, E]
Walkable: TypeAlias = WalkableWith[Map[A, B, R]]
Unwrappable: TypeAlias = UnwrappableWith[Map[A, B, R]]
Rebuilt: TypeAlias = Any
