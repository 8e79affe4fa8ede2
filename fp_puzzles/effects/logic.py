"""Backtracking search as a fold, with the operators of Haskell's logict."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice
from typing import TYPE_CHECKING, Any, Never, Protocol, TypeAlias, TypeVar

from returns.interfaces.container import ContainerN
from returns.maybe import Maybe, Nothing, Some
from returns.primitives.hkt import SupportsKindN

from fp_puzzles.effects import stream
from fp_puzzles.effects.stream import Node, Stream
from fp_puzzles.effects.trampoline import Later, Lazy, Now, Then
from fp_puzzles.typeclasses import Alternative, Foldable, Kind, Monad

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
R = TypeVar("R")
A_co = TypeVar("A_co", covariant=True)

Cons: TypeAlias = Callable[[A, Lazy[R]], Lazy[R]]


class Fold(Protocol[A_co]):
    """``forall r. (a -> r -> r) -> r -> r``, where ``r`` is lazy, as all is in Haskell."""

    def __call__(self, cons: Cons[A_co, R], nil: Lazy[R], /) -> Lazy[R]: ...


# The spare slot holds None, because with Never there mypy gives lambdas the type Any.
# The ignore is sound: ContainerN calls its value invariant, but only ever gives values out.
class Logic(SupportsKindN["Logic[Any]", A_co, None, Never], ContainerN[A_co, None, Never]):  # type: ignore[type-var]
    """A search with any number of answers: lazy, perhaps infinite, and fit to run again.

    ``data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)``

    The fold is given what to do with an answer and the rest, and what to do at the end.

    >>> coin = Logic(lambda cons, nil: cons("heads", cons("tails", nil)))
    >>> list(coin.bind(lambda side: Logic.from_value(side) | Logic.from_value(side.upper())))
    ['heads', 'HEADS', 'tails', 'TAILS']
    """

    __slots__ = ("_fold",)

    def __init__(self, fold: Fold[A_co]) -> None:
        self._fold = fold

    # Functor, Applicative, Monad and Alternative. Each `Later` stands for a Haskell tail call.

    def map(self: Logic[A], f: Callable[[A], B], /) -> Logic[B]:
        """``fmap :: (a -> b) -> Logic a -> Logic b``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            def each(a: A, rest: Lazy[R]) -> Lazy[R]:
                return Later(lambda: cons(f(a), rest))

            return Later(lambda: self._fold(each, nil))

        return Logic(fold)

    @classmethod
    def from_value(cls, value: B, /) -> Logic[B]:
        """``pure :: a -> Logic a``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            return cons(value, nil)

        return Logic(fold)

    def apply(self: Logic[A], fs: Kind[Logic[Any], Callable[[A], B], None], /) -> Logic[B]:
        """``(<**>) :: Logic a -> Logic (a -> b) -> Logic b``"""
        return self.bind(lambda a: _expect_logic(fs).map(lambda f: f(a)))

    def bind(self: Logic[A], f: Callable[[A], Kind[Logic[Any], B, None]], /) -> Logic[B]:
        """``(>>=) :: Logic a -> (a -> Logic b) -> Logic b``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            def each(a: A, rest: Lazy[R]) -> Lazy[R]:
                return Later(lambda: _expect_logic(f(a))._fold(cons, rest))

            return Later(lambda: self._fold(each, nil))

        return Logic(fold)

    @classmethod
    def empty(cls) -> Logic[Never]:
        """``empty :: Logic a``"""

        def fold(cons: Cons[Never, R], nil: Lazy[R]) -> Lazy[R]:
            return nil

        return Logic(fold)

    def plus(self, other: Kind[Logic[Any], B, None], /) -> Logic[A_co | B]:
        """``(<|>) :: Logic a -> Logic a -> Logic a``, also written ``self | other``."""
        second = _expect_logic(other)

        def fold(cons: Cons[A_co | B, R], nil: Lazy[R]) -> Lazy[R]:
            return Later(lambda: self._fold(cons, Later(lambda: second._fold(cons, nil))))

        return Logic(fold)

    def __or__(self, other: Logic[B], /) -> Logic[A_co | B]:
        return self.plus(other)

    # From Python's iterables, and back.

    @staticmethod
    def from_iterable(items: Iterable[B], /) -> Logic[B]:
        """One answer for each item. An iterator's items are kept, so that the search can rerun."""
        if isinstance(items, Logic):
            return items
        if isinstance(items, Iterator):
            return _Resumed(stream.from_iterator(items))
        return Logic.do(lambda: items)

    @staticmethod
    def do(block: Callable[[], Iterable[B]], /) -> Logic[B]:
        """Do-notation, as a comprehension. The lambda gives each run a generator of its own.

        >>> die = Logic.from_iterable(range(1, 7))
        >>> list(Logic.do(lambda: ((x, y) for x in die for y in die if x + y == 11)))
        [(5, 6), (6, 5)]

        Generators nest on Python's stack, so write deep recursion with ``bind``.
        """
        if not callable(block):
            raise TypeError("Logic.do takes a function: write Logic.do(lambda: (... for ...))")
        return _Block(block)

    def __iter__(self) -> Iterator[A_co]:
        return stream.to_iterator(self._stream())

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

    # MonadLogic: `msplit`, and what follows from it.

    def msplit(self: Logic[A]) -> Logic[Maybe[tuple[A, Logic[A]]]]:
        """``msplit :: Logic a -> Logic (Maybe (a, Logic a))``: the first answer, and the rest."""
        return self._split(
            lambda a, rest: Logic.from_value(Some((a, rest))), Logic.from_value(Nothing)
        )

    def interleave(self: Logic[A], other: Logic[B], /) -> Logic[A | B]:
        """``interleave :: Logic a -> Logic a -> Logic a``: a ``|`` that takes turns.

        >>> from itertools import count
        >>> numbers, letters = Logic.from_iterable(count()), Logic.from_iterable("ab")
        >>> (numbers | letters).observe_many(5), numbers.interleave(letters).observe_many(5)
        ([0, 1, 2, 3, 4], [0, 'a', 1, 'b', 2])
        """
        other = _expect_logic(other)
        return self._split(lambda a, rest: Logic.from_value(a) | other.interleave(rest), other)

    def fair_bind(self: Logic[A], f: Callable[[A], Logic[B]], /) -> Logic[B]:
        """``(>>-) :: Logic a -> (a -> Logic b) -> Logic b``: a ``bind`` that takes turns.

        >>> from itertools import count
        >>> starts = Logic.from_iterable([10, 20])
        >>> starts.fair_bind(lambda n: Logic.from_iterable(count(n))).observe_many(4)
        [10, 20, 11, 21]
        """
        return self._split(
            lambda a, rest: _expect_logic(f(a)).interleave(rest.fair_bind(f)), Logic.empty()
        )

    def ifte(self: Logic[A], then: Callable[[A], Logic[B]], otherwise: Logic[C], /) -> Logic[B | C]:
        """``ifte :: Logic a -> (a -> Logic b) -> Logic b -> Logic b``

        ``self.bind(then)`` if ``self`` has an answer, else ``otherwise``.
        """
        return self._split(
            lambda a, rest: _expect_logic(then(a)) | rest.bind(then), _expect_logic(otherwise)
        )

    def once(self: Logic[A]) -> Logic[A]:
        """``once :: Logic a -> Logic a``: the first answer alone."""
        return self._split(lambda a, _: Logic.from_value(a), Logic.empty())

    def lnot(self: Logic[A]) -> Logic[None]:
        """``lnot :: Logic a -> Logic ()``: one answer if ``self`` has none, else none."""
        return self._split(lambda _a, _rest: Logic.empty(), Logic.from_value(None))

    def _split(
        self: Logic[A], some: Callable[[A, Logic[A]], Logic[B]], none: Logic[C]
    ) -> Logic[B | C]:
        """``msplit self >>= maybe none (uncurry some)``"""

        def fold(cons: Cons[B | C, R], nil: Lazy[R]) -> Lazy[R]:
            def choose(node: Node[A]) -> Lazy[R]:
                branch = none if node is None else some(node[0], _Resumed(node[1]))
                return branch._fold(cons, nil)

            return Then(self._stream(), choose)

        return Logic(fold)

    def _stream(self) -> Stream[A_co]:
        """Fold with the list's own constructors."""
        nil: Stream[A_co] = Now(None)
        return Later(lambda: self._fold(stream.cons, nil))


class _Resumed(Logic[A_co]):
    """The fold of a stream. It keeps the stream, so splitting it again adds no layer."""

    __slots__ = ("_answers",)

    def __init__(self, answers: Stream[A_co]) -> None:
        def fold(cons: Cons[A_co, R], nil: Lazy[R]) -> Lazy[R]:
            return stream.foldr(cons, nil, answers)

        super().__init__(fold)
        self._answers = answers

    def _stream(self) -> Stream[A_co]:
        return self._answers


class _Block(Logic[A_co]):
    """The fold of a function's items. A ``for`` loop reads them with no fold in between."""

    __slots__ = ("_items",)

    def __init__(self, items: Callable[[], Iterable[A_co]]) -> None:
        def fold(cons: Cons[A_co, R], nil: Lazy[R]) -> Lazy[R]:
            return Later(lambda: stream.foldr(cons, nil, stream.from_iterator(iter(items()))))

        self._fold, self._items = fold, items

    def __iter__(self) -> Iterator[A_co]:
        return iter(self._items())


def _expect_logic(kind: Kind[Logic[Any], A, None]) -> Logic[A]:
    if not isinstance(kind, Logic):
        raise TypeError(f"expected a Logic, got {type(kind).__name__}")
    return kind


if TYPE_CHECKING:

    def _instances(m: Logic[A]) -> tuple[Monad[A, None], Alternative[A, None], Foldable[A]]:
        return m, m, m
