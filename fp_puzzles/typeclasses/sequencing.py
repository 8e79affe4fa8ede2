"""Effects, one after another: what every traversal comes down to.

Haskell's laziness lets a traversal be of any length, and stop at a failure. Here both take work.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import add
from typing import Any, TypeAlias, TypeVar, cast

from returns.io import IOFailure
from returns.maybe import Nothing
from returns.result import Failure

from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.misuse import require
from fp_puzzles.typeclasses.protocols import Applicative, Monad

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
E = TypeVar("E")
F = TypeVar("F", bound=Applicative[Any, Any])
M = TypeVar("M", bound=Monad[Any, Any])

Trail: TypeAlias = tuple[A, "Trail[A]"] | None
"""The values so far, newest first. Branches of a search share it, so adding one copies nothing."""


class StackSafe:
    """A Monad whose binds nest to any depth. No signature shows that, so a class inherits this."""

    __slots__ = ()


def failed(effect: object) -> bool:
    """Does this effect settle the result, whatever follows it?"""
    return effect is Nothing or type(effect) in (Failure, IOFailure)


def until_failure(f: Callable[[A], B]) -> Callable[[A], B]:
    """``f``, but once it has failed it is not called again: that failure stands for the rest."""
    failure: list[B] = []

    def call(a: A) -> B:
        if failure:
            return failure[0]
        if failed(effect := f(a)):
            failure.append(effect)
        return effect

    return call


def lift_a2(f: Callable[[A, B], C], fa: Kind[F, A, E], fb: Kind[F, B, E]) -> Kind[F, C, E]:
    """``liftA2 :: Applicative f => (a -> b -> c) -> f a -> f b -> f c``

    >>> from returns.maybe import Some
    >>> lift_a2(divmod, Some(7), Some(2))
    <Some: (3, 1)>
    """

    def awaiting_a(b: B) -> Callable[[A], C]:
        return lambda a: f(a, b)

    return require("apply", fa).apply(require("apply", fb, like=fa).map(awaiting_a))


def collect(effects: Sequence[Kind[F, A, E]]) -> Kind[F, tuple[A, ...], E]:
    """``sequenceA :: Applicative f => [f a] -> f [a]``, for one effect or more."""
    for effect in effects:
        require("apply", effect, like=effects[0])
    if isinstance(effects[0], StackSafe):
        # Sound: a StackSafe is a Monad, and the brand is the same going in and coming out.
        monads = cast("Sequence[Kind[Monad[Any, Any], A, E]]", effects)
        return cast("Kind[F, tuple[A, ...], E]", _in_turn(monads, 0, None))
    return _by_halves(effects)


def _in_turn(
    effects: Sequence[Kind[M, A, E]], index: int, done: Trail[A]
) -> Kind[M, tuple[A, ...], E]:
    """Each bind is made only when the one before it has run, so few are in memory at once."""
    if index == len(effects):
        return effects[0].from_value(in_order(done))
    return effects[index].bind(lambda a: _in_turn(effects, index + 1, (a, done)))


def _by_halves(effects: Sequence[Kind[F, A, E]]) -> Kind[F, tuple[A, ...], E]:
    """For any other applicative, which may nest on Python's stack. This nests only log n deep."""

    def singleton(a: A) -> tuple[A, ...]:
        return (a,)

    if half := len(effects) // 2:
        return lift_a2(add, _by_halves(effects[:half]), _by_halves(effects[half:]))
    return effects[0].map(singleton)


def in_order(trail: Trail[A]) -> tuple[A, ...]:
    backwards = []
    while trail is not None:
        newest, trail = trail
        backwards.append(newest)
    return tuple(reversed(backwards))
