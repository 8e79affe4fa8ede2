"""How a law's variables are drawn. A Hypothesis strategy may stand wherever one of these does.

``draw.function(draw.container)`` is Haskell's ``a -> m b``, and
``draw.container_of(draw.function(draw.element))`` is ``m (a -> b)``.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from hypothesis import strategies as st

from fp_puzzles.laws.definition.functions import tables
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.report.show import show

__all__ = [
    "container",
    "container_of",
    "element",
    "error",
    "function",
    "list_of",
    "operations",
]

Strategy: TypeAlias = st.SearchStrategy[object]
Show: TypeAlias = Callable[[Any], str]

NUMBERS: Strategy = st.sampled_from([0, 1, 2, 3, -1])
"""The usual elements. They are few, so that a container repeats itself."""


@dataclass(frozen=True)
class Source:
    """What one round of the search draws from. ``exact`` functions tell 1 from 1.0."""

    subject: Subject[Any]
    elements: Strategy
    containers: Callable[[Strategy], Strategy]
    exact: bool = False


@dataclass(frozen=True, eq=False)
class Draw:
    """A variable's strategy; the containers in a value; and its text, given a container's.

    It is ``fixed`` if its strategy is the same in every round. For a proof it also says what
    it draws: a container, or a function with some ``result``.
    """

    strategy: Callable[[Source], Strategy]
    parts: Callable[[Any], Sequence[object]] = lambda _: ()
    text: Callable[[Any, Show], str] | None = lambda value, _: show(value)
    fixed: bool = False
    is_container: bool = False
    result: Draw | None = None

    def shown(self, value: object, show_container: Show) -> str:
        return "" if self.text is None else self.text(value, show_container)


Drawn: TypeAlias = Draw | Strategy


def as_draw(drawn: Drawn) -> Draw:
    if isinstance(drawn, st.SearchStrategy):
        return Draw(lambda _: drawn, fixed=True)
    if not isinstance(drawn, Draw):
        raise TypeError(f"expected a strategy, or one such as draw.container, not {show(drawn)}")
    return drawn


def constant(value: object) -> Draw:
    """Always this value, which reports leave out."""
    return Draw(lambda _: st.just(value), text=None, fixed=True)


def container_of(items: Drawn) -> Draw:
    """One of the subject's containers, with these for its elements."""
    inner = as_draw(items)
    return Draw(
        lambda source: source.containers(inner.strategy(source)),
        lambda value: [value],
        lambda value, show_container: show_container(value),
        is_container=True,
    )


def function(results: Drawn) -> Draw:
    """A pure function of one argument, of any type. It prints as a table."""
    inner = as_draw(results)
    return Draw(
        lambda source: tables(inner.strategy(source), source.exact),
        lambda table: [part for result in table.results for part in inner.parts(result)],
        lambda table, show_container: table.text(lambda b: inner.shown(b, show_container)),
        inner.fixed,
        result=inner,
    )


def list_of(items: Drawn) -> Draw:
    """A list of up to five."""
    inner = as_draw(items)
    return Draw(
        lambda source: st.lists(inner.strategy(source), max_size=5),
        lambda some: [part for item in some for part in inner.parts(item)],
        lambda some, show_container: f"[{', '.join(inner.shown(a, show_container) for a in some)}]",
        inner.fixed,
    )


element = Draw(lambda source: source.elements)
"""A value of the kind that the containers hold."""

error = Draw(
    lambda source: source.elements if source.subject.errors is None else source.subject.errors
)
"""A value of the kind that a failed container holds."""

container = container_of(element)
"""A value of the subject's type."""

operations = Draw(lambda source: st.just(source.subject.operations), text=None, fixed=True)
"""The subject's operations, from keywords or methods alike: ``m.bind(m.pure(a), k)``."""
