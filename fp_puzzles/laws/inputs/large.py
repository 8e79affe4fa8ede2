"""Inputs of which one is large, for slips at the edge of a block, and for recursion."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, takewhile
from traceback import walk_tb

from hypothesis import strategies as st

from fp_puzzles.laws import draw
from fp_puzzles.laws.draw import Draw, Strategy
from fp_puzzles.laws.probe.size import capacity, many_elements
from fp_puzzles.laws.run.request import Inputs, Request
from fp_puzzles.laws.run.results import Finding, NotTried
from fp_puzzles.laws.sampling import steered
from fp_puzzles.laws.sampling.growth import SMALL, Growth, attempts
from fp_puzzles.laws.user_code import attempt

ORDER = 50

SIZES = (17, 33, 64, 129, 257, 1024, 1100)
"""At and just past the usual sizes of a block, of a cache and of Python's stack."""

_ELEMENTS_PER_EXAMPLE = 4  # Whoever asks for few examples wants a quick run.
_TOGETHER = 33  # Up to three containers have this size at once, and make 36,000 results.
_USUAL_SIZE = 5  # The small inputs have this many elements anyway.
_DISTINCT_ITEMS = 7  # A container of functions or containers repeats these: each is slow to draw.


def search(request: Request) -> Iterator[Finding | NotTried]:
    variables = request.equation.variables
    holders = [name for name in variables if _holds_containers(request, variables[name])]
    if not holders:
        return
    if not steered.is_available():
        yield NotTried(f"large containers, {steered.UNAVAILABLE}")
        return
    sizes, left_out = _sizes_to_try(request)
    yield from left_out

    plain = [name for name in holders if variables[name] is draw.container]
    for size in sizes:
        choices = [[name] for name in holders]
        if size == _TOGETHER and len(plain) > 1:
            choices.append(plain[:3])
        for names in choices:
            result = _try_size(request, names, size)
            if isinstance(result, Finding):
                yield _explained(request, names, size, result)
            elif isinstance(result, NotTried):
                yield result


def _holds_containers(request: Request, variable: Draw) -> bool:
    asked_for: list[Strategy] = []

    def containers(items: Strategy) -> Strategy:
        asked_for.append(items)
        return items

    variable.strategy(replace(request.usual_source, containers=containers))
    return bool(asked_for)


def _sizes_to_try(request: Request) -> tuple[list[int], list[NotTried]]:
    profile, limit = request.profile, _ELEMENTS_PER_EXAMPLE * request.examples
    sizes = list(takewhile(lambda size: size <= limit and capacity(profile, size) >= size, SIZES))
    if len(sizes) == len(SIZES):
        return sizes, []

    missed = SIZES[len(sizes)]
    what, most = f"containers of {missed:,} elements or more", capacity(profile, missed)
    if most >= missed:
        enough = SIZES[-1] // _ELEMENTS_PER_EXAMPLE
        return sizes, [NotTried(f"{what}, at under {enough} examples")]
    if missed > limit or most <= 1:  # A Maybe has nothing larger to try.
        return sizes, []
    if most >= _USUAL_SIZE and most not in sizes:
        sizes.append(most)
    return sizes, [NotTried(f"{what}, since `containers` gave none so large")]


def _explained(request: Request, names: Sequence[str], size: int, finding: Finding) -> Finding:
    """The finding at the least size that has one, with a note that says so."""
    advice = (
        f"If {request.profile.subject.name} is not meant for so many elements, "
        "give its containers a max_size."
    )
    if isinstance(finding.cause, RecursionError):
        return replace(finding, overflows_at=size).noting(
            f"The law held on small inputs. A method recurses once for each element.\n{advice}"
        )
    holds_at = SMALL
    while request.shrinks and size - holds_at > 1:
        middle = (holds_at + size) // 2
        result = _try_size(request, names, middle)
        if isinstance(result, Finding):
            size, finding = middle, result
        else:
            holds_at = middle
    return finding.noting(f"It takes size: {' and '.join(names)} had {size:,} elements.\n{advice}")


def _try_size(request: Request, names: Sequence[str], size: int) -> Finding | NotTried | None:
    usual_limit = sys.getrecursionlimit()

    def try_once(data: st.DataObject, growth: Growth) -> list[Finding | None] | None:
        values = _grow_inputs(request, data, growth, names, size)
        if values is None:
            return None
        raised_limit = sys.getrecursionlimit()  # Hypothesis allows more than a program has.
        sys.setrecursionlimit(usual_limit)
        try:
            return [request.try_inputs(Inputs(values))]
        finally:
            sys.setrecursionlimit(raised_limit)

    choosers = attempts(f"{request.seed} {size}", 24)
    for [finding] in attempt(lambda: steered.sample(try_once, choosers, count=1)).value_or([]):
        if finding is None or not _overflowed_in_reading(request, finding):
            return finding
    return NotTried(f"some inputs of {size:,} elements, which could not be made or read")


def _grow_inputs(
    request: Request, data: st.DataObject, growth: Growth, names: Sequence[str], size: int
) -> dict[str, object] | None:
    """The first container in each named variable is large. All others are small, but not empty."""
    profile = request.profile
    next_size, all_reached = SMALL, True

    def grow(items: Strategy) -> object:
        nonlocal next_size, all_reached
        wanted, next_size = next_size, SMALL
        is_large = wanted > SMALL
        needs_many = is_large or profile.elements is not draw.NUMBERS
        if not profile.takes_elements or (needs_many and items is profile.elements):
            elements = many_elements(profile, data, wanted)
        else:
            elements = cycle([data.draw(items) for _ in range(min(wanted, _DISTINCT_ITEMS))])
        container = growth.grow(data, profile.subject.containers, elements, wanted)
        all_reached &= growth.count >= (wanted if is_large else 1)
        return container

    source = replace(request.usual_source, containers=lambda items: st.just(items).map(grow))
    values = {}
    for name, variable in request.equation.variables.items():
        next_size = size if name in names else SMALL
        values[name] = data.draw(variable.strategy(source))
    return values if all_reached else None


def _overflowed_in_reading(request: Request, finding: Finding) -> bool:
    """A recursive ``observe`` or ``==`` may run out of stack on a result that is sound."""
    if not isinstance(finding.cause, RecursionError):
        return False
    law = request.equation.sides.__code__
    return all(frame.f_code is not law for frame, _ in walk_tb(finding.cause.__traceback__))
