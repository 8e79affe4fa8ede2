"""The Protocols in the form that mypy needs."""

from collections.abc import Callable
from typing import Any, Never, Protocol, TypeAlias, TypeVar

from returns.primitives.hkt import KindN

B = TypeVar("B")
T = TypeVar("T")
A_co = TypeVar("A_co", covariant=True)
R_co = TypeVar("R_co", covariant=True)
B_contra = TypeVar("B_contra", contravariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
F_contra = TypeVar("F_contra", contravariant=True)


class Known(Protocol):
    """A real container, not a bare ``Kind``. returns' plugin crashes on matching one of those with
    a method of a Protocol, and mypy tries this member first."""

    @property
    def __getattr__(self) -> None: ...  # type: ignore[misc]  # Sound: so SupportsKindN declares it.


class Mappable(Known, Protocol[A_co, B_contra, R_co]):
    """A functor of ``A`` that ``map`` turns into an ``R``, given a function to ``B``."""

    def map(self, f: Callable[[A_co], B_contra], /) -> R_co: ...


class Effect(Mappable[A_co, B_contra, R_co], Protocol):
    """A ``Mappable`` that is an applicative."""

    def apply(self, fs: Never, /) -> object: ...


class AnApplicative(
    Mappable[A_co, B_contra, R_co], Protocol[A_co, B_contra, R_co, F_contra, E_contra]
):
    """An ``Effect`` that can be combined with a ``Kind[F, ..., E]``, and so with no other."""

    def apply(self, fs: KindN[F_contra, Callable[[A_co], Any], E_contra, Any], /) -> object: ...


class Walkable(Mappable[A_co, B_contra, R_co], Protocol):
    """A ``Mappable`` that is traversable."""

    def traverse(self, f: Never, pure: Never, /) -> object: ...


class Unwrappable(Mappable[A_co, B_contra, R_co], Protocol):
    """A ``Maybe`` or a ``Result``."""

    def unwrap(self) -> A_co: ...


class Stateful(AnApplicative[A_co, B_contra, R_co, F_contra, E_contra], Protocol):
    """A ``State`` or a ``StateLogic``."""

    def exec(self, state: Never, /) -> object: ...


Rebuilt: TypeAlias = KindN[T, B, Never, Never]
