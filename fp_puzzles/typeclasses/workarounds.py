"""Every workaround for the type checkers, and why it is needed. None has a part at run time.

Python cannot say "the same container, with ``B`` in place of ``A``". ``Kind[F, B, E]`` says it, but
only returns' mypy plugin can turn that back into ``Maybe[int]``. The Protocols here get the answer
from the container's own ``map``, in any checker: match ``State[int, Hole]`` with
``Effect[Hole, Board[Hole], R]``, and ``R`` can only be ``State[int, Board[Hole]]``.

The traps that shaped the signatures elsewhere:

- pyright cannot match ``Some(x) if ... else Nothing`` with an ``Effect``, so a traversal has an
  overload for ``Maybe``.
- An overload that takes any ``Kind`` makes mypy give every lambda the type ``Any``, so only those
  that need ``pure`` take one.
- So does a second slot that solves to ``Never``, which is why ``Logic`` has ``None`` there.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Generic, Never, Protocol, TypeVar

from returns.primitives.hkt import KindN

S = TypeVar("S")
A_co = TypeVar("A_co", covariant=True)
R_co = TypeVar("R_co", covariant=True)
B_contra = TypeVar("B_contra", contravariant=True)
F_contra = TypeVar("F_contra", contravariant=True)
E = TypeVar("E")
E_contra = TypeVar("E_contra", contravariant=True)


class Mappable(Protocol[A_co, B_contra, R_co]):
    """A functor of ``A`` that ``map`` turns into an ``R``, given a function to ``B``."""

    def map(self, f: Callable[[A_co], B_contra], /) -> R_co: ...

    # returns' plugin crashes on matching a bare Kind with `map`. This member, which only real
    # containers have, is tried first. The ignore is sound: SupportsKindN declares just the same.
    __getattr__: None  # type: ignore[misc]


class Effect(Mappable[A_co, B_contra, R_co], Protocol):
    """A ``Mappable`` that is an applicative."""

    def apply(self, fs: Never, /) -> object: ...


class Leading(Mappable[A_co, B_contra, R_co], Protocol[A_co, B_contra, R_co, F_contra, E_contra]):
    """An ``Effect`` that can be combined with a ``Kind[F, ..., E]``, and so with no other."""

    def apply(self, fs: KindN[F_contra, Any, E_contra, Any], /) -> object: ...


class Walkable(Mappable[A_co, B_contra, R_co], Protocol):
    """A ``Mappable`` that is traversable."""

    def traverse(self, f: Never, pure: Never, /) -> object: ...


class ListOf(Protocol[A_co]):
    def __iter__(self) -> Iterator[A_co]: ...
    def sort(self, *, key: Never) -> None: ...


class Choosing(Protocol[R_co]):
    def from_value(self, value: None, /) -> R_co: ...
    def empty(self) -> object: ...


class Joinable(Protocol[E]):
    def bind(self, f: Callable[[E], E], /) -> object: ...


if TYPE_CHECKING:
    from fp_puzzles.effects import State, StateLogic

    class FlippedState(State[S, A_co], Generic[A_co, S]):
        """``State`` with its arguments swapped: the brand in its ``Kind``.

        returns' plugin fills in a brand's arguments value first, and ``State`` has its value last.
        """

    class FlippedStateLogic(StateLogic[S, A_co], Generic[A_co, S]):
        """The same for ``StateLogic``."""
