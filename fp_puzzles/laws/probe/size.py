"""How many elements a subject's containers can have."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, cycle

from hypothesis import strategies as st

from fp_puzzles.laws.probe.profile import Profile
from fp_puzzles.laws.sampling import steered
from fp_puzzles.laws.sampling.growth import Growth, attempts
from fp_puzzles.laws.user_code import attempt

_MOST_DRAWN = 100  # Hypothesis allows an example only so many choices.


@lru_cache(maxsize=512)
def capacity(profile: Profile, size: int) -> int:
    """How many elements, up to about ``size``, the containers can be grown to."""
    counts = [0]

    def reaches_size(data: st.DataObject, growth: Growth) -> bool | None:
        elements = many_elements(profile, data, size)
        profile.observe(growth.grow(data, profile.subject.containers, elements, size))
        counts.append(growth.count)
        return growth.count >= size or None

    # If a container cannot be made or observed, the largest before it is the answer.
    attempt(lambda: steered.sample(reaches_size, attempts("capacity", 16), count=1))
    return max(counts)


def many_elements(profile: Profile, data: st.DataObject, size: int) -> Iterator[object] | None:
    """Elements for a large container. They differ, so that a slip in their order shows."""
    if not profile.takes_elements:
        return None
    if profile.subject.elements is None:
        return count()
    return cycle([data.draw(profile.elements) for _ in range(min(2 * size, _MOST_DRAWN))])
