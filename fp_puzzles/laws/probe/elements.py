"""Which elements a subject can hold. A set cannot hold a list, and is not blamed for that."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from hypothesis import strategies as st

from fp_puzzles.laws.definition.observer import Seen, equal
from fp_puzzles.laws.probe.profile import Profile, fill
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.sampling.stock import sample
from fp_puzzles.laws.user_code import attempt

_MARK = 7919  # A number that can be told from the rest of a container's text.
_BARE_MARK = re.compile(rf"(?<![\w.'\"]){_MARK}(?![\w.'\"])")  # Not 7919.0, nor '7919'.


@dataclass(frozen=True)
class _Filled:
    view: Seen
    was_given_the_mark: bool

    @property
    def lost_the_mark(self) -> bool:
        return self.was_given_the_mark and not _BARE_MARK.search(show(self.view))


def holds(profile: Profile, element: object) -> bool:
    """Can it be put beside a number, observed and compared, and leave the number as it was?"""
    first, second = _filled(profile, element), _filled(profile, element)
    if not first or not equal(first, second):
        return False
    if any(each.lost_the_mark for each in first):
        # An array does that to a number beside a string. But some types never show every element.
        return any(each.lost_the_mark for each in _filled(profile, 0))
    return True


def tells_apart(profile: Profile, elements: list[object]) -> bool:
    """Do containers of these elements look different? An array of floats makes 1 and True alike."""
    texts = {show([each.view for each in _filled(profile, a, alone=True)]) for a in elements}
    return len(texts) == len(elements)


def _filled(profile: Profile, element: object, alone: bool = False) -> list[_Filled]:
    """The same few containers each time, with this element in them; or none, if that fails."""

    def by_turns() -> Iterator[object]:
        """Other numbers come between, since a container may need distinct elements."""
        for number in count(_MARK):
            yield element
            yield element if alone and number == _MARK else number

    def make(data: st.DataObject) -> _Filled | None:
        container, taken = fill(data, profile.subject, by_turns())
        view = profile.observe(container)
        return _Filled(view, len(taken) > 1) if taken else None

    return attempt(lambda: sample(make, 4, tries=60)).value_or([])


def own_containers(profile: Profile) -> list[object]:
    """Containers to serve as elements: the shortest of a few, and the longest."""

    def make(data: st.DataObject) -> tuple[int, object]:
        # Not from 0, so that a container of one differs from the 0 beside it even when flattened.
        container, _ = fill(data, profile.subject, count(1))
        return len(show(profile.observe(container))), container

    some = attempt(lambda: sample(make, 4)).value_or([])
    by_length = [container for _, container in sorted(some, key=lambda pair: pair[0])]
    return by_length[:1] + by_length[-1:]
