"""A backend for Hypothesis, which makes the random choices for anybody's strategy.

Left alone, ``st.lists(items)`` seldom gives 30 items, and never 1,000. These dice can answer "one
more?" with yes for as long as that brings more elements. Otherwise they keep to small values,
which are quick to draw and often equal.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from random import Random
from typing import TYPE_CHECKING, TypeVar

from hypothesis import strategies as st

# Hypothesis documents these two, at this address, as the way to add a backend.
from hypothesis.internal.conjecture.providers import AVAILABLE_PROVIDERS, PrimitiveProvider

if TYPE_CHECKING:
    from hypothesis.internal.conjecture.data import ConjectureData
    from hypothesis.internal.intervalsets import IntervalSet

A = TypeVar("A")

BACKEND = "fp-puzzles"
WIDE = 10_000
"""A ``spread`` at which the keys of a large dictionary seldom meet."""

on_new_dice: ContextVar[Callable[[Dice], None]] = ContextVar("on_new_dice")
"""Hypothesis makes the dice for each attempt. This is how its caller gets to seed them."""

_supply: ContextVar[Callable[[], object]] = ContextVar("supply")
SUPPLIED = st.builds(lambda: _supply.get()())
"""The elements that ``Dice.grow`` is given."""


class Dice(PrimitiveProvider):
    """The choices for one attempt. ``spread`` is about how many numbers or texts can come up."""

    lifetime = "test_case"
    draw: st.DrawFn

    def __init__(self, data: ConjectureData | None, /) -> None:
        super().__init__(data)
        self.name, self.random, self.spread = "", Random(0), 4
        self.choices: list[object] = []
        self.count = 0  # Of the elements in the container that is being grown.
        self._wanted: int | None = None
        self._fruitful, self._supplied, self._eagerness = False, True, 0.5
        on_new_dice.get()(self)

    def seed(self, name: str) -> None:
        self.name, self.random = name, Random(name)
        self._eagerness = self.random.choice([0.5, 0.6, 0.7, 0.8])

    def grow(self, shapes: st.SearchStrategy[A], elements: Iterator[object] | None, size: int) -> A:
        """A container of ``SUPPLIED``, with as near to ``size`` elements as its strategy comes.

        With no ``elements``, the strategy has its own: what counts is items of lists, and letters.
        """

        def element() -> object:
            self.count, self._fruitful = self.count + 1, True
            return None if elements is None else next(elements)

        _supply.set(element)  # Left in place, since `st.functions` draws when it is called.
        self.count, self._wanted, self._fruitful = 0, size, True
        self._supplied = elements is not None
        try:
            return self.draw(shapes)
        finally:
            self._wanted = None

    def draw_boolean(self, p: float = 0.5) -> bool:
        if self._wanted is not None and 0 < p < 1:
            if not self._supplied and p > 0.5 and self.count < self._wanted:
                self.count += 1
                return True
            fruitful, self._fruitful = self._fruitful, False
            if self.count >= self._wanted or fruitful:
                return self.count < self._wanted
        return self._chose(self.random.random() < (p if p == 1 else min(p, self._eagerness)))

    def draw_integer(
        self, min_value: int | None = None, max_value: int | None = None, **_: object
    ) -> int:
        low = -math.inf if min_value is None else min_value
        high = math.inf if max_value is None else max_value
        if self._wanted and self._wanted > 4 and low == 0 and high < 10:
            # Likely a choice of constructors, of which the later ones are the recursive ones.
            if self.count >= self._wanted and self.random.random() < 0.9:
                return 0
            if self.random.random() < self._eagerness:
                return int(high)
        if high - low > 32:  # Less is likely a choice from a list, of which none is to be left out.
            middle = min(max(0, low), high)
            low, high = max(low, middle - self.spread // 2), min(high, middle + self.spread)
        return self._chose(self.random.randint(int(low), int(high)))

    def draw_float(
        self,
        *,
        min_value: float = -math.inf,
        max_value: float = math.inf,
        **_: object,
    ) -> float:
        scale = self.random.choice([1, 1, 0.5, 0.1]) * self.random.choice([1.0, 1.0, -1.0])
        value = scale * self.random.randint(0, self.spread)
        if not min_value < value < max_value:
            low = min_value if math.isfinite(min_value) else min(max_value, 0) - 1
            high = max_value if math.isfinite(max_value) else max(low, 0) + 1
            part = self.random.choice([0, 0.25, 0.5, 1, self.random.random()])
            value = min(max(low * (1 - part) + high * part, min_value), max_value)
        return self._chose(float(value))

    def draw_string(
        self, intervals: IntervalSet, *, min_size: int = 0, max_size: int = WIDE
    ) -> str:
        letters = "aAb " if self.spread < WIDE else "abcdefghijklmnopqrstuvwxyz0123456789"
        alphabet = [letter for letter in letters if ord(letter) in intervals]
        if len(alphabet) < 2:
            alphabet = [chr(intervals[n]) for n in range(min(len(intervals), len(letters)))]
        size = self._size(min_size, max_size) if alphabet else 0
        return self._chose("".join(self.random.choices(alphabet, k=size)))

    def draw_bytes(self, min_size: int = 0, max_size: int = WIDE) -> bytes:
        values = range(min(self.spread, 256))
        return self._chose(bytes(self.random.choices(values, k=self._size(min_size, max_size))))

    def _size(self, least: int, most: int) -> int:
        if self._wanted and not self._supplied:
            size = max(least, min(most, self._wanted - self.count))
            self.count += size
            return size
        return min(most, least + (self.random.randint(0, 2) if self.spread < WIDE else 3))

    def _chose(self, choice: A) -> A:
        self.choices.append(choice)
        return choice


AVAILABLE_PROVIDERS[BACKEND] = Dice
