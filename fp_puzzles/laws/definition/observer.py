"""How the kit looks at containers: through the subject's ``observe``, and with its ``eq``."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from fp_puzzles.laws.definition.sameness import same
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.user_code import attempt

_PLAIN = frozenset({bool, int, float, str, type(None), list, tuple, dict, set, frozenset})


@dataclass(frozen=True, eq=False)
class Seen:
    """What ``observe`` gave. Wherever it is put, it compares by ``eq`` and prints by ``show``."""

    value: object
    eq: Callable[[Any, Any], object] | None = None

    def __eq__(self, other: object) -> bool:
        value = other.value if isinstance(other, Seen) else other
        return same(self.value, value, self.eq or operator.eq)

    def __hash__(self) -> int:
        return 0  # It may have to sit in a set, and `eq` has no hash to go with it.

    def __repr__(self) -> str:
        return show(self.value)


@dataclass(frozen=True)
class Observer:
    """Call it on a container. ``classes`` has the subject's, and those that its containers had."""

    subject: Subject[Any]
    classes: tuple[type, ...]

    def __call__(self, container: object) -> Seen:
        return Seen(self.subject.observe(container), self.subject.eq)

    def look(self, container: object) -> Seen:
        """A container as it is observed, or as it is: ``sorted`` fails on one of functions."""
        return attempt(lambda: self(container)).value_or(Seen(container))


View: TypeAlias = Callable[[Any, Observer], object]
"""Makes a side fit for ``==``, by observing each of the subject's containers that it holds."""


def observed(side: object, observe: Observer) -> object:
    """The usual view: a side is a container, unless it is plain data of another type."""
    plain = type(side) in _PLAIN and not isinstance(side, observe.classes)
    return side if plain else observe(side)


def as_is(side: object, _: Observer) -> object:
    """The view of a side that holds no container."""
    return side


def as_compared(side: object, _: Observer) -> object:
    """The view of a side that the class's own ``==`` or ``<`` gave. It needs no ``observe``."""
    return side


def equal(left: object, right: object) -> bool:
    """``==``, for values that may be too unlike to compare, as arrays of two shapes are."""
    return attempt(lambda: bool(left == right)).value_or(False)
