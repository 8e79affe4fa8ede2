"""The rounds of the search: where each takes its elements and its containers from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from hypothesis import strategies as st

from fp_puzzles.effects import Identity
from fp_puzzles.laws.dice import Dice
from fp_puzzles.laws.draw import Source, Strategy
from fp_puzzles.laws.elements import ODDITIES, TWINS
from fp_puzzles.laws.holding import sort_out
from fp_puzzles.laws.observer import equal
from fp_puzzles.laws.operations import Operations
from fp_puzzles.laws.sampling import CONTROL, sample
from fp_puzzles.laws.show import show
from fp_puzzles.laws.subject import itself
from fp_puzzles.laws.survey import Survey
from fp_puzzles.laws.tables import steady_text
from fp_puzzles.laws.trial import Origin

_FEWEST_FOR_ODD = 50

# How each operation makes a container from two others, with elements of the same type.
_MAKERS: dict[str, Callable[[Operations, Any, Any], object]] = {
    "map": lambda m, x, _: m.map(x, itself),
    "plus": lambda m, x, y: m.plus(x, y),
    "bind": lambda m, x, _: m.bind(x, m.pure),
    "apply": lambda m, x, _: m.apply(x, m.pure(itself)),
    "alt": lambda m, x, _: m.alt(x, itself),
    "lash": lambda m, x, _: m.lash(x, m.from_failure),
    "traverse": lambda m, x, _: m.traverse(x, Identity, Identity).value,
}


@dataclass(frozen=True)
class Round:
    """A part of the search, with its share of the examples.

    ``odd`` names its elements, if the class may not have been written for them. A ``wild`` round
    uses Hypothesis's own backend, which is slower, but knows the edge cases of floats and text.
    """

    source: Source
    share: float
    odd: str | None = None
    wild: bool = False
    origins: dict[int, Origin] = field(default_factory=dict)


def rounds(
    found: Survey, parametric: bool, examples: int, seed: int, untried: list[str]
) -> Iterator[Round]:
    """The plainest first. Elements that the subject cannot hold are added to ``untried``."""
    subject = found.subject
    plain = Source(subject, found.elements, subject.containers)
    odd = parametric and subject.elements is None and found.draws_elements
    yield Round(plain, 0.3 if odd else 0.4)
    if makers := [name for name in _MAKERS if name in subject.operations.own]:
        yield _fed_back(found, makers)
    if not parametric and (groups := _equal_groups(found, min(examples // 5 + 3, 200), seed)):
        yield Round(Source(subject, found.elements, _from_one_of(groups, found)), 0.2)
    yield Round(plain, 0.1 if odd else 0.3, wild=True)
    if parametric and len(found.distinct_elements) < 2:
        untried.append("elements that differ, since `elements` gave only one value")
    if odd and examples < _FEWEST_FOR_ODD:
        untried.append(f"elements other than small integers, at under {_FEWEST_FOR_ODD} examples")
    elif odd:
        yield from _odd(found, untried)


def _odd(found: Survey, untried: list[str]) -> Iterator[Round]:
    subject = found.subject
    for oddity in ODDITIES:
        held, others = sort_out(found, oddity)
        if others or not held:
            left_out = ", ".join(map(show, others)) if held else oddity.name
            untried.append(f"{left_out}, which {subject.name} cannot hold")
        if not held:
            continue
        exact = oddity is TWINS
        source = Source(subject, st.sampled_from([0, *held]), subject.containers, exact)
        yield Round(source, oddity.share, oddity.name)


def _fed_back(found: Survey, makers: Sequence[str]) -> Round:
    """Results as inputs. They may be lazy, or share their parts, as no fresh container does."""
    subject, observe, origins = found.subject, found.observe, dict[int, Origin]()

    def make(drawn: tuple[str | None, object, object]) -> object:
        how, x, y = drawn
        if how is None:
            return x
        try:
            before = steady_text(observe(x))
            # Only the double is read, so that the law gets a result which nothing has forced.
            double, made = (_MAKERS[how](subject.operations, x, y) for _ in range(2))
            if not isinstance(made, observe.classes) or steady_text(observe(x)) != before:
                return x
        except CONTROL:
            raise
        except BaseException:  # The laws of that operation report it.
            return x
        if made is not x and made is not y:
            origins[id(made)] = Origin(made, double, how)
        return made

    def containers(items: Strategy) -> Strategy:
        fresh = subject.containers(items)
        choices = [
            st.tuples(st.just(how), fresh, fresh if how == "plus" else st.none())
            for how in [None, *makers]
        ]
        return st.one_of(choices).map(make)

    return Round(Source(subject, found.elements, containers), 0.1, origins=origins)


@lru_cache(maxsize=8)
def _equal_groups(found: Survey, count: int, seed: int) -> list[list[object]]:
    """Values that are ``==`` to one of their group, which values drawn apart seldom are."""
    subject = found.subject
    # True is an int, so it does for any class that takes 1.
    strategies = [subject.containers(found.elements)]
    if subject.elements is None:
        strategies += [
            subject.containers(st.sampled_from(each)) for each in ([0, 1], [False, True])
        ]
    pool: list[object] = []
    for strategy in strategies:

        def make(dice: Dice, strategy: Strategy = strategy) -> tuple[object]:
            return (dice.draw(strategy),)

        with suppress(Exception):  # Some values are made twice, as two objects.
            pool += [x for n in (count, count // 3) for (x,) in sample(make, n, seed=seed)]
    by_text: dict[str, list[object]] = {}
    for x in pool:
        by_text.setdefault(show(x), []).append(x)
    kinds = [by_text[text] for text in sorted(by_text, key=len)]
    try:
        groups = [
            [x for other in kinds if other is kind or equal(kind[0], other[0]) for x in other[:4]]
            for kind in kinds
        ]
    except CONTROL:
        raise
    except BaseException:  # The laws of == report it.
        return []
    mixed = [group for group in groups if len({*map(show, group)}) > 1]
    return [*mixed, *[group for group in groups if len(group) > 1][: max(len(mixed), 8)]]


def _from_one_of(groups: list[list[object]], found: Survey) -> Callable[[Strategy], Strategy]:
    members = st.shared(st.sampled_from(groups)).flatmap(st.sampled_from)
    return lambda items: members if items is found.elements else found.subject.containers(items)
