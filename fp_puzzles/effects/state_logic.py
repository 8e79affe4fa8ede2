"""State inside a search. Each branch has a state of its own, so backtracking undoes a change."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, Any, Generic, Never, ParamSpec, TypeAlias, TypeVar

from returns.interfaces.container import ContainerN
from returns.maybe import Maybe, Nothing, Some
from returns.primitives.hkt import SupportsKindN

from fp_puzzles.effects.arguments import checked_methods, returning
from fp_puzzles.effects.blocks import steps
from fp_puzzles.effects.blocks.lookahead import bind_knowing_if_only
from fp_puzzles.effects.folding import Cons, Fold
from fp_puzzles.effects.logic import Logic, Split
from fp_puzzles.effects.state import State
from fp_puzzles.effects.trampoline import Lazy
from fp_puzzles.typeclasses import Kind, MonadLogic
from fp_puzzles.typeclasses.misuse import class_name
from fp_puzzles.typeclasses.sequencing import StackSafe, Trail, in_order

if TYPE_CHECKING:
    from fp_puzzles.effects.blocks.searching import Pause

S = TypeVar("S")
P = ParamSpec("P")
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
R = TypeVar("R")
T = TypeVar("T")
A_co = TypeVar("A_co", covariant=True)


# The ignore is sound: ContainerN calls its value invariant, but only ever gives values out.
@checked_methods  # Those that `arguments.py` names refuse a wrong argument.
class StateLogic(  # type: ignore[type-var]
    SupportsKindN["FlippedStateLogic[Any, S]", A_co, S, Never],
    ContainerN[A_co, S, Never],
    StackSafe,
    Generic[S, A_co],
):
    """``StateT s Logic a``: a function from a state to a search for values and next states.

    With the unread text as its state, it is a parser:

    >>> item = StateLogic(lambda text: Logic.from_iterable((c, text[1:]) for c in text[:1]))
    >>> list(item.filter(str.isdigit).some().map("".join).run("42!"))
    [('42', '!'), ('4', '2!')]
    """

    __slots__ = ("_function",)

    def __init__(self, run: Callable[[S], Logic[tuple[A_co, S]]]) -> None:
        self._function = returning(Logic, run)

    def run(self, state: S, /) -> Logic[tuple[A_co, S]]:
        """``runStateT :: StateT s Logic a -> s -> Logic (a, s)``"""

        def fold(cons: Cons[tuple[A_co, S], R], nil: Lazy[R]) -> Lazy[R]:
            return lambda: self._function(state)._run(cons, nil)

        return Logic(fold)

    def eval(self, state: S, /) -> Logic[A_co]:
        """``evalStateT :: StateT s Logic a -> s -> Logic a``"""
        return self.run(state).map(lambda pair: pair[0])

    def exec(self, state: S, /) -> Logic[S]:
        """``execStateT :: StateT s Logic a -> s -> Logic s``"""
        return self.run(state).map(lambda pair: pair[1])

    # Functor, Applicative, Monad and Alternative.

    def map(self: StateLogic[S, A], f: Callable[[A], B], /) -> StateLogic[S, B]:

        def run(s: S) -> Logic[tuple[B, S]]:
            return self.run(s).map(lambda pair: (f(pair[0]), pair[1]))

        return StateLogic(run)

    @classmethod
    def from_value(cls, value: B, /) -> StateLogic[S, B]:

        def run(s: S) -> Logic[tuple[B, S]]:
            return Logic.from_value((value, s))

        return StateLogic(run)

    def apply(
        self: StateLogic[S, A], fs: Kind[StateLogic[S, Any], Callable[[A], B], S], /
    ) -> StateLogic[S, B]:
        return self.bind(lambda a: _as_state_logic(fs).map(lambda f: f(a)))

    def bind(
        self: StateLogic[S, A], f: Callable[[A], Kind[StateLogic[S, Any], B, S]], /
    ) -> StateLogic[S, B]:

        def run(s: S) -> Logic[tuple[B, S]]:
            return self.run(s).bind(_going_on(f))

        return StateLogic(run)

    @classmethod
    def empty(cls) -> StateLogic[S, Never]:

        def run(_: S) -> Logic[tuple[Never, S]]:
            return Logic.empty()

        return StateLogic(run)

    def plus(self, other: Kind[StateLogic[S, Any], B, S], /) -> StateLogic[S, A_co | B]:
        """``(<|>)``, also written ``self | other``. Both start from the same state."""
        second = _as_state_logic(other)

        def run(s: S) -> Logic[tuple[A_co | B, S]]:
            return self.run(s) | second.run(s)

        return StateLogic(run)

    def __or__(self, other: StateLogic[S, B], /) -> StateLogic[S, A_co | B]:
        return self.plus(other)

    def filter(self: StateLogic[S, A], keep: Callable[[A], object], /) -> StateLogic[S, A]:

        def run(s: S) -> Logic[tuple[A, S]]:
            return self.run(s).filter(lambda pair: keep(pair[0]))

        return StateLogic(run)

    def many(self: StateLogic[S, A]) -> StateLogic[S, tuple[A, ...]]:
        """``many :: f a -> f [a]``: any number of times, longest first."""

        def after(done: Trail[A], before: S) -> Logic[tuple[tuple[A, ...], S]]:
            def again(pair: tuple[A, S]) -> Logic[tuple[tuple[A, ...], S]]:
                if _is_unchanged(before, pair[1]):
                    raise ValueError("many would never end: its step left the state unchanged")
                return after((pair[0], done), pair[1])

            def stop(cons: Cons[tuple[tuple[A, ...], S], R], nil: Lazy[R]) -> Lazy[R]:
                return cons((in_order(done), before), nil)

            return self.run(before).bind(again) | Logic(stop)

        def run(s: S) -> Logic[tuple[tuple[A, ...], S]]:
            return after(None, s)

        return StateLogic(run)

    def some(self: StateLogic[S, A]) -> StateLogic[S, tuple[A, ...]]:
        """``some :: f a -> f [a]``: once or more, longest first."""
        return self.many().filter(len)

    # Logic's operators. Each acts on the searches that `run` gives, as in logict.

    def msplit(self: StateLogic[S, A]) -> StateLogic[S, Maybe[tuple[A, StateLogic[S, A]]]]:
        """The first answer in its state, and the rest in theirs."""

        def lift(split: Split[tuple[A, S]], s: S) -> tuple[Maybe[tuple[A, StateLogic[S, A]]], S]:
            if split is Nothing:
                return Nothing, s
            (a, after), rest = split.unwrap()
            return Some((a, StateLogic(lambda _: rest))), after

        def run(s: S) -> Logic[tuple[Maybe[tuple[A, StateLogic[S, A]]], S]]:
            return self.run(s).msplit().map(lambda split: lift(split, s))

        return StateLogic(run)

    def interleave(self, other: StateLogic[S, B], /) -> StateLogic[S, A_co | B]:

        def run(s: S) -> Logic[tuple[A_co | B, S]]:
            return self.run(s).interleave(other.run(s))

        return StateLogic(run)

    def fair_bind(
        self: StateLogic[S, A], f: Callable[[A], StateLogic[S, B]], /
    ) -> StateLogic[S, B]:

        def run(s: S) -> Logic[tuple[B, S]]:
            return self.run(s).fair_bind(_going_on(f))

        return StateLogic(run)

    def ifte(
        self: StateLogic[S, A],
        then: Callable[[A], Kind[StateLogic[S, Any], B, S]],
        otherwise: Kind[StateLogic[S, Any], C, S],
        /,
    ) -> StateLogic[S, B | C]:
        second = _as_state_logic(otherwise)

        def run(s: S) -> Logic[tuple[B | C, S]]:
            return self.run(s).ifte(_going_on(then), second.run(s))

        return StateLogic(run)

    def once(self) -> StateLogic[S, A_co]:

        def run(s: S) -> Logic[tuple[A_co, S]]:
            return self.run(s).once()

        return StateLogic(run)

    def lnot(self) -> StateLogic[S, None]:

        def run(s: S) -> Logic[tuple[None, S]]:
            return self.run(s).lnot().map(lambda _: (None, s))

        return StateLogic(run)

    @classmethod
    def from_iterable(cls, items: Iterable[B], /) -> StateLogic[S, B]:
        """One answer for each item, or for each answer of a ``Logic``: Haskell's ``lift``."""
        choices = Logic.from_iterable(items)

        def run(s: S) -> Logic[tuple[B, S]]:
            return choices.map(lambda item: (item, s))

        return StateLogic(run)

    # Do-notation.

    def then(self: StateLogic[S, A], other: StateLogic[S, B], /) -> StateLogic[S, B]:
        """``(>>) :: m a -> m b -> m b``"""
        return self.bind(lambda _: other)

    @staticmethod
    def block(function: Callable[P, StateLogicBlock[T, B]], /) -> Callable[P, StateLogic[T, B]]:
        """Make a generator function give a ``StateLogic``. It means what ``Logic.block`` does."""
        from fp_puzzles.effects.blocks.searching import search_block

        return search_block(StateLogic, function, _bind_step)

    def step(self: StateLogic[S, A]) -> StateLogicBlock[S, A]:
        """In a block, ``a = yield from m.step()`` is Haskell's ``a <- m``."""
        return steps.step(self)

    # State's operations.

    @staticmethod
    def from_state(m: State[T, B], /) -> StateLogic[T, B]:
        """``state . runState``: the one answer of a ``State``."""

        def run(s: T) -> Logic[tuple[B, T]]:
            return Logic.from_value(m.run(s))

        return StateLogic(run)

    @classmethod
    def get(cls) -> StateLogic[S, S]:

        def run(s: S) -> Logic[tuple[S, S]]:
            return Logic.from_value((s, s))

        return StateLogic(run)

    @staticmethod
    def put(state: T, /) -> StateLogic[T, None]:
        return StateLogic.from_state(State.put(state))

    @staticmethod
    def modify(f: Callable[[T], T], /) -> StateLogic[T, None]:
        return StateLogic.from_state(State.modify(f))

    @staticmethod
    def gets(f: Callable[[T], B], /) -> StateLogic[T, B]:
        return StateLogic.from_state(State.gets(f))

    def __bool__(self) -> bool:
        raise TypeError(
            "a StateLogic is neither true nor false until it is run. To ask whether it has an "
            "answer, write `m.run(state).observe_many(1)`, or use `m.ifte(then, otherwise)`"
        )

    def __repr__(self) -> str:
        return f"<{class_name(self)}>"


StateLogicBlock: TypeAlias = Generator[steps.Step[StateLogic[S, object]], object, A]
"""What a function under ``@StateLogic.block`` is declared to return."""


def _going_on(
    f: Callable[[A], Kind[StateLogic[S, Any], B, S]],
) -> Callable[[tuple[A, S]], Logic[tuple[B, S]]]:
    """``\\(a, s) -> runStateT (f a) s``"""
    return lambda pair: _as_state_logic(f(pair[0]))._function(pair[1])


def _bind_step(m: StateLogic[S, A], pause: Pause) -> StateLogic[S, object]:
    """``m >>= \\a -> ...``, for the rest of a block."""

    def run(before: S) -> Logic[tuple[object, S]]:
        def go_on(pair: tuple[A, S], is_only: bool) -> Fold[tuple[object, S]]:
            a, after = pair
            rest, state = pause.go_on(a, is_only, before, after)
            assert isinstance(rest, StateLogic)  # The block has refused any other monad.
            return rest._function(state)._run

        return Logic(bind_knowing_if_only(m.run(before)._run, go_on, pause.steps_so_far))

    return StateLogic(run)


def _is_unchanged(before: object, after: object) -> bool:
    try:
        return after is before or (after == before) is True  # An array's == gives no bool.
    except RecursionError:  # Two tails of a long linked list, say. They are too deep to compare.
        return False


def _as_state_logic(kind: Kind[StateLogic[S, Any], A, S]) -> StateLogic[S, A]:
    """For mypy alone. returns' ``dekind`` would swap ``S`` and ``A``; see ``FlippedState``."""
    return kind  # type: ignore[return-value]  # Sound: `checked_methods` has seen to it.


if TYPE_CHECKING:

    class FlippedStateLogic(StateLogic[S, A_co], Generic[A_co, S]):
        """``StateLogic`` with its arguments swapped, for the same reason as ``FlippedState``."""

        __sizeof__: None  # type: ignore[assignment]  # Sound: never used; see ValueFirstBrand.

    def _instances(m: StateLogic[S, A]) -> MonadLogic[A, S]:
        return m
