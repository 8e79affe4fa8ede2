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
from fp_puzzles.effects.stream import FromIterator, Node, Stream
from fp_puzzles.effects.trampoline import Lazy, Then
from fp_puzzles.typeclasses import Foldable, Kind, MonadLogic
from fp_puzzles.typeclasses.misuse import expected
from fp_puzzles.typeclasses.sequencing import StackSafe

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
R = TypeVar("R")
A_co = TypeVar("A_co", covariant=True)

Cons: TypeAlias = Callable[[A, Lazy[R]], Lazy[R]]
"""``a -> r -> r``: what to do with an answer and the rest."""

Split: TypeAlias = "Maybe[tuple[A, Logic[A]]]"


class Fold(Protocol[A_co]):
    """``forall r. (a -> r -> r) -> r -> r``, where ``r`` is lazy, as all is in Haskell."""

    def __call__(self, cons: Cons[A_co, R], nil: Lazy[R], /) -> Lazy[R]: ...


# The ignore is sound: ContainerN calls its value invariant, but only ever gives values out.
class Logic(  # type: ignore[type-var]
    SupportsKindN["Logic[Any]", A_co, None, Never], ContainerN[A_co, None, Never], StackSafe
):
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

    def _run(self: Logic[A], cons: Cons[A, R], nil: Lazy[R]) -> Lazy[R]:
        """``runLogic``. Each ``lambda:`` puts off a call until it is needed, as Haskell would."""
        return lambda: self._fold(lambda a, rest: lambda: cons(a, rest), nil)

    # Functor, Applicative, Monad and Alternative.

    def map(self: Logic[A], f: Callable[[A], B], /) -> Logic[B]:
        """``fmap :: (a -> b) -> Logic a -> Logic b``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            return self._run(lambda a, rest: cons(f(a), rest), nil)

        return Logic(fold)

    @classmethod
    def from_value(cls, value: B, /) -> Logic[B]:
        """``pure :: a -> Logic a``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            return cons(value, nil)

        return Logic(fold)

    def apply(self: Logic[A], fs: Kind[Logic[Any], Callable[[A], B], None], /) -> Logic[B]:
        """``(<**>) :: Logic a -> Logic (a -> b) -> Logic b``"""
        return self.bind(lambda a: _logic(fs).map(lambda f: f(a)))

    def bind(self: Logic[A], f: Callable[[A], Kind[Logic[Any], B, None]], /) -> Logic[B]:
        """``(>>=) :: Logic a -> (a -> Logic b) -> Logic b``"""

        def fold(cons: Cons[B, R], nil: Lazy[R]) -> Lazy[R]:
            return self._run(lambda a, rest: _logic(f(a))._fold(cons, rest), nil)

        return Logic(fold)

    @staticmethod
    def empty() -> Logic[Never]:
        """``empty :: Logic a``"""
        return _EMPTY

    def plus(self, other: Kind[Logic[Any], B, None], /) -> Logic[A_co | B]:
        """``(<|>) :: Logic a -> Logic a -> Logic a``, also written ``self | other``."""
        second = _logic(other)

        def fold(cons: Cons[A_co | B, R], nil: Lazy[R]) -> Lazy[R]:
            return lambda: self._fold(cons, lambda: second._fold(cons, nil))

        return Logic(fold)

    def __or__(self, other: Logic[B], /) -> Logic[A_co | B]:
        return self.plus(other)

    def filter(self: Logic[A], keep: Callable[[A], object], /) -> Logic[A]:
        """``mfilter :: (a -> Bool) -> Logic a -> Logic a``

        >>> list(Logic.from_iterable(range(5)).filter(lambda n: n % 2 == 0))
        [0, 2, 4]
        """
        return self.bind(lambda a: Logic.from_value(a) if keep(a) else Logic.empty())

    # MonadLogic: `msplit`, and what follows from it.

    def msplit(self: Logic[A]) -> Logic[Split[A]]:
        """``msplit :: Logic a -> Logic (Maybe (a, Logic a))``: the first answer, and the rest."""

        def fold(cons: Cons[Split[A], R], nil: Lazy[R]) -> Lazy[R]:
            return Then(self._to_stream(), lambda node: cons(_split(node), nil))

        return Logic(fold)

    def interleave(self: Logic[A], other: Logic[B], /) -> Logic[A | B]:
        """``interleave :: Logic a -> Logic a -> Logic a``: a ``|`` that takes turns.

        >>> from itertools import count
        >>> numbers, letters = Logic.from_iterable(count()), Logic.from_iterable("ab")
        >>> (numbers | letters).observe_many(5), numbers.interleave(letters).observe_many(5)
        ([0, 1, 2, 3, 4], [0, 'a', 1, 'b', 2])
        """
        other = _logic(other)
        return self.msplit().bind(
            _maybe(other, lambda a, rest: Logic.from_value(a) | other.interleave(rest))
        )

    def fair_bind(self: Logic[A], f: Callable[[A], Logic[B]], /) -> Logic[B]:
        """``(>>-) :: Logic a -> (a -> Logic b) -> Logic b``: a ``bind`` that takes turns.

        >>> from itertools import count
        >>> starts = Logic.from_iterable([10, 20])
        >>> starts.fair_bind(lambda n: Logic.from_iterable(count(n))).observe_many(4)
        [10, 20, 11, 21]
        """
        return self.msplit().bind(
            _maybe(Logic.empty(), lambda a, rest: _logic(f(a)).interleave(rest.fair_bind(f)))
        )

    def ifte(
        self: Logic[A],
        then: Callable[[A], Kind[Logic[Any], B, None]],
        otherwise: Kind[Logic[Any], C, None],
        /,
    ) -> Logic[B | C]:
        """``ifte :: Logic a -> (a -> Logic b) -> Logic b -> Logic b``

        ``self.bind(then)`` if ``self`` has an answer, else ``otherwise``.
        """
        return self.msplit().bind(
            _maybe(_logic(otherwise), lambda a, rest: _logic(then(a)) | rest.bind(then))
        )

    def once(self: Logic[A]) -> Logic[A]:
        """``once :: Logic a -> Logic a``: the first answer alone."""
        return self.msplit().bind(_maybe(Logic.empty(), lambda a, _: Logic.from_value(a)))

    def lnot(self: Logic[A]) -> Logic[None]:
        """``lnot :: Logic a -> Logic ()``: one answer if ``self`` has none, else none."""
        return self.msplit().bind(_maybe(Logic.from_value(None), lambda _a, _rest: Logic.empty()))

    # From Python's iterables, and back.

    @staticmethod
    def from_iterable(items: Iterable[B], /) -> Logic[B]:
        """One answer for each item. An iterator's items are kept, so that the search can rerun."""
        if isinstance(items, Logic):
            return items
        if isinstance(items, Iterator):
            return _from_stream(FromIterator(items))
        return _Items(lambda: items)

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
        return _Items(block)

    def __iter__(self) -> Iterator[A_co]:
        return stream.to_iterator(self._to_stream())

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

    def _to_stream(self) -> Stream[A_co]:
        """Fold with the list's own constructors."""
        nil: Stream[A_co] = stream.NIL
        return lambda: self._fold(stream.cons, nil)


_EMPTY: Logic[Never] = Logic(lambda _, nil: nil)


def _split(node: Node[A]) -> Split[A]:
    return Nothing if node is None else Some((node[0], _from_stream(node[1])))


def _from_stream(answers: Stream[A]) -> Logic[A]:
    def fold(cons: Cons[A, R], nil: Lazy[R]) -> Lazy[R]:
        return stream.foldr(cons, nil, answers)

    return Logic(fold)


class _Items(Logic[A_co]):
    """The fold of a function's items. It is lazy by itself, and a ``for`` loop needs no fold."""

    __slots__ = ("_items",)

    def __init__(self, items: Callable[[], Iterable[A_co]]) -> None:
        def fold(cons: Cons[A_co, R], nil: Lazy[R]) -> Lazy[R]:
            return lambda: stream.foldr_iterable(cons, nil, items())

        self._fold, self._items = fold, items

    def _run(self, cons: Cons[A_co, R], nil: Lazy[R]) -> Lazy[R]:
        return self._fold(cons, nil)

    def __iter__(self) -> Iterator[A_co]:
        return iter(self._items())


def _maybe(
    none: Logic[C], some: Callable[[A, Logic[A]], Logic[B]]
) -> Callable[[Split[A]], Logic[B | C]]:
    """``maybe none (uncurry some)``: what to do with the answer of ``msplit``."""
    return lambda split: none if split is Nothing else some(*split.unwrap())


def _logic(kind: Kind[Logic[Any], A, None]) -> Logic[A]:
    """Check that a caller's ``f a`` is a ``Logic``."""
    if isinstance(kind, Logic):
        return kind
    raise expected("Logic", kind)


if TYPE_CHECKING:

    def _instances(m: Logic[A]) -> tuple[MonadLogic[A, None], Foldable[A]]:
        return m, m
