"""Computations that pass a state along."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Never, TypeVar

from returns.interfaces.container import ContainerN
from returns.primitives.hkt import SupportsKindN

from fp_puzzles.effects.trampoline import Lazy, Now, Then, force
from fp_puzzles.typeclasses import Kind, Monad
from fp_puzzles.typeclasses.misuse import expected
from fp_puzzles.typeclasses.sequencing import StackSafe

if TYPE_CHECKING:
    from fp_puzzles.typeclasses.workarounds import FlippedState  # noqa: F401 (quoted below)

S = TypeVar("S")
A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")
A_co = TypeVar("A_co", covariant=True)


# The ignore is sound: ContainerN calls its value invariant, but only ever gives values out.
class State(  # type: ignore[type-var]
    SupportsKindN["FlippedState[Any, S]", A_co, S, Never],
    ContainerN[A_co, S, Never],
    StackSafe,
    Generic[S, A_co],
):
    """A function from a state to a value and the next state.

    ``data State s a = State (s -> (a, s))``

    >>> ticket = State(lambda n: (f"no. {n}", n + 1))
    >>> ticket.bind(lambda first: ticket.map(lambda second: [first, second])).run(7)
    (['no. 7', 'no. 8'], 9)
    """

    __slots__ = ("_run",)

    def __init__(self, run: Callable[[S], tuple[A_co, S]]) -> None:
        self._run = run

    def map(self: State[S, A], f: Callable[[A], B], /) -> State[S, B]:
        """``fmap :: (a -> b) -> State s a -> State s b``"""
        return _Let(self, lambda a, s: Now((f(a), s)))

    @classmethod
    def from_value(cls, value: B, /) -> State[S, B]:
        """``pure :: a -> State s a``"""
        return State(lambda s: (value, s))

    def apply(self: State[S, A], fs: Kind[State[S, Any], Callable[[A], B], S], /) -> State[S, B]:
        """``(<**>) :: State s a -> State s (a -> b) -> State s b``"""
        return self.bind(lambda a: _state(fs).map(lambda f: f(a)))

    def bind(self: State[S, A], f: Callable[[A], Kind[State[S, Any], B, S]], /) -> State[S, B]:
        """``(>>=) :: State s a -> (a -> State s b) -> State s b``"""
        return _Let(self, lambda a, s: _state(f(a))._step(s))

    @classmethod
    def get(cls) -> State[S, S]:
        """``get :: State s s``"""
        return State(lambda s: (s, s))

    @staticmethod
    def put(state: T, /) -> State[T, None]:
        """``put :: s -> State s ()``"""
        return State(lambda _: (None, state))

    @staticmethod
    def modify(f: Callable[[T], T], /) -> State[T, None]:
        """``modify :: (s -> s) -> State s ()``"""
        return State(lambda s: (None, f(s)))

    @staticmethod
    def gets(f: Callable[[T], B], /) -> State[T, B]:
        """``gets :: (s -> a) -> State s a``"""
        return State(lambda s: (f(s), s))

    def run(self, state: S, /) -> tuple[A_co, S]:
        """``runState :: State s a -> s -> (a, s)``"""
        return force(self._step(state))

    def eval(self, state: S, /) -> A_co:
        """``evalState :: State s a -> s -> a``"""
        return self.run(state)[0]

    def exec(self, state: S, /) -> S:
        """``execState :: State s a -> s -> s``"""
        return self.run(state)[1]

    def _step(self, s: S) -> Lazy[tuple[A_co, S]]:
        """``runState``, on the trampoline."""
        return Now(self._run(s))


class _Let(State[S, B], Generic[S, A, B]):
    """``State (\\s -> let (a, s') = runState m s in body a s')``"""

    __slots__ = ("_body", "_m")

    def __init__(self, m: State[S, A], body: Callable[[A, S], Lazy[tuple[B, S]]]) -> None:
        self._m, self._body = m, body

    def _step(self, s: S) -> Lazy[tuple[B, S]]:
        return Then(lambda: self._m._step(s), lambda pair: self._body(*pair))


def _state(kind: Kind[State[S, Any], A, S]) -> State[S, A]:
    """Check that a caller's ``f a`` is a ``State``."""
    if isinstance(kind, State):
        return kind
    raise expected("State", kind)


if TYPE_CHECKING:

    def _instances(m: State[S, A]) -> Monad[A, S]:
        return m
