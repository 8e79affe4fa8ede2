"""``Four``, with a type for each of its places. Read this one first."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")
W = TypeVar("W")
X = TypeVar("X")


@dataclass
class Four(Generic[T, U, V, W]):
    a: T
    b: U
    c: V
    d: W


class AtA: ...


class AtB: ...


class AtC: ...


class AtD: ...


# Functor. Each place must hold `f` of what it held, so `map` with the identity changes nothing.


class Mapped(Generic[T]):
    """What ``f`` makes of a ``T``. There is no other way to get one."""


class Function(Protocol):
    def __call__(self, a: T, /) -> Mapped[T]: ...


def map(
    self: Four[AtA, AtB, AtC, AtD], f: Function
) -> Four[Mapped[AtA], Mapped[AtB], Mapped[AtC], Mapped[AtD]]: ...


# Foldable. The result's type spells out the list `a : b : c : d : []`.


class Nil: ...


class Cons(Generic[T, U]): ...


class Step(Protocol):
    def __call__(self, a: T, rest: U, /) -> Cons[T, U]: ...


def foldr(
    self: Four[AtA, AtB, AtC, AtD], f: Step, initial: Nil
) -> Cons[AtA, Cons[AtB, Cons[AtC, Cons[AtD, Nil]]]]: ...


# Traversable. Each effect runs once, from `a` to `d`, and its value goes back in its own place.


class Effect(Generic[T]):
    """What ``f`` does with a ``T``. Its value is a ``Mapped[T]``."""


class Action(Protocol):
    def __call__(self, a: T, /) -> Effect[T]: ...


class InOrder(Generic[T, U, V, W, X]):
    """The effects for ``T``, ``U``, ``V`` and ``W``, in that order. Its value is an ``X``."""


def lift(
    combine: Callable[[Mapped[T], Mapped[U], Mapped[V], Mapped[W]], X],
    first: Effect[T],
    second: Effect[U],
    third: Effect[V],
    fourth: Effect[W],
) -> InOrder[T, U, V, W, X]: ...


def _traverse(
    self: Four[AtA, AtB, AtC, AtD], f: Action
) -> InOrder[AtA, AtB, AtC, AtD, Four[Mapped[AtA], Mapped[AtB], Mapped[AtC], Mapped[AtD]]]: ...


# The public `traverse` is `_traverse`, with an action that stops at a failure.


class StoppingAction: ...


class Traversed: ...


class Traversable(Protocol):
    def _traverse(self, f: StoppingAction) -> Traversed: ...


def until_failure(f: Action) -> StoppingAction: ...


def traverse(self: Traversable, f: Action, pure: object) -> Traversed: ...
