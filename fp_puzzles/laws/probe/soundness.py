"""Would a verdict mean anything? Each function here raises a ``TypeError`` if not."""

from __future__ import annotations

import operator
from collections.abc import Sized
from functools import lru_cache

from hypothesis import strategies as st

from fp_puzzles.laws.definition.observer import Seen, equal
from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.probe.profile import Profile, cannot_draw
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.report.text import cannot_compare
from fp_puzzles.laws.sampling.stock import sample
from fp_puzzles.laws.user_code import attempt, set_up

_SAMPLES = 24


def require_methods(profile: Profile) -> None:
    """The containers must have the methods that the laws will call."""
    for x in profile.samples:
        if not all(hasattr(x, name) for name in profile.subject.operations.methods):
            _require_own_class(profile, x)


def require_own_operators(profile: Profile) -> None:
    """A ``str`` has ``==`` and ``<`` too, but those are not the subject's."""
    for x in profile.samples:
        if type(x).__module__ == "builtins":
            _require_own_class(profile, x)


def _require_own_class(profile: Profile, x: object) -> None:
    name = profile.subject.name
    if not isinstance(x, profile.subject.classes):
        raise TypeError(
            f"the containers of {name} gave {show(x)}, which is no {name}: "
            f"end the strategy with something like .map({name})"
        )


def require_visible_elements(profile: Profile) -> None:
    """If ``observe`` shows no element, any ``map`` at all keeps the laws."""
    _usual_views(profile)
    if _sees_elements(profile) or _has_no_elements(profile):
        return
    if profile.takes_elements:
        advice = "its observe (or its eq) must tell containers with different elements apart"
    else:
        advice = "its containers must draw them from the strategy that it is given"
    name = profile.subject.name
    raise TypeError(
        f"the elements of {name} cannot be seen, so the laws would test nothing: {advice}"
    )


def require_variety(profile: Profile) -> None:
    """If all values look alike, any ``plus`` at all keeps the laws."""
    if _varies(profile) or _sees_elements(profile):
        return
    raise TypeError(
        f"every {profile.subject.name} that was drawn looks like {show(_usual_views(profile)[0])}, "
        "so the laws would test nothing: its containers must vary, and its observe must tell them "
        "apart"
    )


def _views(profile: Profile, elements: Strategy, count: int) -> list[Seen]:
    """Some containers, as observed. The same arguments give the same containers."""
    subject = profile.subject

    def view(data: st.DataObject) -> Seen:
        with set_up(cannot_draw(subject)):
            container = data.draw(subject.containers(elements))
        with set_up(f"the observe of {subject.name} fails on one of its containers"):
            return profile.observe(container)

    return sample(view, count)


@lru_cache(maxsize=64)
def _usual_views(profile: Profile) -> list[Seen]:
    """Each container is made twice, and must be equal to itself."""
    first = _views(profile, profile.elements, _SAMPLES)
    second = _views(profile, profile.elements, _SAMPLES)
    if not all(map(equal, first, second)):
        # If the first run imported a module, Hypothesis may have drawn other containers since.
        first = _views(profile, profile.elements, _SAMPLES)
    for one, other in zip(first, second, strict=False):
        _require_equal(profile, one, other)
    return first


def _require_equal(profile: Profile, one: Seen, other: Seen) -> None:
    name, eq = profile.subject.name, profile.subject.eq
    advice = "" if eq else "; give the Subject an eq, such as numpy.array_equal"
    with set_up(f"cannot compare values of {name}{advice}"):
        answer = (eq or operator.eq)(one.value, other.value)
        if isinstance(answer, Sized):
            raise TypeError(f"comparing two gave {show(answer)}, not True or False")
    if not equal(one, other):
        raise cannot_compare(name, show(one), show(other))


def _varies(profile: Profile) -> bool:
    first, *others = _usual_views(profile)
    return not all(equal(first, other) for other in others)


@lru_cache(maxsize=64)
def _sees_elements(profile: Profile) -> bool:
    """Draw the same containers twice, the second time with each element swapped for another."""
    elements = profile.some_elements
    if len(elements) < 2:  # The user's choice, which is reported as not tried.
        return True
    rotated = (*elements[1:], elements[0])
    positions = st.integers(0, len(elements) - 1)
    for count in (8, 100):  # Containers that have an element may be rare.
        before = _views(profile, positions.map(elements.__getitem__), count)
        after = _views(profile, positions.map(rotated.__getitem__), count)
        if not before or not all(map(equal, before, after)):
            return True
    return False


def _has_no_elements(profile: Profile) -> bool:
    """Like ``Const``: there is something else to see, and no operation shows an element."""
    m, observe = profile.subject.operations, profile.observe
    met: list[object] = []

    def shows_an_element() -> bool:
        for x in profile.samples:
            if "map" in m:
                observe(m.map(x, met.append))
            if "foldr" in m:
                m.foldr(x, lambda a, _: met.append(a), None)
        return "pure" in m and observe(m.pure(0)) != observe(m.pure(1))

    if attempt(shows_an_element).value_or(False) or met:
        return False
    return _varies(profile)
