"""Values that are equal but built differently, such as two dicts with their keys in another order.

The laws of ``==``, ``<`` and ``hash`` say most about those, and values drawn apart are almost
never equal. So draw some nearly simplest values, make the neighbours of each, and keep those that
are equal.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, combinations, cycle, permutations
from random import Random
from typing import TypeAlias

from hypothesis import strategies as st
from hypothesis.errors import UnsatisfiedAssumption

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.observer import equal
from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.probe.constants import constants_of
from fp_puzzles.laws.probe.profile import Profile
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.run.request import Inputs, Request
from fp_puzzles.laws.run.results import Finding, NotTried
from fp_puzzles.laws.sampling import steered, stock
from fp_puzzles.laws.sampling.choices import Chooser
from fp_puzzles.laws.sampling.neighbours import NearlySimplest, Replay, edits
from fp_puzzles.laws.user_code import attempt

_BOLDNESS = (0.0, 0.3, 0.5, 0.7, 0.15, 0.6)
_DRAWS_PER_EXAMPLE = 4  # They are drawn once, and serve all of the subject's laws.
_BATCH = 400  # Draws between trials. With many more, a watchdog would take the wait for a hang.
_COST_OF_A_RUN = 4  # To start Hypothesis takes about as long as this many draws.
_SHORT = 12  # A list of edits that is longer is a row of steps in one number.
_MOST_SHORT_EDITS = 50  # Of one value.
_BOOLEANS = st.sampled_from([0, False, 1, True])  # True is an int, so any class of ints takes it.

Trio: TypeAlias = tuple[object, object, object]
"""Two values that are equal, and a third that is near them."""


def search(request: Request) -> Iterator[Finding | NotTried]:
    if request.parametric or not request.uses_the_subject:
        return
    if not steered.is_available():
        yield NotTried(f"values that are equal but built differently, {steered.UNAVAILABLE}")
        return
    profile, draws = request.profile, _DRAWS_PER_EXAMPLE * request.examples
    yield from _try_batches(request, profile.elements, draws)
    if profile.subject.elements is None and profile.takes_elements:

        def try_uncounted(inputs: Inputs) -> Finding | None:
            return request.try_inputs(replace(inputs, count_for_premise=False))

        yield from _try_batches(replace(request, try_inputs=try_uncounted), _BOOLEANS, draws // 10)


def _try_batches(request: Request, elements: Strategy, draws: int) -> Iterator[Finding]:
    for done in range(0, draws, _BATCH):
        size = min(_BATCH, draws - done)
        trios = _find_trios(request.profile, elements, size, f"{request.seed} {done}")
        if not trios:  # Not even a copy is equal.
            return
        yield from _try(request, trios, share=0.1 * size / draws)


def _try(request: Request, trios: Sequence[Trio], share: float) -> Iterator[Finding]:
    variables = request.equation.variables
    if len(variables) <= len(trios[0]) and set(variables.values()) == {draw.container}:
        # Inside Hypothesis, since a law may call `assume`.
        yield from stock.sample(lambda _: _try_each(request.try_inputs, list(variables), trios), 1)
        return

    def containers(items: Strategy) -> Strategy:
        if items is not request.profile.elements:
            return request.profile.subject.containers(items)
        return st.shared(st.sampled_from(trios), key="trio").flatmap(st.sampled_from)

    source = replace(request.usual_source, containers=containers)
    yield from request.try_drawn("equal", source, share)


def _try_each(
    try_inputs: Callable[[Inputs], Finding | None], names: Sequence[str], trios: Sequence[Trio]
) -> Finding | None:
    """Only one trio may show a bug, so none is left to chance."""
    tried: set[tuple[int, ...]] = set()
    for trio in trios:
        for values in permutations(trio, len(names)):
            identities = tuple(map(id, values))
            if identities in tried:
                continue
            tried.add(identities)
            with suppress(UnsatisfiedAssumption):
                if finding := try_inputs(Inputs(dict(zip(names, values, strict=True)))):
                    return finding
    return None


@lru_cache(maxsize=64)
def _find_trios(profile: Profile, elements: Strategy, draws: int, seed: str) -> list[Trio]:
    """Shortest first, so that the first to break a law makes a short report."""
    strategy = profile.subject.containers(elements)
    neighbourhoods = _Neighbourhoods(
        strategy, constants_of(profile.subject.classes), Random(seed), draws
    )
    trios: dict[tuple[str, ...], Trio] = {}
    for boldness in cycle(_BOLDNESS):
        if neighbourhoods.draws_left <= 0:
            break
        for trio in neighbourhoods.explore(boldness):
            trios.setdefault(tuple(map(show, trio)), trio)
    return [trios[texts] for texts in sorted(trios, key=lambda texts: len("".join(texts)))]


@dataclass
class _Neighbourhoods:
    strategy: Strategy
    constants: Sequence[object]
    random: Random
    draws_left: int

    def explore(self, boldness: float) -> Iterator[Trio]:
        """Draw one value, and look for equal ones among its neighbours."""
        chooser = NearlySimplest(self.random, boldness)
        centre = self._draw([chooser])
        if not centre:
            return
        places = list(edits(chooser.record, self.constants))
        self.random.shuffle(places)
        short_lists = [place for place in places if len(place) <= _SHORT]
        rows_of_steps = [place for place in places if len(place) > _SHORT]

        # Any two small edits may be equal: one leaves a field out, and one gives its default.
        small = list(chain.from_iterable(short_lists))[:_MOST_SHORT_EDITS]
        first_steps = [row[0] for row in rows_of_steps]
        nearby = [*centre, *self._draw(map(Replay, [chooser.record, *small, *first_steps]))]
        yield from self._equal_pairs(nearby)
        if rows_of_steps:
            steps = self._draw(map(Replay, rows_of_steps[0]))
            yield from _within_a_tolerance(centre[0], steps, nearby)

    def _equal_pairs(self, nearby: Sequence[object]) -> Iterator[Trio]:
        """The centre's copy, and each value that looks new, with one that is equal to it."""
        by_text: dict[str, object] = {}
        for value in nearby:
            by_text.setdefault(show(value), value)
        centre_and_copy = combinations(nearby[:2], 2)
        partnered: set[int] = set()
        for one, other in chain(centre_and_copy, combinations(by_text.values(), 2)):
            if id(other) not in partnered and equal(one, other):
                partnered.add(id(other))
                yield one, other, self.random.choice(nearby)

    def _draw(self, choosers: Iterable[Chooser]) -> list[object]:
        """A value for each chooser, less those that the strategy refuses or fails on."""
        choosers = list(choosers)
        self.draws_left -= len(choosers) + _COST_OF_A_RUN

        def make(data: st.DataObject, _: Chooser) -> list[object] | None:
            return attempt(lambda: [data.draw(self.strategy)]).value_or(None)

        return [value for [value] in steered.sample(make, choosers)]


def _within_a_tolerance(
    centre: object, steps: Sequence[object], nearby: Sequence[object]
) -> Iterator[Trio]:
    """Each step that is equal to the centre, if possible with a value that is equal only to it."""
    beyond = [value for value in (*steps, *nearby) if not equal(centre, value)]
    for step in steps:
        if equal(centre, step):
            yield centre, step, next((value for value in beyond if equal(step, value)), centre)
