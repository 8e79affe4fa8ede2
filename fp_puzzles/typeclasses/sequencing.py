"""Effects, one after another: what every traversal comes down to.

Haskell's laziness lets a traversal be of any length, and stop at a failure. Here both take work.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import add
from typing import Any, Generic, TypeAlias, TypeVar, cast

from returns.maybe import Nothing
from returns.result import Failure

from fp_puzzles.typeclasses.kinds import Kind
from fp_puzzles.typeclasses.misuse import require
from fp_puzzles.typeclasses.protocols import Applicative, Monad

A = TypeVar("A")
A_co = TypeVar("A_co", covariant=True)
B = TypeVar("B")
C = TypeVar("C")
E = TypeVar("E")
F = TypeVar("F", bound=Applicative[Any, Any])
M = TypeVar("M", bound=Monad[Any, Any])

AMonad: TypeAlias = Kind[Monad[Any, Any], A, E]
Trail: TypeAlias = tuple[A, "Trail[A]"] | None
"""The values so far, newest first. Branches of a search share it, so adding one copies nothing."""


_RUN_LATER = ("returns.future", "returns.context")
"""The modules of the Futures and the Readers. To import them, or ``returns.io``, would slow every
program's start."""


class StackSafe:
    """A Monad whose binds nest to any depth. No signature shows that, so a class inherits this."""

    __slots__ = ()


class LazyFoldable(Generic[A_co]):
    """A Foldable that may be endless. A fold reads it with ``iter``, as ``foldr`` reads it all."""

    __slots__ = ()

    @abstractmethod
    def __iter__(self) -> Iterator[A_co]: ...


def failed(effect: object) -> bool:
    """Does this effect settle the result, whatever follows it?"""
    kind = type(effect)
    is_io_failure = kind.__name__ == "IOFailure" and kind.__module__ == "returns.io"
    return effect is Nothing or kind is Failure or is_io_failure


def runs_later(effect: object) -> bool:
    """Is this one of returns' containers whose effect waits until it is awaited or called?

    Their ``apply`` cannot put two effects in order. In ``Future`` and ``Reader`` it runs the second
    first, and in the others it runs the second even if the first fails. Their ``bind`` is right.
    """
    return type(effect).__module__.startswith(_RUN_LATER)


def until_failure(f: Callable[[A], B]) -> Callable[[A], B]:
    """``f``, but once it has failed it is not called again: that failure stands for the rest.

    A failure is a ``Nothing``, a ``Failure`` or an ``IOFailure``. Each traversal needs its own.

    >>> from returns.result import safe
    >>> parse = until_failure(safe(int))
    >>> [parse(text).value_or(None) for text in ["1", "x", "3"]]
    [1, None, None]
    """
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

    require("apply", fa)
    require("apply", fb, like=fa)
    if runs_later(fa):
        # Sound: each of those is a Monad, and the brand is the same going in and coming out.
        ma, mb = cast("tuple[AMonad[A, E], AMonad[B, E]]", (fa, fb))
        return cast("Kind[F, C, E]", ma.bind(lambda a: mb.map(partial(f, a))))
    return fa.apply(fb.map(awaiting_a))


def collect(effects: Sequence[Kind[F, A, E]]) -> Kind[F, tuple[A, ...], E]:
    """``sequenceA :: Applicative f => [f a] -> f [a]``, for one effect or more."""
    for effect in effects:
        require("apply", effect, like=effects[0])
    if isinstance(effects[0], StackSafe):
        # Sound: a StackSafe is a Monad, and the brand is the same going in and coming out.
        monads = cast("Sequence[AMonad[A, E]]", effects)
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


def bind_each(
    start: Kind[M, B, E], step: Callable[[B, A], Kind[M, B, E]], items: Sequence[A]
) -> Kind[M, B, E]:
    """Bind a step for each item in turn, in a monad that may nest on Python's stack.

    The binds are bracketed by halves, which the monad laws allow. So they nest only log n deep.
    """

    def between(first: int, end: int, b: B) -> Kind[M, B, E]:
        if end - first == 1:
            return step(b, items[first])
        middle = (first + end) // 2
        return between(first, middle, b).bind(partial(between, middle, end))

    return start.bind(partial(between, 0, len(items))) if items else start


def in_order(trail: Trail[A]) -> tuple[A, ...]:
    backwards = []
    while trail is not None:
        newest, trail = trail
        backwards.append(newest)
    return tuple(reversed(backwards))
