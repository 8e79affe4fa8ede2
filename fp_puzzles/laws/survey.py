"""What the kit finds out about a subject before it tries a law: is it set up soundly?"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from itertools import count
from typing import Any

from hypothesis import find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample, Unsatisfiable

from fp_puzzles.laws.dice import SUPPLIED, Dice
from fp_puzzles.laws.elements import NUMBERS
from fp_puzzles.laws.observer import Observer, Seen, equal
from fp_puzzles.laws.report import cannot_compare, describe
from fp_puzzles.laws.sampling import CONTROL, QUIET, sample
from fp_puzzles.laws.show import show
from fp_puzzles.laws.subject import Subject

_QUICKLY = settings(QUIET, max_examples=200, derandomize=True)


@contextmanager
def set_up(problem: str) -> Iterator[None]:
    """Whatever goes wrong in here is the fault of the ``Subject``, and breaks no law."""
    try:
        yield
    except CONTROL:
        raise
    except BaseException as error:
        why = "none came" if isinstance(error, Unsatisfiable | NoSuchExample) else describe(error)
        raise TypeError(f"{problem}: {why}") from error


class Survey:
    """Each finding is made when it is first needed."""

    def __init__(self, subject: Subject[Any]) -> None:
        self.subject = subject
        self.elements = NUMBERS if subject.elements is None else subject.elements
        self.cannot_draw = f"cannot draw from the containers of {subject.name}"
        with set_up(self.cannot_draw):
            if not isinstance(strategy := subject.containers(self.elements), st.SearchStrategy):
                raise TypeError(f"expected a SearchStrategy, got {show(strategy)}")
            self.shapes = subject.containers(SUPPLIED)
            self.samples = [x for (x,) in sample(lambda dice: (dice.draw(strategy),), 12)]
            self.samples = self.samples or [find(strategy, lambda _: True, settings=_QUICKLY)]
        self.observe = Observer(subject, (*subject.classes, *map(type, self.samples)))

    def _views(self, make: Callable[[Dice], object], count: int) -> list[Seen]:
        """Containers are observed while Hypothesis is at work, as ``st.functions`` requires."""

        def view(dice: Dice) -> Seen:
            with set_up(self.cannot_draw):
                container = make(dice)
            with set_up(f"the observe of {self.subject.name} fails on one of its containers"):
                return self.observe(container)

        return sample(view, count)

    @cached_property
    def _plain(self) -> list[Seen]:
        """Some containers as observed. Each is made twice, and must be equal to itself."""
        strategy = self.subject.containers(self.elements)
        first, second = (self._views(lambda dice: dice.draw(strategy), 24) for _ in range(2))
        name, eq = self.subject.name, self.subject.eq
        for one, other in zip(first, second, strict=False):
            advice = "" if eq else "; give the Subject an eq, such as numpy.array_equal"
            with set_up(f"cannot compare values of {name}{advice}"):
                if isinstance(same := (eq or operator.eq)(one.value, other.value), Sized):
                    raise TypeError(f"comparing two gave {show(same)}, not True or False")
            if not same:
                raise cannot_compare(name, show(one), show(other))
        return first

    def require_type(self, compared: bool) -> None:
        """Raise a ``TypeError`` if the containers are not of the type whose laws are checked."""
        strangers = [x for x in self.samples if not isinstance(x, self.subject.classes)]
        for x in strangers:
            lacks = any(not hasattr(x, name) for name in self.subject.operations.methods)
            if lacks or (compared and type(x).__module__ == "builtins"):
                name = self.subject.name
                raise TypeError(
                    f"the containers of {name} gave {show(x)}, which is no {name}: "
                    f"end the strategy with something like .map({name})"
                )

    def require_sight(self, of_elements: bool) -> None:
        """Raise a ``TypeError`` if the laws would hold whatever the methods did."""
        name, views = self.subject.name, self._plain
        if of_elements and not (self._sees_elements or self._has_no_elements):
            raise TypeError(
                f"the elements of {name} cannot be seen, so the laws would test nothing: "
                + (
                    "its observe (or its eq) must tell containers with different elements apart"
                    if self.draws_elements
                    else "its containers must draw them from the strategy that it is given"
                )
            )
        if not of_elements and views and not self._varies and not self._sees_elements:
            raise TypeError(
                f"every {name} that was drawn looks like {show(views[0])}, so the laws would test "
                "nothing: its containers must vary, and its observe must tell them apart"
            )

    @cached_property
    def draws_elements(self) -> bool:
        def make(dice: Dice) -> bool | None:
            self.observe.look(dice.grow(self.shapes, count(), 1))
            return dice.count > 0 or None

        with suppress(Exception):
            return bool(sample(make, 1, tries=40))
        return True

    @cached_property
    def _varies(self) -> bool:
        return any(not equal(view, self._plain[0]) for view in self._plain)

    @cached_property
    def distinct_elements(self) -> list[object]:
        with set_up(f"cannot draw from the elements of {self.subject.name}"):
            drawn = sample(lambda dice: (dice.draw(self.elements),), 20)
        return list({show(a): a for (a,) in drawn}.values())

    @cached_property
    def _sees_elements(self) -> bool:
        some = self.distinct_elements
        if len(some) < 2:  # The user's choice.
            return True
        orders = some, some[1:] + some[:1]
        for tries in (8, 100):  # Containers that have an element may be rare.
            one, other = (self._drawn(order, tries) for order in orders)
            if not one or not all(map(equal, one, other)):
                return True
        return False

    def _drawn(self, elements: Sequence[object], count: int) -> list[Seen]:
        strategy = self.subject.containers(st.sampled_from(elements))
        return self._views(lambda dice: dice.draw(strategy), count)

    @cached_property
    def _has_no_elements(self) -> bool:
        """Like ``Const``: there is something else to see, and no operation shows an element."""
        m, met = self.subject.operations, list[object]()
        with suppress(Exception):
            for x in self.samples:
                if "map" in m:
                    self.observe(m.map(x, met.append))
                if "foldr" in m:
                    m.foldr(x, lambda a, _: met.append(a), None)
            if "pure" in m and self.observe(m.pure(0)) != self.observe(m.pure(1)):
                return False
        return self._varies and not met


survey = lru_cache(maxsize=64)(Survey)
