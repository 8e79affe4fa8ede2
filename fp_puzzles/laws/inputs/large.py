"""Inputs of which one is large, for slips at the edge of a block, and for recursion."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, takewhile
from traceback import walk_tb

from hypothesis import strategies as st

from fp_puzzles.laws import draw
from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.probe.size import capacity, many_elements
from fp_puzzles.laws.run.request import Inputs, Request
from fp_puzzles.laws.run.results import Finding, NotTried
from fp_puzzles.laws.sampling import steered
from fp_puzzles.laws.sampling.growth import SMALL, Growth, attempts
from fp_puzzles.laws.user_code import attempt

SIZES = (17, 33, 64, 129, 257, 1024, 1100)
"""At and just past the usual sizes of a block, of a cache and of Python's stack."""

_ELEMENTS_PER_EXAMPLE = 4  # Whoever asks for few examples wants a quick run.
_TOGETHER = 33  # Up to three containers have this size at once, and make 36,000 results.
_ATTEMPTS = 24  # At one size. A tree may stop growing too soon.
_USUAL_SIZE = 5  # The small inputs have this many elements anyway.
_DISTINCT_ITEMS = 7  # A container of functions or containers repeats these: each is slow to draw.


def search(request: Request) -> Iterator[Finding | NotTried]:
    variables, holders = request.equation.variables, request.holders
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


def _sizes_to_try(request: Request) -> tuple[list[int], list[NotTried]]:
    profile, limit = request.profile, _ELEMENTS_PER_EXAMPLE * request.examples
    affordable = [size for size in SIZES if size <= limit]
    sizes = list(takewhile(lambda size: capacity(profile, size) >= size, affordable))
    if len(sizes) == len(SIZES):
        return sizes, []

    next_size = SIZES[len(sizes)]
    largest = capacity(profile, next_size)
    left_out = f"containers of {next_size:,} elements or more"
    if largest >= next_size:  # They could be made, but were not asked for.
        enough = math.ceil(next_size / _ELEMENTS_PER_EXAMPLE)
        return sizes, [NotTried(f"{left_out}, at under {enough} examples")]
    if largest <= 1:  # A Maybe has nothing larger to try.
        return sizes, []
    if _USUAL_SIZE <= largest <= limit and largest not in sizes:
        sizes.append(largest)
    return sizes, [NotTried(f"{left_out}, since `containers` gave none so large")]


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


@dataclass(frozen=True)
class _Tried:
    """The inputs were made, and the law was tried on them. It held if there is no ``finding``."""

    finding: Finding | None


def _try_size(request: Request, names: Sequence[str], size: int) -> Finding | NotTried | None:
    usual_limit = sys.getrecursionlimit()

    def try_once(data: st.DataObject, growth: Growth) -> _Tried | None:
        values = _Grower(request, data, growth).inputs(names, size)
        if values is None:
            return None
        raised_limit = sys.getrecursionlimit()  # Hypothesis allows more than a program has.
        sys.setrecursionlimit(usual_limit)
        try:
            return _Tried(request.try_inputs(Inputs(values)))
        finally:
            sys.setrecursionlimit(raised_limit)

    choosers = attempts(f"{request.seed} {size}", _ATTEMPTS)
    match attempt(lambda: steered.sample(try_once, choosers, count=1)).value_or([]):
        case [_Tried(None)]:
            return None
        case [_Tried(Finding() as finding)] if not _overflowed_in_reading(request, finding):
            return finding
        case _:
            return NotTried(f"some inputs of {size:,} elements, which could not be made or read")


class _Grower:
    """One attempt at a set of inputs. A variable may hold many containers, as a function does."""

    def __init__(self, request: Request, data: st.DataObject, growth: Growth) -> None:
        self._request, self._data, self._growth = request, data, growth
        self._large_sizes_to_come: list[int] = []
        self._fell_short = False

    def inputs(self, names: Sequence[str], size: int) -> dict[str, object] | None:
        """The first container in each named variable is large. The rest are small, not empty."""

        def containers(items: Strategy) -> Strategy:
            return st.just(items).map(self._container)

        source = replace(self._request.usual_source, containers=containers)
        values = {}
        for name, variable in self._request.equation.variables.items():
            self._large_sizes_to_come = [size] if name in names else []
            values[name] = self._data.draw(variable.strategy(source))
        return None if self._fell_short else values

    def _container(self, items: Strategy) -> object:
        size = self._large_sizes_to_come.pop() if self._large_sizes_to_come else SMALL
        containers = self._request.profile.subject.containers
        container = self._growth.grow(self._data, containers, self._elements(items, size), size)
        least = size if size > SMALL else 1
        if self._growth.count < least:
            self._fell_short = True
        return container

    def _elements(self, items: Strategy, size: int) -> Iterator[object] | None:
        profile = self._request.profile
        if not profile.takes_elements:
            return None
        needs_many = size > SMALL or profile.elements is not draw.NUMBERS
        if needs_many and items is profile.elements:
            return many_elements(profile, self._data, size)
        return cycle([self._data.draw(items) for _ in range(min(size, _DISTINCT_ITEMS))])


def _overflowed_in_reading(request: Request, finding: Finding) -> bool:
    """A recursive ``observe`` or ``==`` may run out of stack on a result that is sound."""
    if not isinstance(finding.cause, RecursionError):
        return False
    law = request.equation.sides.__code__
    return all(frame.f_code is not law for frame, _ in walk_tb(finding.cause.__traceback__))
