"""The values that the kit puts into containers."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from hypothesis import strategies as st

# Few, so that a container repeats itself.
NUMBERS = st.sampled_from([0, 1, 2, 3, -1])


@dataclass(frozen=True)
class Oddity:
    """A kind of element that code mistakes for something else.

    ``make`` is given containers of the subject's own type. Other values are fresh each time,
    since a method may change them.
    """

    name: str
    make: Callable[[list[object]], list[object]]
    share: float = 0.04  # Of the examples.


def thunk() -> int:
    return 0


TWINS = Oddity("values that are equal but distinct", lambda _: [1, 1.0, True, False], share=0.25)
NAN = Oddity("NaN", lambda _: [math.nan], share=0.02)
ODDITIES = (
    Oddity("None", lambda _: [None], share=0.1),
    Oddity("falsy values", lambda _: [False, "", ()]),
    Oddity("sequences", lambda _: [" Ab", b"ab", (0, 1)]),
    Oddity("unhashable values", lambda _: [[0], [], {"a": 0}]),
    Oddity("callables and exceptions", lambda _: [thunk, ValueError("odd")]),
    Oddity("containers of its own type", list),
    NAN,
    TWINS,
)
