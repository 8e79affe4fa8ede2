"""Computations that pass a state along.

So that no chain of steps is too long, Haskell's ``let`` is cut in two: ``Then`` runs a step on the
trampoline, and hands its pair to ``second``. ``Now`` is a finished pair, and ``_LazyState`` is
``State`` for a function that returns either of those.

Each function is a ``def``, since mypy does not check the lambda in ``return State(lambda s: ...)``.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, Generic, Never, ParamSpec, TypeAlias, TypeVar

from returns.interfaces.container import ContainerN
from returns.primitives.hkt import SupportsKindN

from fp_puzzles.effects.arguments import checked_methods
from fp_puzzles.effects.blocks import steps
from fp_puzzles.effects.trampoline import Lazy, Now, Then, force
from fp_puzzles.typeclasses import Kind, Monad
from fp_puzzles.typeclasses.misuse import class_name
from fp_puzzles.typeclasses.sequencing import StackSafe

S = TypeVar("S")
P = ParamSpec("P")
A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")
A_co = TypeVar("A_co", covariant=True)


# The ignore is sound: ContainerN calls its value invariant, but only ever gives values out.
@checked_methods  # Those that `arguments.py` names refuse a wrong argument.
class State(  # type: ignore[type-var]
    SupportsKindN["FlippedState[Any, S]", A_co, S, Never],
    ContainerN[A_co, S, Never],
    StackSafe,
    Generic[S, A_co],
):
    """``data State s a = State (s -> (a, s))``

    A function from a state to a value and the next state.

    >>> ticket = State(lambda n: (f"no. {n}", n + 1))
    >>> ticket.bind(lambda first: ticket.map(lambda second: [first, second])).run(7)
    (['no. 7', 'no. 8'], 9)

    A function has no ``==``, so returns' ``check_all_laws`` fails on this class. To test its laws,
    use ``fp_puzzles.laws``, which compares the results on many states.
    """

    __slots__ = ("_function",)

    def __init__(self, run: Callable[[S], tuple[A_co, S]]) -> None:
        self._function = run

    # instance Functor (State s)

    def map(self: State[S, A], f: Callable[[A], B], /) -> State[S, B]:
        """``fmap :: (a -> b) -> State s a -> State s b``"""

        def first(before: S) -> Lazy[tuple[B, S]]:
            return Then(lambda: self._run(before), second)

        def second(pair: tuple[A, S]) -> Lazy[tuple[B, S]]:
            a, after = pair
            return Now((f(a), after))

        return _LazyState(first)

    # instance Applicative (State s)

    @classmethod
    def from_value(cls, value: B, /) -> State[S, B]:
        """``pure :: a -> State s a``"""

        def run(s: S) -> tuple[B, S]:
            return value, s

        return State(run)

    def apply(self: State[S, A], fs: Kind[State[S, Any], Callable[[A], B], S], /) -> State[S, B]:
        """``(<**>) :: State s a -> State s (a -> b) -> State s b``"""
        return self.bind(lambda a: _as_state(fs).map(lambda f: f(a)))

    # instance Monad (State s)

    def bind(self: State[S, A], f: Callable[[A], Kind[State[S, Any], B, S]], /) -> State[S, B]:
        """``(>>=) :: State s a -> (a -> State s b) -> State s b``"""

        def first(before: S) -> Lazy[tuple[B, S]]:
            return Then(lambda: self._run(before), second)

        def second(pair: tuple[A, S]) -> Lazy[tuple[B, S]]:
            a, after = pair
            return _as_state(f(a))._run(after)

        return _LazyState(first)

    # instance MonadState s (State s)

    @classmethod
    def get(cls) -> State[S, S]:
        """``get :: State s s``"""

        def run(s: S) -> tuple[S, S]:
            return s, s

        return State(run)

    @staticmethod
    def put(state: T, /) -> State[T, None]:
        """``put :: s -> State s ()``"""

        def run(_: T) -> tuple[None, T]:
            return None, state

        return State(run)

    @staticmethod
    def modify(f: Callable[[T], T], /) -> State[T, None]:
        """``modify :: (s -> s) -> State s ()``"""

        def run(s: T) -> tuple[None, T]:
            return None, f(s)

        return State(run)

    @staticmethod
    def gets(f: Callable[[T], B], /) -> State[T, B]:
        """``gets :: (s -> a) -> State s a``"""

        def run(s: T) -> tuple[B, T]:
            return f(s), s

        return State(run)

    # Do-notation.

    def then(self: State[S, A], other: State[S, B], /) -> State[S, B]:
        """``(>>) :: State s a -> State s b -> State s b``"""
        return self.bind(lambda _: other)

    @staticmethod
    def block(function: Callable[P, StateBlock[T, B]], /) -> Callable[P, State[T, B]]:
        """Make a generator function give a ``State``. Its body runs once for each ``run``.

        >>> ticket = State(lambda n: (n, n + 1))
        >>> @State.block
        ... def two_tickets():
        ...     first = yield from ticket.step()
        ...     second = yield from ticket.step()
        ...     return [first, second]
        >>> two_tickets().run(7)
        ([7, 8], 9)
        """
        from fp_puzzles.effects.blocks import running

        return running.block(State, function)

    def step(self: State[S, A]) -> StateBlock[S, A]:
        """In a block, ``a = yield from m.step()`` is Haskell's ``a <- m``."""
        return steps.step(self)

    # Running it.

    def run(self, state: S, /) -> tuple[A_co, S]:
        """``runState :: State s a -> s -> (a, s)``"""
        return force(self._run(state))

    def eval(self, state: S, /) -> A_co:
        """``evalState :: State s a -> s -> a``"""
        return self.run(state)[0]

    def exec(self, state: S, /) -> S:
        """``execState :: State s a -> s -> s``"""
        return self.run(state)[1]

    def _run(self, state: S) -> Lazy[tuple[A_co, S]]:
        """``runState``, on the trampoline."""
        return Now(self._function(state))

    def __bool__(self) -> bool:
        raise TypeError(
            "a State is neither true nor false until it is run. Write `m.eval(state)`, "
            "or in a block `(yield from m.step())`"
        )

    def __repr__(self) -> str:
        return f"<{class_name(self)}>"


StateBlock: TypeAlias = Generator[steps.Step[State[S, object]], object, A]
"""What a function under ``@State.block`` is declared to return, to give a ``State[S, A]``."""


class _LazyState(State[S, A_co]):
    """``State (\\s -> ...)`` for a function that is on the trampoline already."""

    __slots__ = ("_lazy_function",)

    def __init__(self, run: Callable[[S], Lazy[tuple[A_co, S]]]) -> None:
        self._lazy_function = run

    def _run(self, state: S) -> Lazy[tuple[A_co, S]]:
        return self._lazy_function(state)


def _as_state(kind: Kind[State[S, Any], A, S]) -> State[S, A]:
    """For mypy alone. returns' ``dekind`` would swap ``S`` and ``A``; see ``FlippedState``."""
    return kind  # type: ignore[return-value]  # Sound: `checked_methods` has seen to it.


if TYPE_CHECKING:

    class FlippedState(State[S, A_co], Generic[A_co, S]):
        """``State`` with its arguments swapped: the brand in its ``Kind``.

        returns' plugin fills in a brand's arguments value first, and ``State`` has its value last.
        """

        __sizeof__: None  # type: ignore[assignment]  # Sound: never used; see ValueFirstBrand.

    def _instances(m: State[S, A]) -> Monad[A, S]:
        return m
