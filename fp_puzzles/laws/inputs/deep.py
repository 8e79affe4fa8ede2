"""Inputs of which one is deeply nested, for a method that gives up or slips below some level."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from hypothesis import strategies as st

from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.probe.depth import DEEPEST, Way, containers_of, ways_to_nest
from fp_puzzles.laws.probe.size import many_elements
from fp_puzzles.laws.run.request import Inputs, Request
from fp_puzzles.laws.run.results import Finding, NotTried
from fp_puzzles.laws.sampling import nesting, steered
from fp_puzzles.laws.sampling.nesting import Scripted
from fp_puzzles.laws.user_code import attempt

_ATTEMPTS = 8  # At one depth. A function may be drawn that holds no container.
_DISTINCT_ITEMS = 7  # A container of functions or containers repeats these: each is slow to draw.


def search(request: Request) -> Iterator[Finding | NotTried]:
    if not request.holders:
        return
    if not nesting.is_available():
        yield NotTried(f"deeply nested containers, {steered.UNAVAILABLE}")
        return
    ways = ways_to_nest(request.profile)
    if ways and ways[0].depth < DEEPEST:
        left_out = f"containers nested more than {ways[0].depth} deep"
        yield NotTried(f"{left_out}, since `containers` could not be made to give any")

    for way in ways:
        for name in request.holders:
            result = _try_depth(request, name, way)
            if isinstance(result, Finding):
                yield _explained(request, name, way, result)
            elif isinstance(result, NotTried):
                yield result


def _explained(request: Request, name: str, way: Way, finding: Finding) -> Finding:
    """The finding at the least depth that has one, with a note that says so."""
    holds_at, depth = 0, way.depth
    while request.shrinks and depth - holds_at > 1:
        middle = (holds_at + depth) // 2
        result = _try_depth(request, name, replace(way, depth=middle))
        if isinstance(result, Finding):
            depth, finding = middle, result
        else:
            holds_at = middle
    return finding.noting(f"It takes depth: {name} was nested {depth} deep.")


def _try_depth(request: Request, name: str, way: Way) -> Finding | NotTried | None:
    def try_once(data: st.DataObject, chooser: Scripted) -> list[Finding | None] | None:
        values = _Nester(request, data, chooser).inputs(name, way)
        return None if values is None else [request.try_inputs(Inputs(values))]

    choosers = (Scripted(f"{request.seed} {name} {n}") for n in range(_ATTEMPTS))
    match attempt(lambda: steered.sample(try_once, choosers, count=1)).value_or([]):
        case [[result]]:
            return result
        case _:
            return NotTried(f"some inputs nested {way.depth} deep, which could not be made or read")


class _Nester:
    """One attempt at a set of inputs. A variable may hold many containers, as a function does."""

    def __init__(self, request: Request, data: st.DataObject, chooser: Scripted) -> None:
        self._request, self._data, self._chooser = request, data, chooser
        self._depths_to_come: list[int] = []
        self._fell_short = False

    def inputs(self, deep_name: str, way: Way) -> dict[str, object] | None:
        """The first container in the named variable is deep. The rest are nested once."""

        def containers(items: Strategy) -> Strategy:
            return st.just(items).map(lambda _: self._container(items, way))

        source = replace(self._request.usual_source, containers=containers)
        values = {}
        for name, variable in self._request.equation.variables.items():
            self._depths_to_come = [way.depth] if name == deep_name else []
            values[name] = self._data.draw(variable.strategy(source))
            if self._fell_short or self._depths_to_come:
                return None
        return values

    def _container(self, items: Strategy, way: Way) -> object:
        depth = self._depths_to_come.pop() if self._depths_to_come else 1
        containers = containers_of(self._request.profile, self._elements(items, depth))
        for container in self._chooser.follow(self._data, containers, way.recipe.script(depth)):
            return container
        self._fell_short = True
        return None

    def _elements(self, items: Strategy, depth: int) -> Iterator[object] | None:
        profile = self._request.profile
        if items is profile.elements:
            return many_elements(profile, self._data, depth)
        return cycle([self._data.draw(items) for _ in range(min(depth + 1, _DISTINCT_ITEMS))])
