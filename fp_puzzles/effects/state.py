"""Computations that pass a state along."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Never, TypeVar

from returns.interfaces.container import ContainerN
from returns.primitives.hkt import SupportsKindN

from fp_puzzles.effects.trampoline import Later, Lazy, Now, Then, force
from fp_puzzles.typeclasses import Kind, Monad

S = TypeVar("S")
A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")
A_co = TypeVar("A_co", covariant=True)


# The ignore is sound: ContainerN calls its value invariant, but only ever gives values out.
class State(  # type: ignore[type-var]
    SupportsKindN["FlippedState[Any, S]", A_co, S, Never],
    ContainerN[A_co, S, Never],
    Generic[S, A_co],
):
    """A function from a state to a value and the next state.

    ``data State s a = State (s -> (a, s))``

    >>> ticket = State(lambda n: (f"no. {n}", n + 1))
    >>> ticket.bind(lambda first: ticket.map(lambda second: [first, second])).run(7)
    (['no. 7', 'no. 8'], 9)
    """

    __slots__ = ("_step",)

    def __init__(self, run: Callable[[S], tuple[A_co, S]]) -> None:
        self._step: Callable[[S], Lazy[tuple[A_co, S]]] = lambda s: Now(run(s))

    def map(self: State[S, A], f: Callable[[A], B], /) -> State[S, B]:
        """``fmap :: (a -> b) -> State s a -> State s b``"""
        return self._then(lambda a, s: Now((f(a), s)))

    @classmethod
    def from_value(cls, value: B, /) -> State[S, B]:
        """``pure :: a -> State s a``"""
        return State(lambda s: (value, s))

    def apply(self: State[S, A], fs: Kind[State[S, Any], Callable[[A], B], S], /) -> State[S, B]:
        """``(<**>) :: State s a -> State s (a -> b) -> State s b``"""
        return self.bind(lambda a: _expect_state(fs).map(lambda f: f(a)))

    def bind(self: State[S, A], f: Callable[[A], Kind[State[S, Any], B, S]], /) -> State[S, B]:
        """``(>>=) :: State s a -> (a -> State s b) -> State s b``"""
        return self._then(lambda a, s: _expect_state(f(a))._step(s))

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

    def _then(self: State[S, A], go_on: Callable[[A, S], Lazy[tuple[B, S]]]) -> State[S, B]:
        """``State (\\s -> let (a, s') = runState self s in go_on a s')``, on the trampoline."""
        both: State[S, B] = object.__new__(State)
        both._step = lambda s: Then(Later(lambda: self._step(s)), lambda pair: go_on(*pair))
        return both


class FlippedState(State[S, A_co], Generic[A_co, S]):
    """``State`` with its arguments swapped, for mypy alone: nothing is an instance of it.

    returns' plugin fills in a brand's arguments value first, and ``State`` has its value last.
    """

    __slots__ = ()


def _expect_state(kind: Kind[State[S, Any], A, S]) -> State[S, A]:
    if not isinstance(kind, State):
        raise TypeError(f"expected a State, got {type(kind).__name__}")
    return kind


if TYPE_CHECKING:

    def _instances(m: State[S, A]) -> Monad[A, S]:
        return m
