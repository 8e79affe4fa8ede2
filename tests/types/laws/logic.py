"""``Logic``, with a type for each "rest" of a fold.

The real fold has one type, ``r``, for the end, for the rest and for the result. So a ``bind`` that
goes on to the end, and drops the rest of the search, is well typed. Here it is not.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")
W = TypeVar("W")

Later: TypeAlias = Callable[[], T]
"""A ``lambda:`` before a call that Haskell would put off."""


class Logic(Generic[T, U, V]):
    """A fold that takes a ``cons`` of type ``T`` and a ``nil`` of type ``U``, and gives a ``V``."""

    def __init__(self, fold: Callable[[T, U], V]) -> None: ...
    def _run(self, cons: T, nil: U, /) -> V: ...


class A: ...


class B: ...


class Cons:
    """A ``cons`` that the body may only pass on."""


class Nil:
    """The end of the whole search."""


class Rest:
    """The answers after this one."""


class Done:
    """This answer, followed by the rest."""


class Result:
    """The fold of all of ``self``."""


# Functor


def map(
    self: Logic[Callable[[A, Rest], Later[Done]], Nil, Result], f: Callable[[A], B]
) -> Logic[Callable[[B, Rest], Done], Nil, Later[Result]]:
    def fold(cons: Callable[[B, Rest], Done], nil: Nil) -> Later[Result]: ...


# Applicative


def from_value(value: A) -> Logic[Callable[[A, Nil], Done], Nil, Done]:
    def fold(cons: Callable[[A, Nil], Done], nil: Nil) -> Done: ...


# `apply` is made from `bind` and `map`, so its signature needs only to say which search is outer.


class Values: ...


class Functions: ...


class ForEach(Generic[T, U]):
    """For each answer of the search ``T``, the whole of the search ``U``."""


class Search(Generic[T, U]):
    """A search that branches as ``T`` says, and has answers of type ``U``."""

    def map(self, f: Callable[[U], W]) -> Search[T, W]: ...
    def bind(self, f: Callable[[U], Search[V, W]]) -> Search[ForEach[T, V], W]: ...


def dekind(search: Search[T, U]) -> Search[T, U]: ...


def apply(
    self: Search[Values, A], fs: Search[Functions, Callable[[A], B]]
) -> Search[ForEach[Values, Functions], B]: ...


# Monad


def bind(
    self: Logic[Callable[[A, Rest], Later[Done]], Nil, Result],
    f: Callable[[A], Logic[Cons, Rest, Done]],
) -> Logic[Cons, Nil, Later[Result]]:
    def fold(cons: Cons, nil: Nil) -> Later[Result]: ...


# Alternative


def empty() -> Logic[Cons, Nil, Nil]:
    def fold(cons: Cons, nil: Nil) -> Nil: ...


def plus(
    self: Logic[Cons, Later[Rest], Result], other: Logic[Cons, Nil, Rest]
) -> Logic[Cons, Nil, Later[Result]]:
    def fold(cons: Cons, nil: Nil) -> Later[Result]: ...
