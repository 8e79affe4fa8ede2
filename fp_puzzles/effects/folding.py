"""The fold inside a ``Logic``, and the way from Python's iterables to a fold and back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, Protocol, TypeAlias, TypeVar

from fp_puzzles.effects import stream
from fp_puzzles.effects.stream import FromIterator, Stream
from fp_puzzles.effects.trampoline import Lazy

A = TypeVar("A")
R = TypeVar("R")
A_co = TypeVar("A_co", covariant=True)

Cons: TypeAlias = Callable[[A, Lazy[R]], Lazy[R]]
"""``a -> r -> r``: what to do with an answer and the rest."""


class Fold(Protocol[A_co]):
    """``forall r. (a -> r -> r) -> r -> r``, where ``r`` is lazy, as all is in Haskell."""

    def __call__(self, cons: Cons[A_co, R], nil: Lazy[R], /) -> Lazy[R]: ...


@dataclass(slots=True)
class FreshItems(Generic[A_co]):
    """The fold of the items that a function makes anew for each run."""

    make: Callable[[], Iterable[A_co]]

    def __call__(self, cons: Cons[A_co, R], nil: Lazy[R], /) -> Lazy[R]:
        return stream.foldr_iterable(cons, nil, self.make())


def from_iterable(items: Iterable[A]) -> Fold[A]:
    """An iterator gives each item only once, so its items are kept for the next run."""
    if isinstance(items, Iterator):
        return from_stream(FromIterator(items))
    return FreshItems(lambda: items)


def from_stream(answers: Stream[A]) -> Fold[A]:
    def fold(cons: Cons[A, R], nil: Lazy[R]) -> Lazy[R]:
        return stream.foldr(cons, nil, answers)

    return fold


def to_stream(fold: Fold[A]) -> Stream[A]:
    """Fold with the list's own constructors."""
    nil: Stream[A] = stream.NIL
    return lambda: fold(stream.cons, nil)


def to_iterator(fold: Fold[A]) -> Iterator[A]:
    """A fold's answers, one at a time. What came from an iterable needs no folding to go back."""
    if isinstance(fold, FreshItems):
        try:
            return iter(fold.make())
        except StopIteration as error:  # A loop around this search would take it for its own end.
            raise RuntimeError("the function given to Logic.do raised StopIteration") from error
    return stream.to_iterator(to_stream(fold))
