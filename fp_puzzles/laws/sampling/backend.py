"""A backend for Hypothesis that puts each choice to a ``Chooser``.

Hypothesis calls this interface experimental, so no other file imports it.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar, cast

# Hypothesis documents these two, at this address, as the way to add a backend.
from hypothesis.internal.conjecture.providers import AVAILABLE_PROVIDERS, PrimitiveProvider

from fp_puzzles.laws.sampling.choices import Boolean, Bytes, Choice, Chooser, Float, Integer, Text

if TYPE_CHECKING:
    from hypothesis.internal.conjecture.data import ConjectureData
    from hypothesis.internal.intervalsets import IntervalSet

A = TypeVar("A")

_NO_LIMIT = 10**10


class Backend(PrimitiveProvider):
    """Hypothesis makes one for each example."""

    lifetime = "test_case"

    def __init__(self, data: ConjectureData | None, /, chooser: Chooser | None = None) -> None:
        super().__init__(data)
        self.chooser = chooser or Chooser()

    def _answer(self, choice: Choice, _: type[A]) -> A:
        answer = self.chooser.choose(choice)
        # Sound: each kind of choice allows only answers of its own type.
        return cast("A", answer if choice.allows(answer) else choice.simplest)

    def draw_boolean(self, p: float = 0.5) -> bool:
        return self._answer(Boolean(p), bool)

    def draw_integer(
        self,
        min_value: int | None = None,
        max_value: int | None = None,
        *,
        shrink_towards: int = 0,
        **_: object,
    ) -> int:
        low = -math.inf if min_value is None else min_value
        high = math.inf if max_value is None else max_value
        return self._answer(Integer(low, high, shrink_towards), int)

    def draw_float(
        self,
        *,
        min_value: float = -math.inf,
        max_value: float = math.inf,
        smallest_nonzero_magnitude: float = 0.0,
        **_: object,
    ) -> float:
        return self._answer(Float(min_value, max_value, smallest_nonzero_magnitude), float)

    def draw_string(
        self, intervals: IntervalSet, *, min_size: int = 0, max_size: int = _NO_LIMIT
    ) -> str:
        first = [intervals[n] for n in range(min(len(intervals), 32))]
        return self._answer(Text(intervals.__contains__, first, min_size, max_size), str)

    def draw_bytes(self, min_size: int = 0, max_size: int = _NO_LIMIT) -> bytes:
        return self._answer(Bytes(min_size, max_size), bytes)

    def span_start(self, label: int, /) -> None:
        self.chooser.enter()

    def span_end(self, discard: bool, /) -> None:
        self.chooser.leave(discard)


@contextmanager
def registered() -> Iterator[tuple[str, list[Backend]]]:
    """A name for ``settings(backend=...)``, and a list that each new ``Backend`` joins."""
    made: list[Backend] = []

    class Announcing(Backend):
        def __init__(self, data: ConjectureData | None, /) -> None:
            super().__init__(data)
            made.append(self)

    name = f"fp-puzzles-{id(made)}"
    AVAILABLE_PROVIDERS[name] = Announcing
    try:
        yield name, made
    finally:
        del AVAILABLE_PROVIDERS[name]
