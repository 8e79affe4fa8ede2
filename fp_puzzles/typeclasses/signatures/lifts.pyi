"""``lift`` at each length, and ``lift_a2``.

``Validated`` has overloads of its own: ``Valid(1)`` and ``Invalid("no")`` each leave a type
argument open, and a ``Kind`` cannot join the two.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, overload

from returns.primitives.hkt import KindN

from fp_puzzles.effects import Validated
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.mappables import AnApplicative
from fp_puzzles.typeclasses.signatures.plugin import kinded
from fp_puzzles.typeclasses.workarounds import Brand, Def

A = TypeVar("A")
A1 = TypeVar("A1")
A2 = TypeVar("A2")
A3 = TypeVar("A3")
A4 = TypeVar("A4")
A5 = TypeVar("A5")
A6 = TypeVar("A6")
B = TypeVar("B")
E = TypeVar("E")
R = TypeVar("R")
F = TypeVar("F", bound=Brand)

Next: TypeAlias = KindN[F, A, E, Any]

@overload
def _lift(
    f: Callable[[A1, A2], B], f1: Validated[A1, E], f2: Validated[A2, E], /
) -> Validated[B, E]: ...
@overload
def _lift(f: Def[[A1, A2], B], f1: AnApplicative[A1, B, R, F, E], f2: Next[F, A2, E], /) -> R: ...
@overload
def _lift(f: Callable[[A1, A2], B], f1: Kind[F, A1, E], f2: Kind[F, A2, E], /) -> Kind[F, B, E]: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3], B],
    f1: Validated[A1, E],
    f2: Validated[A2, E],
    f3: Validated[A3, E],
    /,
) -> Validated[B, E]: ...
@overload
def _lift(
    f: Def[[A1, A2, A3], B],
    f1: AnApplicative[A1, B, R, F, E],
    f2: Next[F, A2, E],
    f3: Next[F, A3, E],
    /,
) -> R: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3], B], f1: Kind[F, A1, E], f2: Kind[F, A2, E], f3: Kind[F, A3, E], /
) -> Kind[F, B, E]: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3, A4], B],
    f1: Validated[A1, E],
    f2: Validated[A2, E],
    f3: Validated[A3, E],
    f4: Validated[A4, E],
    /,
) -> Validated[B, E]: ...
@overload
def _lift(
    f: Def[[A1, A2, A3, A4], B],
    f1: AnApplicative[A1, B, R, F, E],
    f2: Next[F, A2, E],
    f3: Next[F, A3, E],
    f4: Next[F, A4, E],
    /,
) -> R: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3, A4], B],
    f1: Kind[F, A1, E],
    f2: Kind[F, A2, E],
    f3: Kind[F, A3, E],
    f4: Kind[F, A4, E],
    /,
) -> Kind[F, B, E]: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3, A4, A5], B],
    f1: Validated[A1, E],
    f2: Validated[A2, E],
    f3: Validated[A3, E],
    f4: Validated[A4, E],
    f5: Validated[A5, E],
    /,
) -> Validated[B, E]: ...
@overload
def _lift(
    f: Def[[A1, A2, A3, A4, A5], B],
    f1: AnApplicative[A1, B, R, F, E],
    f2: Next[F, A2, E],
    f3: Next[F, A3, E],
    f4: Next[F, A4, E],
    f5: Next[F, A5, E],
    /,
) -> R: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3, A4, A5], B],
    f1: Kind[F, A1, E],
    f2: Kind[F, A2, E],
    f3: Kind[F, A3, E],
    f4: Kind[F, A4, E],
    f5: Kind[F, A5, E],
    /,
) -> Kind[F, B, E]: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3, A4, A5, A6], B],
    f1: Validated[A1, E],
    f2: Validated[A2, E],
    f3: Validated[A3, E],
    f4: Validated[A4, E],
    f5: Validated[A5, E],
    f6: Validated[A6, E],
    /,
) -> Validated[B, E]: ...
@overload
def _lift(
    f: Def[[A1, A2, A3, A4, A5, A6], B],
    f1: AnApplicative[A1, B, R, F, E],
    f2: Next[F, A2, E],
    f3: Next[F, A3, E],
    f4: Next[F, A4, E],
    f5: Next[F, A5, E],
    f6: Next[F, A6, E],
    /,
) -> R: ...
@overload
def _lift(
    f: Callable[[A1, A2, A3, A4, A5, A6], B],
    f1: Kind[F, A1, E],
    f2: Kind[F, A2, E],
    f3: Kind[F, A3, E],
    f4: Kind[F, A4, E],
    f5: Kind[F, A5, E],
    f6: Kind[F, A6, E],
    /,
) -> Kind[F, B, E]: ...

lift = kinded(_lift)

@overload
def _lift_a2(
    f: Callable[[A1, A2], B], fa: Validated[A1, E], fb: Validated[A2, E]
) -> Validated[B, E]: ...
@overload
def _lift_a2(f: Def[[A1, A2], B], fa: AnApplicative[A1, B, R, F, E], fb: Next[F, A2, E]) -> R: ...
@overload
def _lift_a2(f: Callable[[A1, A2], B], fa: Kind[F, A1, E], fb: Kind[F, A2, E]) -> Kind[F, B, E]: ...

lift_a2 = kinded(_lift_a2)
