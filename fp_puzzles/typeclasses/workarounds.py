"""The workarounds for the type checkers, and why each is needed. None has a part at run time.

Python cannot say "the same container, with ``B`` in place of ``A``". ``Kind[F, B, E]`` says it, but
only returns' mypy plugin can turn that back into ``Maybe[int]``. The Protocols of ``mappables`` get
the answer from the container's own ``map``, in any checker: match ``State[int, Hole]`` with
``Effect[Hole, Board[Hole], R]``, and ``R`` can only be ``State[int, Board[Hole]]``.

The traps that shaped signatures elsewhere:

- pyright cannot match ``Some``, or ``Some(x) if ... else Nothing``, with an ``Effect``. So a
  traversal has an overload for ``Maybe``. mypy must not meet it first, or it blames ``Maybe`` for
  every mistake.
- When two overloads take a lambda at different types, mypy answers ``Any``. So an overload that
  takes any ``Kind`` either needs ``pure`` or follows one that takes a ``Def``.
- mypy also takes a lambda for ``Any`` when any type variable of the call is ``Never``. So ``Logic``
  has ``None`` as its second argument, and a third argument needs an overload of its own.
- returns' plugin crashes if a ``Kind`` is matched with a Protocol's method, unless the method is a
  dunder or the brand is bound by a union. So a result's brand is bound by a union.
- The plugin fills in a brand's arguments value first. So ``State`` has a ``FlippedState``.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Never, ParamSpec, Protocol, TypeAlias, TypeVar

from returns.maybe import Maybe
from returns.primitives.hkt import KindN

from fp_puzzles.typeclasses.mappables import AnApplicative, Stateful
from fp_puzzles.typeclasses.mappables import Effect as Effect
from fp_puzzles.typeclasses.mappables.for_mypy import Known

P = ParamSpec("P")
A = TypeVar("A")
B = TypeVar("B")
E = TypeVar("E")
R = TypeVar("R")
T = TypeVar("T")
F = TypeVar("F")
M = TypeVar("M")
A_co = TypeVar("A_co", covariant=True)
R_co = TypeVar("R_co", covariant=True)


class _FoldableClass(Protocol):
    def foldr(self, instance: Never, f: Never, initial: Never, /) -> object: ...


class NoBareKind(Protocol):
    """``Known`` for ``Foldable``, whose instances need no base class. It asks their own class."""

    if TYPE_CHECKING:

        @property  # type: ignore[misc]  # Sound: it is only ever read.
        def __class__(self) -> _FoldableClass: ...  # type: ignore[override]  # Sound: as above.


class ListOf(Protocol[A_co]):
    """A ``list`` that is only read. A ``list[Maybe[int]]`` is no ``list[Effect[...]]``."""

    def __iter__(self) -> Iterator[A_co]: ...
    def __imul__(self, times: int, /) -> object: ...


class RangeOf(Protocol[A_co]):
    """A ``range``, which has no type argument of its own."""

    @property
    def stop(self) -> A_co: ...
    def __iter__(self) -> Iterator[A_co]: ...


class Choosing(Protocol[R_co]):
    """The class of an Alternative, whose ``from_value(None)`` is an ``R``."""

    def from_value(self, value: None, /) -> R_co: ...
    def empty(self) -> object: ...


class Joinable(Known, Protocol[M]):
    """A monad that holds an ``M``, and can bind to one."""

    def bind(self, f: Callable[[M], M], /) -> object: ...


class Function(Protocol[P, R_co]):
    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R_co: ...


Def: TypeAlias = Function[P, B] | Callable[[], Never]
"""A function that is not a lambda.

In a call that needs a ``Mappable`` solved, mypy takes a lambda's parameters for ``Any``. It holds a
lambda to the second member of this union, which fails, and so goes on to the next overload.
"""


class WellTyped:
    """Nothing is one. It is named for what mypy then says of a lambda with a mistake inside."""


Traversal: TypeAlias = (
    Function[[A], AnApplicative[B, T, R, F, E]] | Callable[[A], WellTyped | Stateful[B, T, R, F, E]]
)
"""The function given to ``traverse``: a ``Def``, or a lambda that gives a ``Stateful``.

mypy holds a lambda to the second member, so it passes any other on to an overload that takes a
``Kind``, where the plugin gives an exact type. For a ``State``, it would give a ``FlippedState``.
"""

AnyEffect: TypeAlias = KindN[Any, Any, Any, Never] | B
"""The result of a ``traverse`` method's implementation: that of any of its overloads. Callers never
see it. With ``object`` in its place, mypy would pass any body at all."""

Brand: TypeAlias = Effect[Any, Any, Any] | Maybe[Any]
"""The bound for a result's brand: a union, and one that no two applicatives' common base meets."""


class _ValueFirst(Effect[Any, Any, Any], Protocol):
    def __sizeof__(self) -> int: ...


ValueFirstBrand: TypeAlias = _ValueFirst | Maybe[Any]
"""Any ``Brand`` but a flipped one, so that a lambda giving a ``State`` matches only one overload.

A type cannot say "all but". So this asks for a method that every object has, and those two hide it.
"""

PureOf: TypeAlias = Callable[[Never], KindN[F, Any, Any, Any]]
"""A ``Pure`` that gives only its brand, since returns types ``Result.from_value`` with ``Any``."""
