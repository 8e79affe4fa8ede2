"""``traverse`` and its kin. ``R`` is the result, and ``T`` the container inside it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Never, TypeAlias, TypeVar, overload

from returns.maybe import Maybe
from returns.primitives.hkt import kinded
from returns.result import Result

from fp_puzzles.effects import Validated
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.protocols import Traversable
from fp_puzzles.typeclasses.workarounds import (
    Brand,
    Def,
    Leading,
    ListOf,
    PureOf,
    RangeOf,
    Unwrappable,
    Walkable,
)

A = TypeVar("A")
B = TypeVar("B")
D = TypeVar("D")
E = TypeVar("E")
K = TypeVar("K")
R = TypeVar("R")
T = TypeVar("T")
F = TypeVar("F", bound=Brand)
G = TypeVar("G", bound=Traversable[Any] | Maybe[Any])

Items: TypeAlias = tuple[A, ...] | Iterator[A] | RangeOf[A]
Container: TypeAlias = Walkable[A, B, T] | Unwrappable[A, B, T]
MayPure: TypeAlias = PureOf[F] | None

@overload
def _traverse(  # type: ignore[overload-overlap]  # Sound: a Maybe is a Kind[Maybe, ...].
    f: Def[[A], Maybe[B]], t: Container[A, B, T], pure: MayPure[Maybe[Any]] = None
) -> Maybe[T]: ...
@overload
def _traverse(
    f: Def[[A], Leading[B, T, R, F, E]], t: Container[A, B, T], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse(
    f: Callable[[A], Kind[F, B, E]], t: Kind[G, A, Never], pure: MayPure[F] = None
) -> Kind[F, Kind[G, B, Never], E]: ...
@overload
def _traverse(
    f: Callable[[A], Kind[F, B, E]], t: Result[A, D], pure: MayPure[F] = None
) -> Kind[F, Result[B, D], E]: ...
@overload
def _traverse(
    f: Def[[A], Maybe[B]], t: list[A], pure: MayPure[Maybe[Any]] = None
) -> Maybe[list[B]]: ...
@overload
def _traverse(
    f: Def[[A], Leading[B, list[B], R, F, E]], t: list[A], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse(
    f: Callable[[A], Kind[F, B, E]], t: list[A], pure: MayPure[F] = None
) -> Kind[F, list[B], E]: ...
@overload
def _traverse(
    f: Def[[A], Maybe[B]], t: Items[A], pure: MayPure[Maybe[Any]] = None
) -> Maybe[tuple[B, ...]]: ...
@overload
def _traverse(
    f: Def[[A], Leading[B, tuple[B, ...], R, F, E]], t: Items[A], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse(
    f: Callable[[A], Kind[F, B, E]], t: Items[A], pure: MayPure[F] = None
) -> Kind[F, tuple[B, ...], E]: ...
@overload
def _traverse(
    f: Def[[A], Maybe[B]], t: dict[K, A], pure: MayPure[Maybe[Any]] = None
) -> Maybe[dict[K, B]]: ...
@overload
def _traverse(
    f: Def[[A], Leading[B, dict[K, B], R, F, E]], t: dict[K, A], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse(
    f: Callable[[A], Kind[F, B, E]], t: dict[K, A], pure: MayPure[F] = None
) -> Kind[F, dict[K, B], E]: ...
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

@overload
def _traverse_iterable(
    f: Def[[A], Maybe[B]], items: Iterable[A], pure: MayPure[Maybe[Any]] = None
) -> Maybe[tuple[B, ...]]: ...
@overload
def _traverse_iterable(
    f: Def[[A], Leading[B, tuple[B, ...], R, F, E]], items: Iterable[A], pure: MayPure[F] = None
) -> R: ...
@overload
def _traverse_iterable(
    f: Callable[[A], Kind[F, B, E]], items: Iterable[A], pure: MayPure[F] = None
) -> Kind[F, tuple[B, ...], E]: ...

traverse_iterable = kinded(_traverse_iterable)

@overload
def sequence(t: ListOf[Maybe[B]], pure: MayPure[Maybe[Any]] = None) -> Maybe[list[B]]: ...
@overload
def sequence(
    t: ListOf[Validated[B, E]], pure: MayPure[Validated[Any, Any]] = None
) -> Validated[list[B], E]: ...
@overload
def sequence(t: Container[Leading[B, T, R, F, E], B, T], pure: MayPure[F] = None) -> R: ...
@overload
def sequence(t: ListOf[Leading[B, list[B], R, F, E]], pure: MayPure[F] = None) -> R: ...
@overload
def sequence(t: Items[Leading[B, tuple[B, ...], R, F, E]], pure: MayPure[F] = None) -> R: ...
@overload
def sequence(t: Mapping[K, Leading[B, dict[K, B], R, F, E]], pure: MayPure[F] = None) -> R: ...
