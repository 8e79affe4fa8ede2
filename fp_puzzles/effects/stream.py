"""Haskell's lazy list: what a ``Logic`` is folded into, to be read one answer at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias, TypeVar

from fp_puzzles.effects.trampoline import Later, Lazy, Now, Then, force

A = TypeVar("A")
R = TypeVar("R")

Node: TypeAlias = "tuple[A, Stream[A]] | None"
Stream: TypeAlias = "Lazy[Node[A]]"


def cons(head: A, tail: Stream[A]) -> Stream[A]:
    """``(:)``"""
    return Now((head, tail))


def foldr(f: Callable[[A, Lazy[R]], Lazy[R]], nil: Lazy[R], stream: Stream[A]) -> Lazy[R]:
    """``foldr``, which reads the tail only if ``f`` asks for it."""

    def step(node: Node[A]) -> Lazy[R]:
        return nil if node is None else f(node[0], Then(node[1], step))

    return Then(stream, step)


def from_iterator(items: Iterator[A]) -> Stream[A]:
    """An iterator gives each item once, so each node remembers what it got, or what went wrong."""
    got: Stream[A] | BaseException | None = None

    def pull() -> Stream[A]:
        nonlocal got
        if got is None:
            try:
                got = cons(next(items), from_iterator(items))
            except StopIteration:
                got = Now(None)
            except BaseException as error:
                got = error
        if isinstance(got, BaseException):
            raise got
        return got

    return Later(pull)


def to_iterator(stream: Stream[A]) -> Iterator[A]:
    """Read a stream, keeping no hold on the nodes already read."""
    while (node := force(stream)) is not None:
        head, stream = node
        yield head
