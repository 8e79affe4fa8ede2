"""``traverse`` and its kin. ``R`` is the result, and ``T`` the container inside it.

There are four shapes of container: a class with a ``traverse`` (or a ``Maybe`` or ``Result``), a
list, a tuple or iterator, and a dict. A group of overloads takes them in that order, though it may
leave one out.

mypy reports a mistake against the first overload that has the right shape of container. So the
first that it sees must be the general one, and must name no effect.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Never, TypeAlias, TypeVar, overload

from returns.maybe import Maybe
from returns.result import Result

from fp_puzzles.effects import Validated
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.mappables import AnApplicative, Unwrappable, Walkable
from fp_puzzles.typeclasses.protocols import Traversable
from fp_puzzles.typeclasses.signatures.plugin import MYPY, kinded
from fp_puzzles.typeclasses.workarounds import (
    Brand,
    ListOf,
    PureOf,
    RangeOf,
    Traversal,
    ValueFirstBrand,
)

A = TypeVar("A")
B = TypeVar("B")
D = TypeVar("D")
E = TypeVar("E")
K = TypeVar("K")
R = TypeVar("R")
T = TypeVar("T")
F = TypeVar("F", bound=Brand)
V = TypeVar("V", bound=ValueFirstBrand)
G = TypeVar("G", bound=Traversable[Any] | Maybe[Any])

Items: TypeAlias = tuple[A, ...] | Iterator[A] | RangeOf[A]
Container: TypeAlias = Walkable[A, B, T] | Unwrappable[A, B, T]
MayPure: TypeAlias = PureOf[F] | None

# pyright cannot see `Some(x) if ... else Nothing` as one effect, unless Maybe is named.
if not MYPY:
    @overload
    def _traverse(
        f: Callable[[A], Maybe[B]], t: Container[A, B, T], pure: MayPure[Maybe[Any]] = None
    ) -> Maybe[T]: ...
    @overload
    def _traverse(
        f: Callable[[A], Maybe[B]], t: list[A], pure: MayPure[Maybe[Any]] = None
    ) -> Maybe[list[B]]: ...
    @overload
    def _traverse(
        f: Callable[[A], Maybe[B]], t: Items[A], pure: MayPure[Maybe[Any]] = None
    ) -> Maybe[tuple[B, ...]]: ...
    @overload
    def _traverse(
        f: Callable[[A], Maybe[B]], t: dict[K, A], pure: MayPure[Maybe[Any]] = None
    ) -> Maybe[dict[K, B]]: ...

# Any effect.
@overload
def _traverse(
    f: Traversal[A, B, T, R, F, E], t: Container[A, B, T], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse(f: Traversal[A, B, list[B], R, F, E], t: list[A], pure: MayPure[F] = None) -> R: ...
@overload
def _traverse(
    f: Traversal[A, B, tuple[B, ...], R, F, E], t: Items[A], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse(
    f: Traversal[A, B, dict[K, B], R, F, E], t: dict[K, A], pure: MayPure[F] = None
) -> R: ...

# Most lambdas, in mypy with the plugin. `Traversal` says why.
@overload
def _traverse(
    f: Callable[[A], Kind[V, B, E]], t: Kind[G, A, Never], pure: MayPure[V] = None
) -> Kind[V, Kind[G, B, Never], E]: ...
@overload
def _traverse(
    f: Callable[[A], Kind[V, B, E]], t: Result[A, D], pure: MayPure[V] = None
) -> Kind[V, Result[B, D], E]: ...
@overload
def _traverse(
    f: Callable[[A], Kind[V, B, E]], t: list[A], pure: MayPure[V] = None
) -> Kind[V, list[B], E]: ...
@overload
def _traverse(
    f: Callable[[A], Kind[V, B, E]], t: Items[A], pure: MayPure[V] = None
) -> Kind[V, tuple[B, ...], E]: ...
@overload
def _traverse(
    f: Callable[[A], Kind[V, B, E]], t: dict[K, A], pure: MayPure[V] = None
) -> Kind[V, dict[K, B], E]: ...

# `Valid(x) if ... else Invalid(e)`, which no checker sees as one Kind.
@overload
def _traverse(
    f: Callable[[A], Validated[B, E]], t: list[A], pure: MayPure[Validated[Any, Any]] = None
) -> Validated[list[B], E]: ...
@overload
def _traverse(
    f: Callable[[A], Validated[B, E]], t: Items[A], pure: MayPure[Validated[Any, Any]] = None
) -> Validated[tuple[B, ...], E]: ...
@overload
def _traverse(
    f: Callable[[A], Validated[B, E]], t: dict[K, A], pure: MayPure[Validated[Any, Any]] = None
) -> Validated[dict[K, B], E]: ...

traverse = kinded(_traverse)

if not MYPY:
    @overload
    def _traverse_iterable(
        f: Callable[[A], Maybe[B]], items: Iterable[A], pure: MayPure[Maybe[Any]] = None
    ) -> Maybe[tuple[B, ...]]: ...

@overload
def _traverse_iterable(
    f: Traversal[A, B, tuple[B, ...], R, F, E], items: Iterable[A], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse_iterable(
    f: Callable[[A], Kind[V, B, E]], items: Iterable[A], pure: MayPure[V] = None
) -> Kind[V, tuple[B, ...], E]: ...

traverse_iterable = kinded(_traverse_iterable)

@overload
def sequence(t: Container[AnApplicative[B, T, R, F, E], B, T], pure: MayPure[F] = None) -> R: ...
@overload
def sequence(t: ListOf[AnApplicative[B, list[B], R, F, E]], pure: MayPure[F] = None) -> R: ...
@overload
def sequence(t: Items[AnApplicative[B, tuple[B, ...], R, F, E]], pure: MayPure[F] = None) -> R: ...
@overload
def sequence(
    t: Mapping[K, AnApplicative[B, dict[K, B], R, F, E]], pure: MayPure[F] = None
) -> R: ...

# A list such as `[Some(1), Nothing]`, whose items differ in type.
@overload
def sequence(t: ListOf[Maybe[B]], pure: MayPure[Maybe[Any]] = None) -> Maybe[list[B]]: ...
@overload
def sequence(
    t: ListOf[Validated[B, E]], pure: MayPure[Validated[Any, Any]] = None
) -> Validated[list[B], E]: ...
