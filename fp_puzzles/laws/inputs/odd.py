"""Elements that code mistakes for something else: a failure, a key, or something to flatten."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from hypothesis import strategies as st

from fp_puzzles.laws.draw import NUMBERS
from fp_puzzles.laws.probe.elements import holds, own_containers, tells_apart
from fp_puzzles.laws.probe.profile import Profile
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.run.request import Inputs, Request
from fp_puzzles.laws.run.results import Finding, NotTried

_FEWEST_EXAMPLES = 50  # With fewer, each oddity would get one example or none.


@dataclass(frozen=True)
class Oddity:
    """``make`` gives fresh values each time, since a method may change them.

    ``suits`` is any test that the subject must pass, beyond holding each value.
    ``exact`` functions tell equal arguments apart.
    """

    name: str
    make: Callable[[Profile], list[object]]
    share: float = 0.04
    suits: Callable[[Profile], bool] = lambda _: True
    exact: bool = False


def thunk() -> int:
    return 0


ODDITIES = (
    Oddity("None", lambda _: [None], share=0.1),
    Oddity("falsy values", lambda _: [False, "", ()]),
    Oddity("sequences", lambda _: [" Ab", b"ab", (0, 1)]),
    Oddity("lists and dicts", lambda _: [[0], [], {"a": 0}]),
    Oddity("callables and exceptions", lambda _: [thunk, ValueError("odd")]),
    Oddity("containers of its own type", own_containers),
    Oddity(
        "NaN",
        lambda _: [math.nan],
        share=0.02,
        suits=lambda profile: holds(profile, None),  # It upsets any order, as None does.
    ),
    Oddity(
        "values that are equal but distinct",
        lambda _: [1, 1.0, True, False],
        share=0.35,
        suits=lambda profile: _keeps_numbers_apart(profile),
        exact=True,
    ),
)


def _keeps_numbers_apart(profile: Profile) -> bool:
    return holds(profile, 1.0) and tells_apart(profile, [1, 1.0, True])


def search(request: Request) -> Iterator[Finding | NotTried]:
    if not request.chooses_elements or not request.uses_the_subject:
        return
    if request.examples < _FEWEST_EXAMPLES:
        what = f"elements other than small integers, at under {_FEWEST_EXAMPLES} examples"
        yield NotTried(what)
        return
    name = request.profile.subject.name
    for oddity in ODDITIES:
        held, others = _sort_out(request.profile, oddity)
        if not held:
            yield NotTried(f"{oddity.name}, which {name} cannot hold")
            continue
        if others:
            values = ", ".join(map(show, others))
            yield NotTried(f"{values}, which {name} cannot hold")
        yield from _try(request, oddity, held)


def _try(request: Request, oddity: Oddity, held: list[object]) -> Iterator[Finding | NotTried]:
    name = request.profile.subject.name
    elements = st.sampled_from([0, *held])
    if request.profile.elements is not NUMBERS:  # Its containers need many distinct elements.
        elements |= request.profile.elements
    source = replace(request.usual_source, elements=elements, exact=oddity.exact)

    finished = 0

    def try_and_count(inputs: Inputs) -> Finding | None:
        nonlocal finished
        finding = request.try_inputs(inputs)
        finished += 1
        return finding

    counting = replace(request, try_inputs=try_and_count)
    try:
        findings = list(counting.try_drawn(oddity.name, source, oddity.share))
    except TypeError:  # The containers were not written for these, in some place or other.
        findings, finished = [], 0
    if not finished:
        what = f"{oddity.name}, with which no {name} could be made and compared"
        yield NotTried(what)
    for finding in findings:
        yield finding.noting(
            f"The law held on small integers. These inputs use {oddity.name}.\n"
            f"If {name} is not meant for those, give the Subject elements=st.integers()."
        )


def _sort_out(profile: Profile, oddity: Oddity) -> tuple[list[object], list[object]]:
    """The values that the subject can hold, and those that it cannot."""
    pairs = list(zip(oddity.make(profile), _verdicts(profile, oddity), strict=False))
    return [a for a, held in pairs if held], [a for a, held in pairs if not held]


@lru_cache
def _verdicts(profile: Profile, oddity: Oddity) -> list[bool]:
    suits = oddity.suits(profile)
    return [suits and holds(profile, element) for element in oddity.make(profile)]
