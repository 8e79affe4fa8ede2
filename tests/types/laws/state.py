"""``State``, with a type for each state that it passes through.

``State[Before, After, A]`` takes a ``Before``, and gives an ``A`` and an ``After``. A body that
drops a state, or runs its steps out of order, cannot get from ``Before`` to ``After``.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")
W = TypeVar("W")
X = TypeVar("X")


class A: ...


class B: ...


class Before: ...


class Between: ...


class After: ...


# The trampoline, and the names that the bodies use.


class Lazy(Generic[T]): ...


def Now(value: T) -> Lazy[T]: ...


def Then(first: Callable[[], Lazy[T]], second: Callable[[T], Lazy[U]]) -> Lazy[U]: ...


class State(Generic[T, U, V]):
    def __init__(self, run: Callable[[T], tuple[V, U]]) -> None: ...
    def _run(self, state: T) -> Lazy[tuple[V, U]]: ...
    def map(self, f: Callable[[V], X]) -> State[T, U, X]: ...
    def bind(self, f: Callable[[V], State[U, W, X]]) -> State[T, W, X]: ...


def _LazyState(run: Callable[[T], Lazy[tuple[V, U]]]) -> State[T, U, V]: ...


def _as_state(m: State[T, U, V]) -> State[T, U, V]: ...


# Functor


def map(self: State[Before, After, A], f: Callable[[A], B]) -> State[Before, After, B]:
    def first(before: Before) -> Lazy[tuple[B, After]]: ...
    def second(pair: tuple[A, After]) -> Lazy[tuple[B, After]]: ...


# Applicative


def from_value(value: A) -> State[Before, Before, A]:
    def run(s: Before) -> tuple[A, Before]: ...


def apply(
    self: State[Before, Between, A], fs: State[Between, After, Callable[[A], B]]
) -> State[Before, After, B]: ...


# Monad


def bind(
    self: State[Before, Between, A], f: Callable[[A], State[Between, After, B]]
) -> State[Before, After, B]:
    def first(before: Before) -> Lazy[tuple[B, After]]: ...
    def second(pair: tuple[A, Between]) -> Lazy[tuple[B, After]]: ...
