"""``liftA2``, ``liftA3`` and so on, as one function. Python's types must list each length."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, overload

from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.protocols import Applicative
from fp_puzzles.typeclasses.sequencing import collect

A1 = TypeVar("A1")
A2 = TypeVar("A2")
A3 = TypeVar("A3")
A4 = TypeVar("A4")
A5 = TypeVar("A5")
A6 = TypeVar("A6")
B = TypeVar("B")
E = TypeVar("E")
F = TypeVar("F", bound=Applicative[Any, Any])


@overload
def lift(f: Callable[[A1, A2], B], f1: Kind[F, A1, E], f2: Kind[F, A2, E], /) -> Kind[F, B, E]: ...
@overload
def lift(
    f: Callable[[A1, A2, A3], B], f1: Kind[F, A1, E], f2: Kind[F, A2, E], f3: Kind[F, A3, E], /
) -> Kind[F, B, E]: ...
@overload
def lift(
    f: Callable[[A1, A2, A3, A4], B],
    f1: Kind[F, A1, E],
    f2: Kind[F, A2, E],
    f3: Kind[F, A3, E],
    f4: Kind[F, A4, E],
    /,
) -> Kind[F, B, E]: ...
@overload
def lift(
    f: Callable[[A1, A2, A3, A4, A5], B],
    f1: Kind[F, A1, E],
    f2: Kind[F, A2, E],
    f3: Kind[F, A3, E],
    f4: Kind[F, A4, E],
    f5: Kind[F, A5, E],
    /,
) -> Kind[F, B, E]: ...
@overload
def lift(
    f: Callable[[A1, A2, A3, A4, A5, A6], B],
    f1: Kind[F, A1, E],
    f2: Kind[F, A2, E],
    f3: Kind[F, A3, E],
    f4: Kind[F, A4, E],
    f5: Kind[F, A5, E],
    f6: Kind[F, A6, E],
    /,
) -> Kind[F, B, E]: ...
def lift(f: Callable[..., B], /, *effects: Kind[F, Any, E]) -> Kind[F, B, E]:
    """``f <$> f1 <*> f2 <*> ...``

    >>> from returns.maybe import Some
    >>> lift(range, Some(1), Some(9), Some(2))
    <Some: range(1, 9, 2)>
    """
    if not effects:
        raise TypeError("lift takes a function, and then an effect for each of its arguments")
    return collect(effects).map(lambda arguments: f(*arguments))
