"""The functions' types as their callers see them: exact on known containers, in any checker.

A function that takes a function has up to three kinds of overload, in this order:

1. for a container by name, where a checker needs that;
2. for any container, through the Protocols of ``workarounds``, which says why;
3. the signature in ``generic``, where mypy ends up with a lambda. ``kinded`` has returns' plugin
   read its result, such as ``Kind[Maybe[Any], int, ...]``, as ``Maybe[int]``.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, overload

from returns.context import ReaderFutureResult, ReaderIOResult, ReaderResult
from returns.maybe import Maybe
from returns.primitives.hkt import KindN
from returns.result import Result

from fp_puzzles.effects import Logic, State, Validated
from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.mappables import AnApplicative, Effect, Mappable
from fp_puzzles.typeclasses.protocols import Foldable
from fp_puzzles.typeclasses.signatures.lifts import lift, lift_a2
from fp_puzzles.typeclasses.signatures.plugin import kinded
from fp_puzzles.typeclasses.signatures.traversals import sequence, traverse, traverse_iterable
from fp_puzzles.typeclasses.workarounds import Brand, Choosing, Def, Joinable, PureOf

__all__ = [
    "ap",
    "fmap",
    "fold_m",
    "guard",
    "join",
    "lift",
    "lift_a2",
    "replicate_m",
    "sequence",
    "traverse",
    "traverse_iterable",
]

A = TypeVar("A")
B = TypeVar("B")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
K = TypeVar("K")
M = TypeVar("M")
R = TypeVar("R")
Fn = TypeVar("Fn", bound=Mappable[Any, Any, Any] | Brand)
Fn3 = TypeVar(
    "Fn3",
    bound=ReaderResult[Any, Any, Any]
    | ReaderIOResult[Any, Any, Any]
    | ReaderFutureResult[Any, Any, Any],
)

@overload
def _fmap(f: Callable[[A], B], fa: Maybe[A]) -> Maybe[B]: ...
@overload
def _fmap(f: Callable[[A], B], fa: Result[A, E]) -> Result[B, E]: ...
@overload
def _fmap(f: Callable[[A], B], fa: Validated[A, E]) -> Validated[B, E]: ...
@overload
def _fmap(f: Callable[[A], B], fa: Logic[A]) -> Logic[B]: ...
@overload
def _fmap(f: Callable[[A], B], fa: State[E, A]) -> State[E, B]: ...
@overload
def _fmap(f: Def[[A], B], fa: Mappable[A, B, R]) -> R: ...
@overload
def _fmap(f: Callable[[A], B], fa: Kind[Fn, A, E]) -> Kind[Fn, B, E]: ...
@overload
def _fmap(f: Callable[[A], B], fa: KindN[Fn3, A, E, D]) -> KindN[Fn3, B, E, D]: ...
@overload
def _fmap(f: Callable[[A], B], fa: list[A]) -> list[B]: ...
@overload
def _fmap(f: Callable[[A], B], fa: tuple[A, ...]) -> tuple[B, ...]: ...
@overload
def _fmap(f: Callable[[A], B], fa: dict[K, A]) -> dict[K, B]: ...

fmap = kinded(_fmap)

@overload
def fold_m(
    f: Callable[[B, A], AnApplicative[B, B, R, F, E]],
    initial: B,
    t: Foldable[A] | Iterable[A],
    pure: PureOf[F],
) -> R: ...
@overload
def fold_m(
    f: Callable[[B, A], Maybe[B]],
    initial: B,
    t: Foldable[A] | Iterable[A],
    pure: Callable[[B], Maybe[B]],
) -> Maybe[B]: ...
def ap(fs: KindN[F, Callable[[A], B], E, Any], fa: AnApplicative[A, B, R, F, E]) -> R: ...
def guard(condition: bool, alternative: Choosing[R]) -> R: ...
def join(mma: Joinable[M]) -> M: ...
def replicate_m(n: int, fa: Effect[A, tuple[A, ...], R]) -> R: ...
