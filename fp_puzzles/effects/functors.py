"""``Identity``, ``Const`` and ``Compose``: the applicatives in which Traversable's laws are put."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Never, TypeAlias, TypeVar

from returns.primitives.hkt import SupportsKindN, dekind

from fp_puzzles.typeclasses import Applicative, Kind, Monad, Monoid, Pure
from fp_puzzles.typeclasses.generic import lift_a2

A = TypeVar("A")
B = TypeVar("B")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F", bound=Applicative[Any, Any])
G = TypeVar("G", bound=Applicative[Any, Any])
V = TypeVar("V", bound=Monoid)
W = TypeVar("W", bound=Monoid)
L = TypeVar("L")
A_co = TypeVar("A_co", covariant=True)

Nested: TypeAlias = Kind[F, Kind[G, A, D], E]
Layers: TypeAlias = tuple[F, E, G, D]


@dataclass(frozen=True)
class Identity(SupportsKindN["Identity[Any]", A_co, None, Never]):
    """``newtype Identity a = Identity a``: no effect at all.

    >>> Identity(2).bind(lambda n: Identity(n + 1))
    Identity(value=3)
    """

    value: A_co

    def map(self, f: Callable[[A_co], B], /) -> Identity[B]:
        return Identity(f(self.value))

    @classmethod
    def from_value(cls, value: B, /) -> Identity[B]:
        return Identity(value)

    def apply(self, fs: Kind[Identity[Any], Callable[[A_co], B], None], /) -> Identity[B]:
        return self.map(dekind(fs).value)

    def bind(self, f: Callable[[A_co], Kind[Identity[Any], B, None]], /) -> Identity[B]:
        return dekind(f(self.value))


@dataclass(frozen=True)
class Const(SupportsKindN["Const[Any, Any]", A_co, W, Never], Generic[A_co, W]):
    """``newtype Const m a = Const m``: no value, only a monoid that ``apply`` adds up.

    The type arguments go value first, as in returns. ``from_value`` must know the monoid,
    so call it on ``Const.of(monoid)``.

    >>> from fp_puzzles import Four
    >>> from fp_puzzles.typeclasses import Sum
    >>> Four(1, 2, 3, 4).traverse(lambda n: Const(Sum(n))), Const.of(Sum).from_value("unused")
    (Const(value=Sum(value=10)), Const(value=Sum(value=0)))
    """

    value: W

    @staticmethod
    def of(monoid: type[V], /) -> type[Const[Never, V]]:
        """``Const m``, the applicative for one monoid."""
        return _with_pure(Const, lambda _: Const(monoid.empty()))

    def map(self, f: Callable[[A_co], B], /) -> Const[B, W]:
        return Const(self.value)

    @classmethod
    def from_value(cls, value: B, /) -> Const[B, W]:
        raise TypeError("which monoid? Call from_value on Const.of(monoid)")

    def apply(self, fs: Kind[Const[Any, Any], Callable[[A_co], B], W], /) -> Const[B, W]:
        return Const(self.value.plus(dekind(fs).value))


@dataclass(frozen=True, init=False)
class Compose(SupportsKindN["Compose[Any, Any]", A_co, L, Never], Generic[A_co, L]):
    """``newtype Compose f g a = Compose (f (g a))``: one applicative inside another.

    ``L`` records the two layers. ``from_value`` must know both, so call it on
    ``Compose.of(outer_pure, inner_pure)``.

    >>> from returns.maybe import Some
    >>> Compose.of(Identity, Some).from_value(1).map(str).get()
    Identity(value=<Some: 1>)
    """

    _nested: Any  # Its type is in `L`, which only `__init__` and `get` can take apart.

    def __init__(self: Compose[A, Layers[F, E, G, D]], nested: Nested[F, G, A, D, E], /) -> None:
        object.__setattr__(self, "_nested", nested)

    def __repr__(self) -> str:
        return f"Compose({self._nested!r})"

    def get(self: Compose[A, Layers[F, E, G, D]]) -> Nested[F, G, A, D, E]:
        """``getCompose :: Compose f g a -> f (g a)``"""
        nested: Nested[F, G, A, D, E] = self._nested
        return nested

    @staticmethod
    def of(outer: Pure[F, E], inner: Pure[G, D], /) -> type[Compose[Never, Layers[F, E, G, D]]]:
        """``Compose f g``, the applicative for two others, each given by its ``from_value``."""

        def pure(value: A) -> Compose[A, Layers[F, E, G, D]]:
            return Compose(outer(inner(value)))

        return _with_pure(Compose, pure)

    def map(self, f: Callable[[A_co], B], /) -> Compose[B, L]:
        def map_inner(inner: Kind[G, A_co, D]) -> Kind[G, B, D]:
            return inner.map(f)

        mapped: Compose[B, Any] = Compose(self._nested.map(map_inner))
        return mapped

    @classmethod
    def from_value(cls, value: B, /) -> Compose[B, L]:
        raise TypeError("which applicatives? Call from_value on Compose.of(outer, inner)")

    def apply(self, fs: Kind[Compose[Any, Any], Callable[[A_co], B], L], /) -> Compose[B, L]:
        def apply_inner(xs: Kind[G, A, D], gs: Kind[G, Callable[[A], B], D]) -> Kind[G, B, D]:
            return lift_a2(lambda x, g: g(x), xs, gs)

        both = lift_a2(apply_inner, self._nested, dekind(fs)._nested)
        applied: Compose[B, Any] = Compose(both)
        return applied


def _with_pure(cls: type[A], pure: Callable[[object], object]) -> type[A]:
    """A subclass with the ``from_value`` that Haskell would find from the types."""
    return type(cls.__name__, (cls,), {"from_value": staticmethod(pure)})


if TYPE_CHECKING:

    def _instances(
        identity: Identity[A], const: Const[A, W], compose: Compose[A, L]
    ) -> tuple[Monad[A, None], Applicative[A, W], Applicative[A, L]]:
        return identity, const, compose
