"""Backtracking search as a fold: the assignment's instances, then the operators of logict.

Each instance is the Haskell's line, with ``lambda:`` before a call that Haskell would put off.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING, Any, Never, ParamSpec, TypeAlias, TypeVar

from returns.interfaces.container import ContainerN
from returns.maybe import Maybe, Nothing, Some
from returns.primitives.hkt import SupportsKindN, dekind

from fp_puzzles.effects import folding
from fp_puzzles.effects.arguments import checked_methods
from fp_puzzles.effects.blocks import steps
from fp_puzzles.effects.blocks.body import refuse_yield_from
from fp_puzzles.effects.blocks.lookahead import bind_knowing_if_only
from fp_puzzles.effects.folding import Cons, Fold
from fp_puzzles.effects.stream import Node
from fp_puzzles.effects.trampoline import Lazy, Then
from fp_puzzles.typeclasses import Foldable, Kind, MonadLogic
from fp_puzzles.typeclasses.misuse import class_name
from fp_puzzles.typeclasses.sequencing import LazyFoldable, StackSafe

if TYPE_CHECKING:
    from fp_puzzles.effects.blocks.searching import Pause

P = ParamSpec("P")
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
R = TypeVar("R")
A_co = TypeVar("A_co", covariant=True)

Split: TypeAlias = "Maybe[tuple[A, Logic[A]]]"


# The ignore is sound: ContainerN calls its value invariant, but only ever gives values out.
@checked_methods  # Those that `arguments.py` names refuse a wrong argument.
class Logic(  # type: ignore[type-var]
    SupportsKindN["Logic[Any]", A_co, None, Never],
    ContainerN[A_co, None, Never],
    StackSafe,
    LazyFoldable[A_co],
):
    """``data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)``

    A search with any number of answers: lazy, perhaps infinite, and fit to run again.
    The fold is given what to do with an answer and the rest, and what to do at the end.

    >>> coin = Logic(lambda cons, nil: cons("heads", cons("tails", nil)))
    >>> list(coin.bind(lambda side: Logic.from_value(side) | Logic.from_value(side.upper())))
    ['heads', 'HEADS', 'tails', 'TAILS']

    A function has no ``==``, so returns' ``check_all_laws`` fails on this class. To test its laws,
    use ``fp_puzzles.laws``, which compares the answers.
    """

    __slots__ = ("_run",)

    def __init__(self, fold: Fold[A_co]) -> None:
        self._run = fold  # runLogic

    # instance Functor Logic

    def map(self: Logic[A], f: Callable[[A], B], /) -> Logic[B]:
        """``fmap :: (a -> b) -> Logic a -> Logic b``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            return lambda: self._run(lambda a, rest: lambda: cons(f(a), rest), nil)

        return Logic(fold)

    # instance Applicative Logic

    @classmethod
    def from_value(cls, value: B, /) -> Logic[B]:
        """``pure :: a -> Logic a``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            return cons(value, nil)

        return Logic(fold)

    def apply(self: Logic[A], fs: Kind[Logic[Any], Callable[[A], B], None], /) -> Logic[B]:
        """``(<**>) :: Logic a -> Logic (a -> b) -> Logic b``"""
        return self.bind(lambda a: dekind(fs).map(lambda f: f(a)))

    # instance Monad Logic

    def bind(self: Logic[A], f: Callable[[A], Kind[Logic[Any], B, None]], /) -> Logic[B]:
        """``(>>=) :: Logic a -> (a -> Logic b) -> Logic b``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            return lambda: self._run(lambda a, rest: lambda: f(a)._run(cons, rest), nil)

        return Logic(fold)

    # instance Alternative Logic

    @staticmethod
    def empty() -> Logic[Never]:
        """``empty :: Logic a``"""

        def fold(cons: Cons[Never, R], nil: Lazy[R]) -> Lazy[R]:
            return nil

        return Logic(fold)

    def plus(self, other: Kind[Logic[Any], B, None], /) -> Logic[A_co | B]:
        """``(<|>) :: Logic a -> Logic a -> Logic a``, also written ``self | other``."""

        def fold(cons: Cons[A_co | B, R], nil: Lazy[R]) -> Lazy[R]:
            return lambda: self._run(cons, lambda: other._run(cons, nil))

        return Logic(fold)

    def __or__(self, other: Logic[B], /) -> Logic[A_co | B]:
        return self.plus(other)

    def filter(self: Logic[A], keep: Callable[[A], object], /) -> Logic[A]:
        """``mfilter :: (a -> Bool) -> Logic a -> Logic a``

        >>> list(Logic.from_iterable(range(5)).filter(lambda n: n % 2 == 0))
        [0, 2, 4]
        """

        def fold(cons: Cons[A, R], nil: Lazy[R]) -> Lazy[R]:
            def if_kept(a: A, rest: Lazy[R]) -> Lazy[R]:
                return lambda: cons(a, rest) if keep(a) else rest

            return lambda: self._run(if_kept, nil)

        return Logic(fold)

    # instance MonadLogic Logic

    def msplit(self: Logic[A]) -> Logic[Split[A]]:
        """``msplit :: Logic a -> Logic (Maybe (a, Logic a))``: the first answer, and the rest."""
        return _split(
            self,
            none=Logic.from_value(Nothing),
            some=lambda a, rest: Logic.from_value(Some((a, rest))),
        )

    def interleave(self: Logic[A], other: Logic[B], /) -> Logic[A | B]:
        """``interleave :: Logic a -> Logic a -> Logic a``: a ``|`` that takes turns.

        >>> from itertools import count
        >>> numbers, letters = Logic.from_iterable(count()), Logic.from_iterable("ab")
        >>> (numbers | letters).observe_many(5), numbers.interleave(letters).observe_many(5)
        ([0, 1, 2, 3, 4], [0, 'a', 1, 'b', 2])
        """
        return _split(
            self,
            none=other,
            some=lambda a, rest: Logic.from_value(a) | other.interleave(rest),
        )

    def fair_bind(self: Logic[A], f: Callable[[A], Logic[B]], /) -> Logic[B]:
        """``(>>-) :: Logic a -> (a -> Logic b) -> Logic b``: a ``bind`` that takes turns.

        >>> from itertools import count
        >>> starts = Logic.from_iterable([10, 20])
        >>> starts.fair_bind(lambda n: Logic.from_iterable(count(n))).observe_many(4)
        [10, 20, 11, 21]
        """

        def in_turns(m: Logic[A]) -> Logic[B]:
            return _split(
                m,
                none=Logic.empty(),
                some=lambda a, rest: f(a).interleave(in_turns(rest)),
            )

        return in_turns(self)

    def ifte(
        self: Logic[A],
        then: Callable[[A], Kind[Logic[Any], B, None]],
        otherwise: Kind[Logic[Any], C, None],
        /,
    ) -> Logic[B | C]:
        """``ifte :: Logic a -> (a -> Logic b) -> Logic b -> Logic b``

        ``self.bind(then)`` if ``self`` has an answer, else ``otherwise``.
        """
        return _split(
            self,
            none=dekind(otherwise),
            some=lambda a, rest: dekind(then(a)) | rest.bind(then),
        )

    def once(self: Logic[A]) -> Logic[A]:
        """``once :: Logic a -> Logic a``: the first answer alone."""
        return _split(self, none=Logic.empty(), some=lambda a, _: Logic.from_value(a))

    def lnot(self: Logic[A]) -> Logic[None]:
        """``lnot :: Logic a -> Logic ()``: one answer if ``self`` has none, else none."""
        return _split(self, none=Logic.from_value(None), some=lambda _a, _rest: Logic.empty())

    # Do-notation.

    def then(self: Logic[A], other: Logic[B], /) -> Logic[B]:
        """``(>>) :: Logic a -> Logic b -> Logic b``"""
        return self.bind(lambda _: other)

    @staticmethod
    def block(function: Callable[P, LogicBlock[B]], /) -> Callable[P, Logic[B]]:
        """Make a generator function give a ``Logic``.

        Each answer is what the function would return if it ran once from the top, with those
        choices. It is replayed for each, so it may change only what it has made itself.

        >>> die = Logic.from_iterable(range(1, 7))
        >>> @Logic.block
        ... def throws(total):
        ...     first = yield from die.step()
        ...     second = yield from die.filter(lambda n: first + n == total).step()
        ...     return first, second
        >>> list(throws(11))
        [(5, 6), (6, 5)]
        """
        from fp_puzzles.effects.blocks.searching import search_block

        return search_block(Logic, function, _bind_step)

    def step(self: Logic[A]) -> LogicBlock[A]:
        """In a block, ``a = yield from m.step()`` is Haskell's ``a <- m``."""
        return steps.step(self)

    # From Python's iterables, and back.

    @staticmethod
    def from_iterable(items: Iterable[B], /) -> Logic[B]:
        """One answer for each item. An iterator's items are kept, so that the search can rerun."""
        if isinstance(items, Logic):
            return items
        return Logic(folding.from_iterable(items))

    @staticmethod
    def do(block: Callable[[], Iterable[B]], /) -> Logic[B]:
        """A search from a comprehension. The lambda gives each run a generator of its own.

        >>> die = Logic.from_iterable(range(1, 7))
        >>> list(Logic.do(lambda: ((x, y) for x in die for y in die if x + y == 11)))
        [(5, 6), (6, 5)]

        Generators nest on Python's stack, so write deep recursion with ``block`` or ``bind``.
        """
        from fp_puzzles.effects.comprehensions import Comprehension  # It is slow to import.

        if not callable(block):
            raise TypeError("Logic.do takes a function: write Logic.do(lambda: (... for ...))")
        return Logic(folding.FreshItems(Comprehension(block)))

    def __iter__(self) -> Iterator[A_co]:
        refuse_yield_from()
        return folding.to_iterator(self._run)

    def __bool__(self) -> bool:
        raise TypeError(
            "a Logic is neither true nor false until it is run. To ask whether it has an answer, "
            "write `m.observe_many(1)`; in a block, `yield from m.step()` goes on only if it has"
        )

    def observe(self) -> Maybe[A_co]:
        """``observe :: Logic a -> a``, but with ``Nothing`` where Haskell's would throw."""
        return next(map(Some, self), Nothing)

    def observe_many(self, n: int, /) -> list[A_co]:
        """``observeMany :: Int -> Logic a -> [a]``"""
        return list(islice(self, max(n, 0)))

    def observe_all(self) -> list[A_co]:
        """``observeAll :: Logic a -> [a]``"""
        return list(self)

    def foldr(self: Logic[A], f: Callable[[A, B], B], initial: B, /) -> B:
        """``runLogic :: Logic a -> (a -> r -> r) -> r -> r``, for a finite search."""
        return reduce(lambda rest, a: f(a, rest), reversed(list(self)), initial)

    def __repr__(self) -> str:
        """No answers are shown: to find even one may take for ever."""
        return f"<{class_name(self)}>"


LogicBlock: TypeAlias = Generator[steps.Step[Logic[object]], object, A]
"""What a function under ``@Logic.block`` is declared to return, to give a ``Logic[A]``."""


def _split(m: Logic[A], none: Logic[B], some: Callable[[A, Logic[A]], Logic[C]]) -> Logic[B | C]:
    """``none`` if ``m`` has no answer. Otherwise ``some`` of its first answer and the rest."""

    def choose(node: Node[A]) -> Logic[B | C]:
        if node is None:
            return none
        first, rest = node
        return some(first, Logic(folding.from_stream(rest)))

    def fold(cons: Cons[B | C, R], nil: Lazy[R]) -> Lazy[R]:
        return Then(folding.to_stream(m._run), lambda node: choose(node)._run(cons, nil))

    return Logic(fold)


def _bind_step(m: Logic[A], pause: Pause) -> Logic[object]:
    """``m >>= \\a -> ...``, for the rest of a block."""

    def go_on(a: A, is_only: bool) -> Fold[object]:
        rest, _ = pause.go_on(a, is_only)
        assert isinstance(rest, Logic)  # The block has refused any other monad.
        return rest._run

    return Logic(bind_knowing_if_only(m._run, go_on, pause.steps_so_far))


if TYPE_CHECKING:

    def _instances(m: Logic[A]) -> tuple[MonadLogic[A, None], Foldable[A]]:
        return m, m
