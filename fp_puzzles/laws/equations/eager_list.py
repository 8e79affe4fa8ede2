"""The list applicative, in which every branch takes a step before any takes the next."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Generic, TypeVar

A = TypeVar("A")
B = TypeVar("B")

MOST_ANSWERS = 4


class EagerList(Generic[A]):
    """Answers double with each step, so it keeps only the first few. That breaks no law.

    >>> EagerList([1, 2, 3]).apply(EagerList([str, float]))
    EagerList(['1', 1.0, '2', 2.0])
    """

    def __init__(self, answers: Iterable[A]) -> None:
        self._answers = list(islice(answers, MOST_ANSWERS))

    def __repr__(self) -> str:
        return f"EagerList({self._answers!r})"

    @classmethod
    def from_iterable(cls, answers: Iterable[B]) -> EagerList[B]:
        return EagerList(answers)

    @classmethod
    def from_value(cls, value: B) -> EagerList[B]:
        return EagerList([value])

    def map(self, f: Callable[[A], B]) -> EagerList[B]:
        return EagerList(f(a) for a in self._answers)

    def apply(self, fs: EagerList[Callable[[A], B]]) -> EagerList[B]:
        return EagerList(f(a) for a in self._answers for f in fs._answers)

    def observe_many(self, count: int) -> list[A]:
        return self._answers[:count]
