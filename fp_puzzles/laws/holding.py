"""Which elements a subject can hold, and how many. What it cannot hold, it is excused from."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count, cycle

from fp_puzzles.laws.dice import WIDE, Dice
from fp_puzzles.laws.elements import NAN, TWINS, Oddity
from fp_puzzles.laws.observer import Seen
from fp_puzzles.laws.sampling import sample
from fp_puzzles.laws.show import show
from fp_puzzles.laws.survey import Survey

_MARK = 7919  # A number that can be told from the rest of a container's text.
_MARKED = re.compile(rf"(?<![\w.'\"]){_MARK}(?![\w.'\"])")


def sort_out(found: Survey, oddity: Oddity) -> tuple[list[object], list[object]]:
    """The elements of a kind that the subject can hold, and those that it cannot."""
    pairs = list(zip(oddity.make(_nested(found)), _verdicts(found, oddity), strict=True))
    return [a for a, held in pairs if held], [a for a, held in pairs if not held]


@lru_cache
def _verdicts(found: Survey, oddity: Oddity) -> list[bool]:
    marks = _marks(_filled(found, 0, _MARK))
    verdicts = [_holds(found, element, marks) for element in oddity.make(_nested(found))]
    if oddity is TWINS:  # An array of floats makes them all one.
        texts = {show(_filled(found, a)) for a in (1, 1.0, True)}
        return [all(verdicts) and len(texts) == 3] * len(verdicts)
    if oddity is NAN:  # It upsets any order, and a type that sorts cannot hold None.
        return [all(verdicts) and _holds(found, None, marks)]
    return verdicts


def _holds(found: Survey, element: object, marks: int) -> bool:
    """Can it be put beside a number, observed and compared, and leave the number as it was?"""
    views, again = (_filled(found, element, _MARK) for _ in range(2))
    with suppress(Exception):
        return bool(views) and views == again and _marks(views) >= marks
    return False


def _filled(found: Survey, *elements: object) -> list[Seen]:
    """The same few shapes each time, with these elements in them; or none, if that fails."""

    def make(dice: Dice) -> Seen | None:
        view = found.observe(dice.grow(found.shapes, cycle(elements), 2))
        return view if dice.count else None

    with suppress(Exception):
        return sample(make, 2, tries=40) if found.draws_elements else []
    return []


def _marks(views: list[Seen]) -> int:
    return sum(bool(_MARKED.search(show(view))) for view in views)


@lru_cache
def _nested(found: Survey) -> list[object]:
    """Containers to serve as elements: the shortest of a few, and the longest."""

    def make(dice: Dice) -> tuple[str, object]:
        container = dice.grow(found.shapes, count(), dice.random.choice([0, 2]))
        return show(found.observe(container)), container

    with suppress(Exception):
        some = sorted(sample(make, 8), key=lambda pair: len(pair[0]))
        return [some[0][1], some[-1][1]]
    return []


@lru_cache(maxsize=512)
def capacity(found: Survey, size: int) -> int:
    """How many elements, up to about ``size``, the containers come with."""
    most = 0

    def make(dice: Dice) -> bool | None:
        nonlocal most
        dice.spread = WIDE
        found.observe(dice.grow(found.shapes, many(found, dice, size), size))
        most = max(most, dice.count)
        return most >= size or None

    with suppress(Exception):
        sample(make, 1, tries=12)
    return most


def many(found: Survey, dice: Dice, size: int) -> Iterator[object] | None:
    """Elements for a large container. They differ, so that a slip in their order shows."""
    if not found.draws_elements:
        return None
    if found.subject.elements is None:
        return count()
    some = [dice.draw(found.elements)]
    while len(some) < 2 * size and len(dice.choices) < 600:  # Hypothesis allows only so many.
        some.append(dice.draw(found.elements))
    return cycle(some)
