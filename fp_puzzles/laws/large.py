"""Inputs of which one is large, for the bugs that need size."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import cycle

from hypothesis import strategies as st

from fp_puzzles.laws import draw
from fp_puzzles.laws.dice import WIDE, Dice
from fp_puzzles.laws.draw import Draw, Source, Strategy
from fp_puzzles.laws.holding import many
from fp_puzzles.laws.survey import Survey

SIZES = (17, 33, 64, 129, 257, 1024, 1100)
"""At and just past the usual sizes of a block, of a cache and of Python's stack."""

_TOGETHER = 33  # Three of this size make 36,000 results.


def plans(
    variables: Mapping[str, Draw], found: Survey, sizes: list[int]
) -> Iterator[tuple[int, list[str]]]:
    """Each size in turn, with the variables that are to have it."""
    holders = [name for name, each in variables.items() if _has_containers(each, found)]
    plain = [name for name in holders if variables[name] is draw.container]
    for size in sizes:
        yield from ((size, [name]) for name in holders)
        if size == _TOGETHER and len(plain) > 1:
            yield size, plain[:3]


def _has_containers(variable: Draw, found: Survey) -> bool:
    asked: list[Strategy] = []

    def containers(items: Strategy) -> Strategy:
        asked.append(items)
        return items

    variable.strategy(Source(found.subject, found.elements, containers))
    return bool(asked)


def inputs(
    dice: Dice, variables: Mapping[str, Draw], found: Survey, size: int, large: list[str]
) -> dict[str, object] | None:
    """The first container in each ``large`` variable has ``size`` elements, and the others two."""
    wanted, reached = 2, True

    def grow(items: Strategy) -> object:
        nonlocal wanted, reached
        now, wanted = wanted, 2
        dice.spread = WIDE if now > 2 else 4
        if not found.draws_elements or (items is found.elements and now > 2):
            elements = many(found, dice, now)
        else:
            elements = cycle([dice.draw(items) for _ in range(min(now, 7))])
        container = dice.grow(found.shapes, elements, now)
        dice.spread = 4
        reached &= dice.count >= (now if now > 2 else 1)
        return container

    source = Source(found.subject, found.elements, lambda items: st.just(items).map(grow))
    values = {}
    for name, variable in variables.items():
        wanted = size if name in large else 2
        values[name] = dice.draw(variable.strategy(source))
    return values if reached else None
