"""Lift two limits that Hypothesis puts on depth, and that no user asked for.

``st.recursive`` applies its ``extend`` about seven times at most, and no strategy may nest more
than 100 draws. Neither limit has a setting, so this file alone uses private names of Hypothesis.
If they go, ``nesting.is_available`` says so.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import cache

from hypothesis import strategies as st
from hypothesis.strategies._internal.lazy import unwrap_strategies
from hypothesis.strategies._internal.recursive import LimitReached, RecursiveStrategy

from fp_puzzles.laws.draw import Strategy

_unwrap: Callable[[Strategy], Strategy] = unwrap_strategies  # Hypothesis gives it no types.


def draw_without_limits(data: st.DataObject, strategy: Strategy) -> object:
    """``data.draw(strategy)``. The user's own limits, such as ``max_leaves``, still hold."""
    example = data.conjecture_data
    usual_draw = example.draw
    endless = cache(_endless)

    def draw(part: Strategy, *_: object, **__: object) -> object:
        unwrapped = _unwrap(part)
        if isinstance(unwrapped, RecursiveStrategy):
            part = endless(unwrapped)
        depth, example.depth = example.depth, 0
        try:
            return usual_draw(part)
        except LimitReached:  # Hypothesis would start again, and give a small value for a deep one.
            raise ValueError("the value has more than max_leaves") from None
        finally:
            example.depth = depth

    vars(example)["draw"] = draw  # Each strategy draws its parts by this method.
    try:
        return draw(strategy)
    finally:
        del vars(example)["draw"]


def _endless(recursive: RecursiveStrategy) -> Strategy:
    """The same strategy, but its ``extend`` may be applied any number of times."""
    trees: Strategy = st.deferred(lambda: recursive.limited_base | recursive.extend(trees))
    twin = copy(recursive)
    vars(twin)["strategy"] = trees
    return twin
