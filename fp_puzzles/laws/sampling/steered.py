"""Draw from anybody's strategy, with its choices made by a ``Chooser`` of ours."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

from hypothesis import settings
from hypothesis import strategies as st

from fp_puzzles.laws.sampling import stock
from fp_puzzles.laws.sampling.choices import Chooser
from fp_puzzles.laws.user_code import attempt

A = TypeVar("A")
C = TypeVar("C", bound=Chooser)

UNAVAILABLE = "since this version of Hypothesis does not take the kit's backend"

_ENDLESS = 10**9


def sample(
    make: Callable[[st.DataObject, C], A | None], choosers: Iterable[C], count: int = _ENDLESS
) -> list[A]:
    """Call ``make`` once with each chooser, until it has given ``count`` things but ``None``."""
    from fp_puzzles.laws.sampling.backend import registered  # It may fail: see `is_available`.

    remaining = iter(choosers)
    with registered() as (name, backends):

        def make_next(data: st.DataObject) -> A | None:
            is_warm_up = not backends  # Hypothesis draws its first example with no backend of ours.
            if is_warm_up:
                data.draw(st.booleans())  # Has it see that there is more to try.
                return None
            backend, chooser = backends.pop(), next(remaining, None)
            if chooser is None:
                raise stock.Stop
            backend.chooser = chooser
            try:
                return make(data, chooser)
            finally:
                backend.chooser = Chooser()

        options = settings(stock.QUIET, backend=name, max_examples=_ENDLESS)
        return stock.collect(make_next, count, options)


@cache
def is_available() -> bool:
    """Does the experimental interface still work?"""

    def simplest_number() -> list[int]:
        return sample(lambda data, _: data.draw(st.integers(5, 9)), [Chooser()])

    return attempt(simplest_number).value_or(None) == [5]
