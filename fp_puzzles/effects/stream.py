"""Haskell's lazy list: what a ``Logic`` is folded into, to be read one answer at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from threading import RLock
from typing import Generic, TypeAlias, TypeVar, cast

from fp_puzzles.effects.trampoline import Lazy, Now, Then, force

A = TypeVar("A")
R = TypeVar("R")

Node: TypeAlias = tuple[A, "Stream[A]"] | None
Stream: TypeAlias = Now[Node[A]] | Then[Node[A]] | Callable[[], "Stream[A]"]
"""``Lazy[Node[A]]``, spelled out because mypy takes no recursive alias inside another."""

NIL = Now(None)
"""``[]``"""

_BATCH = 16
"""Enough items to spread the cost of a call, and few enough to waste little on an early stop."""


def cons(head: A, tail: Stream[A]) -> Stream[A]:
    """``(:)``"""
    return Now((head, tail))


def foldr(f: Callable[[A, Lazy[R]], Lazy[R]], nil: Lazy[R], stream: Stream[A]) -> Lazy[R]:
    """``foldr``, which reads the tail only if ``f`` asks for it.

    ``foldr (:) []`` changes nothing, so it is left out. Otherwise every ``msplit`` would wrap the
    rest of a search in one more copy, and ``interleave`` would take quadratic time.
    """
    if f is cons and nil is NIL:
        return cast("Lazy[R]", stream)  # Sound: with these two arguments, R is Node[A].
    return Then(stream, partial(_foldr_node, f, nil))


def _foldr_node(f: Callable[[A, Lazy[R]], Lazy[R]], nil: Lazy[R], node: Node[A]) -> Lazy[R]:
    if node is None:
        return nil
    head, tail = node
    return f(head, foldr(f, nil, tail))


def foldr_iterable(f: Callable[[A, Lazy[R]], Lazy[R]], nil: Lazy[R], items: Iterable[A]) -> Lazy[R]:
    """The same for a Python iterable."""
    if type(items) in (list, tuple, range, str):
        return _foldr_batch(f, nil, cast("Sequence[A]", items), 0)  # Sound: it is one of those.
    return foldr(f, nil, FromIterator(iter(items)))


def _foldr_batch(
    f: Callable[[A, Lazy[R]], Lazy[R]], nil: Lazy[R], items: Sequence[A], start: int
) -> Lazy[R]:
    """A plain sequence is folded a batch at a time, which is faster.

    No work is done early, since every ``f`` in ``Logic`` only makes a note of its arguments.
    """
    batch = items[start : start + _BATCH]
    if not batch:
        return nil
    rest = nil
    if len(batch) == _BATCH or type(items) is list:  # There may be more: a list can still grow.
        rest = partial(_foldr_batch, f, nil, items, start + len(batch))
    for item in reversed(batch):
        rest = f(item, rest)
    return rest


def to_iterator(stream: Stream[A]) -> Iterator[A]:
    """Read a stream, keeping no hold on the nodes already read."""
    while (node := force(stream)) is not None:
        head, stream = node
        yield head


class FromIterator(Generic[A]):
    """An iterator as a stream, which any number of runs and threads may read.

    An iterator gives each item once, so each node remembers what it got, or what went wrong.
    """

    __slots__ = ("_error", "_head", "_lock", "_node", "items")

    def __init__(self, items: Iterator[A]) -> None:
        self.items = items
        self._lock = RLock()
        self._head: list[A] = []
        self._node: Stream[A] | None = None
        self._error: Exception | None = None

    def __call__(self) -> Stream[A]:
        with self._lock:
            if self._node is None:
                if not self._head:
                    self._pull()
                self._node = cons(self._head[0], FromIterator(self.items)) if self._head else NIL
            return self._node

    def _pull(self) -> None:
        if self._error is not None:
            raise self._error
        one_item = islice(self.items, 1)
        try:
            self._head.extend(one_item)  # Taken and kept in one step, which Ctrl-C cannot split.
        except BaseException as error:
            if not self._head:
                self._error = error if isinstance(error, Exception) else RuntimeError(_INTERRUPTED)
            raise


_INTERRUPTED = (
    "this search's iterator was interrupted as it made an item, so answers may be lost; "
    "Logic.do(lambda: ...) makes a fresh iterator for each run"
)
