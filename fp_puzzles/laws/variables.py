"""The glossary: what each name in an equation stands for, and how to draw a value for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from hypothesis import Phase, find, settings
from hypothesis import strategies as st
from returns.result import Failure, Success

from fp_puzzles.effects import Logic, State
from fp_puzzles.laws.equations.prelude import same
from fp_puzzles.laws.show import show, show_container
from fp_puzzles.laws.strategies import outcomes, states
from fp_puzzles.laws.subject import Subject
from fp_puzzles.laws.tables import tables

T = TypeVar("T")

# Few, so that a container repeats itself and a table's cases are met.
NUMBERS = st.sampled_from([0, 1, 2, 3, -1])

# What code mistakes for the lack of a value, or for a container to flatten.
ODDITIES = st.sampled_from([0, 1, None, "ab", (0, 1)])

_FIRST_FOUND = settings(phases=[Phase.generate], derandomize=True, database=None, deadline=None)


@dataclass(frozen=True)
class Variable:
    """How to draw a value and how to show it. A constant, such as ``pure``, is not shown."""

    values: st.SearchStrategy[object]
    show: Callable[[Any], str] | None = show


def variable(name: str, subject: Subject[T], elements: st.SearchStrategy[object]) -> Variable:
    """What a name stands for, in a law about this subject."""
    functions = tables(elements, elements)
    container = partial(show_container, subject)
    match name:
        case "a":  # A value.
            return Variable(elements)
        case "s" | "t":  # A state.
            return Variable(NUMBERS)
        case "f" | "g":  # a -> b
            return Variable(functions)
        case "x" | "y" | "z":  # m a
            return Variable(subject.containers(elements), container)
        case "xs":  # [m a]
            several = st.lists(subject.containers(elements), max_size=5)
            return Variable(several, lambda xs: f"[{', '.join(map(container, xs))}]")
        case "fs" | "gs":  # m (a -> b)
            return Variable(subject.containers(functions), container)
        case "k" | "h":  # a -> m b
            return Variable(
                tables(elements, _often_failing(subject.containers(elements)), container)
            )
        case "p":  # a -> Logic b. It never fails, for a late failure would try every branch.
            branches = st.lists(elements, min_size=1, max_size=2).map(Logic.from_iterable)
            return Variable(tables(elements, branches, lambda search: show(list(search))))
        case "q":  # a -> State Int b
            return Variable(tables(elements, states(elements), lambda step: show(outcomes(step))))
        case "r":  # a -> Result b e
            return Variable(tables(elements, elements.map(Success) | elements.map(Failure)))
        case "pure_p":
            return _constant(Logic.from_value)
        case "pure_q":
            return _constant(State.from_value)
        case "pure" | "empty" | "get" | "put" | "modify":  # The class's own.
            return _constant(getattr(subject.cls, "from_value" if name == "pure" else name))
        case _:
            raise ValueError(f"the glossary has no variable called {name}")


def _often_failing(containers: st.SearchStrategy[T]) -> st.SearchStrategy[T]:
    """A class's simplest container is, as a rule, its failure. Make it one in three."""
    simplest = find(containers, lambda _: True, settings=_FIRST_FOUND)
    return st.sampled_from([st.just(simplest), containers, containers]).flatmap(same)


def _constant(value: object) -> Variable:
    return Variable(st.just(value), show=None)
