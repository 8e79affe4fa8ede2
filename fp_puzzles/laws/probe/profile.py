"""What every part of the kit needs to know about a subject."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any

from hypothesis import strategies as st

from fp_puzzles.laws.definition.observer import Observer
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.draw import NUMBERS, Strategy
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.sampling.stock import sample
from fp_puzzles.laws.user_code import attempt, set_up

_SAMPLES = 12
_MANY_NUMBERS = st.integers(-1, 1000)


@dataclass(frozen=True, eq=False)
class Profile:
    """A subject whose containers can be drawn.

    - ``elements`` is what they are usually filled with, and ``some_elements`` a few distinct ones.
    - ``samples`` is a few containers.
    - ``takes_elements`` is false if ``containers`` ignores its argument, as one for ``str`` would.

    What it can hold besides is slow to find, and often not needed. ``elements`` and ``size`` say.
    """

    subject: Subject[Any]
    elements: Strategy
    some_elements: tuple[object, ...]
    samples: tuple[object, ...]
    takes_elements: bool
    observe: Observer


def cannot_draw(subject: Subject[Any]) -> str:
    return f"cannot draw from the containers of {subject.name}"


@lru_cache(maxsize=64)
def profile_of(subject: Subject[Any]) -> Profile:
    """Raise a ``TypeError`` if no container can be drawn."""
    elements = _usual_elements(subject)
    with set_up(cannot_draw(subject)):
        samples = _samples(subject, elements)
    if not samples:
        raise TypeError(f"{cannot_draw(subject)}: none came")
    with set_up(f"cannot draw from the elements of {subject.name}"):
        some_elements = {show(a): a for a in _draw_some(elements, 20)}.values()
    observe = Observer(subject, (*subject.classes, *map(type, samples)))
    takes_elements = attempt(lambda: _takes_elements(subject, observe)).value_or(True)
    return Profile(subject, elements, tuple(some_elements), samples, takes_elements, observe)


def _usual_elements(subject: Subject[Any]) -> Strategy:
    """A few numbers, unless the containers need more distinct elements than that."""
    if subject.elements is not None:
        return subject.elements
    few_will_do = attempt(lambda: _samples(subject, NUMBERS)).value_or(())
    return NUMBERS if few_will_do else _MANY_NUMBERS


def _samples(subject: Subject[Any], elements: Strategy) -> tuple[object, ...]:
    strategy = subject.containers(elements)
    if not isinstance(strategy, st.SearchStrategy):
        raise TypeError(f"expected a SearchStrategy, got {show(strategy)}")
    return () if strategy.is_empty else _draw_some(strategy, _SAMPLES)


def _draw_some(strategy: Strategy, how_many: int) -> tuple[object, ...]:
    boxed = sample(lambda data: [data.draw(strategy)], how_many)  # A value may be None.
    return tuple(value for [value] in boxed)


def fill(
    data: st.DataObject, subject: Subject[Any], elements: Iterator[object]
) -> tuple[object, list[object]]:
    """A container of just these elements, in turn; and a list that grows as it takes them."""
    taken: list[object] = []

    def take() -> object:
        taken.append(next(elements))
        return taken[-1]

    return data.draw(subject.containers(st.builds(take))), taken


def _takes_elements(subject: Subject[Any], observe: Observer) -> bool:
    def took_any(data: st.DataObject) -> bool | None:
        container, taken = fill(data, subject, count())
        observe.look(container)  # One made by `st.functions` takes its elements only when called.
        return bool(taken) or None

    return bool(sample(took_any, 1, tries=60))
