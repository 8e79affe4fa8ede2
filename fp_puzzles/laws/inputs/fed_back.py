"""Results as inputs. They may be lazy, or share their parts, as no fresh container does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from hypothesis import strategies as st

from fp_puzzles.effects import Identity
from fp_puzzles.laws.definition.functions import steady_text
from fp_puzzles.laws.definition.operations import Operations
from fp_puzzles.laws.definition.subject import itself
from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.probe.profile import Profile
from fp_puzzles.laws.run.request import Request
from fp_puzzles.laws.run.results import Finding
from fp_puzzles.laws.run.side_effects import Origin
from fp_puzzles.laws.user_code import attempt

_MAKERS: dict[str, Callable[[Operations, Any, Any], object]] = {
    "map": lambda m, x, _: m.map(x, itself),
    "plus": lambda m, x, y: m.plus(x, y),
    "bind": lambda m, x, _: m.bind(x, m.pure),
    "apply": lambda m, x, _: m.apply(x, m.pure(itself)),
    "alt": lambda m, x, _: m.alt(x, itself),
    "lash": lambda m, x, _: m.lash(x, m.from_failure),
    "traverse": lambda m, x, _: m.traverse(x, Identity, Identity).value,
}
"""How each operation makes a container from one or two others, with elements of the same type."""


def search(request: Request) -> Iterator[Finding]:
    subject = request.profile.subject
    operations = [name for name in _MAKERS if name in subject.operations.own]
    if not operations or not request.uses_the_subject:
        return
    origins: dict[int, Origin] = {}

    def feed_back(drawn: tuple[str, object, object]) -> object:
        how, x, y = drawn
        # If the operation fails, its own laws report that.
        origin = attempt(lambda: _result(request.profile, how, x, y)).value_or(None)
        if origin is None:
            return x
        origins[id(origin.container)] = origin
        return origin.container

    def containers(items: Strategy) -> Strategy:
        fresh = subject.containers(items)
        calls = [
            st.tuples(st.just(how), fresh, fresh if how == "plus" else st.none())
            for how in operations
        ]
        return st.one_of(fresh, *(call.map(feed_back) for call in calls))

    source = replace(request.usual_source, containers=containers)
    yield from request.try_drawn("fed back", source, share=0.1, origins=origins)


def _result(profile: Profile, how: str, x: object, y: object) -> Origin | None:
    """What the operation makes of ``x``, unless that is no new container, or has changed ``x``."""
    m, observe = profile.subject.operations, profile.observe
    before = steady_text(observe(x))
    twin, result = _MAKERS[how](m, x, y), _MAKERS[how](m, x, y)
    if result is x or result is y:
        return None
    if not isinstance(result, observe.classes) or steady_text(observe(x)) != before:
        return None
    return Origin(result, twin, how)
