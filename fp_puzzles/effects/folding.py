"""The fold inside a ``Logic``, and the way from Python's iterables to a fold and back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from types import GeneratorType
from typing import Generic, Protocol, TypeAlias, TypeVar
from weakref import ref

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
    _last_sources: tuple[object, ...] = ()

    def __call__(self, cons: Cons[A_co, R], nil: Lazy[R], /) -> Lazy[R]:
        return stream.foldr_iterable(cons, nil, self.items())

    def items(self) -> Iterable[A_co]:
        """For one run. An iterator that the last run read would seem to have fewer items."""
        items = self.make()
        if type(items) in (list, tuple, range, str):
            return items
        iterator = iter(items)
        sources = tuple(map(_identity, _sources(iterator)))
        if any(source is last for source in sources for last in self._last_sources):
            raise RuntimeError(_USED_UP)
        self._last_sources = sources
        return iterator


_USED_UP = (
    "this search runs again, but reads the same iterator as before, which has been used up. "
    "Give it a list, or Logic.from_iterable(iter(items)), which keeps the items"
)


def _sources(iterator: Iterator[object]) -> list[Iterator[object]]:
    """An iterator; and for a generator expression, that of its first ``for``."""
    frame = iterator.gi_frame if isinstance(iterator, GeneratorType) else None
    if frame is not None and frame.f_code.co_name == "<genexpr>":
        return [iterator, frame.f_locals.get(".0", iterator)]
    return [iterator]


def _identity(iterator: Iterator[object]) -> Iterator[object] | ref[Iterator[object]]:
    """A generator must be freed when its run ends. While it lives, ``ref`` gives one object."""
    return ref(iterator) if isinstance(iterator, GeneratorType) else iterator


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
            return iter(fold.items())
        except StopIteration as error:  # A loop around this search would take it for its own end.
            raise RuntimeError("the function given to Logic.do raised StopIteration") from error
    return stream.to_iterator(to_stream(fold))
