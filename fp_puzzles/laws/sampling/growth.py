"""Make a container large. By itself, ``st.lists(items)`` seldom gives 30, and never 1,000."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from hypothesis import strategies as st

from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.sampling.choices import Boolean, Bytes, Choice, Chooser, Integer, Text

Containers: TypeAlias = Callable[[Strategy], Strategy]

SMALL = 2
"""The size of a container that is not meant to be large."""

_NARROW, _WIDE = 4, 10_000  # Spreads. At the wide one, the keys of a large dictionary seldom meet.


class Growth(Chooser):
    """Says yes for as long as that brings more elements. ``count`` is how many have come."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)
        # A tree grows by some of its constructors, but which? Each attempt leans its own way.
        self._last_option_grows = self._random.choice([False, True, True])
        self._bias = self._random.choice([0.5, 0.6, 0.7, 0.8])
        self.count = 0
        self._wanted: int | None = None
        self._has_own_elements = False
        self._last_yes_added_element = False

    def grow(
        self,
        data: st.DataObject,
        containers: Containers,
        elements: Iterator[object] | None,
        size: int,
    ) -> object:
        """A container with as near to ``size`` of the ``elements`` as its strategy comes.

        With no ``elements``, the strategy has its own. Then its items and letters are counted.
        """

        def next_element() -> object:
            self.count += 1
            self._last_yes_added_element = True
            return None if elements is None else next(elements)

        self.count, self._wanted, self._last_yes_added_element = 0, size, True
        self._has_own_elements = elements is None
        try:
            return data.draw(containers(st.builds(next_element)))
        finally:
            self._wanted = None

    def choose(self, choice: Choice) -> object:
        if self._wanted is None:
            return choice.pick(self._random, _NARROW)
        lacking = self._wanted - self.count
        spread = _WIDE if self._wanted > SMALL else _NARROW
        match choice:
            case Boolean():
                return self._wants_more(choice, lacking)
            case Integer(options=range() as options) if self._wanted > SMALL:
                return self._option(options, lacking)
            case Text() | Bytes() if self._has_own_elements:
                length = max(choice.shortest, min(choice.longest, lacking))
                self.count += length
                return choice.pick(self._random, spread, length)
            case Text() | Bytes() if self._wanted > SMALL:  # It may be a key.
                return choice.pick(self._random, spread, min(choice.shortest + 3, choice.longest))
            case _:
                return choice.pick(self._random, spread)

    def _wants_more(self, choice: Boolean, lacking: int) -> bool:
        if lacking <= 0:
            return False
        # The one guess, where there is no element to count: a list says yes more often than no.
        if self._has_own_elements and choice.chance > 0.5:
            self.count += 1
            return True
        if self._last_yes_added_element:
            self._last_yes_added_element = False
            return True
        return self._random.random() < min(choice.chance, self._bias)

    def _option(self, options: range, lacking: int) -> int:
        """Lean one way while the container should grow, and the other way once it is full."""
        growing, stopping = options[0], options[-1]
        if self._last_option_grows:
            growing, stopping = stopping, growing
        if lacking <= 0 and self._random.random() < 0.9:
            return stopping
        if lacking > 0 and self._random.random() < self._bias:
            return growing
        return self._random.choice(options)


def attempts(seed: str, count: int) -> Iterator[Growth]:
    return (Growth(f"{seed} {n}") for n in range(count))
