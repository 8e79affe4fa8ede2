"""Hypothesis strategies for this package's types.

Each of the functions fits a ``Subject``'s ``containers``.

>>> from hypothesis import find, settings
>>> find(fours(digits), lambda four: four.a > four.d, settings=settings(derandomize=True))
Four(Digit.D2, Digit.D1, Digit.D1, Digit.D1)
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import TypeVar

from hypothesis import strategies as st

from fp_puzzles.effects import Logic, State
from fp_puzzles.laws.definition.functions import Table, tables
from fp_puzzles.sudoku import Board, Cell, Concrete, Digit, Four, Hole, Known, Unknown, Variable

__all__ = ["boards", "cells", "digits", "fours", "holes", "logics", "states"]

A = TypeVar("A")

STATES = range(4)

digits: st.SearchStrategy[Digit] = st.sampled_from(Digit)
cells: st.SearchStrategy[Cell] = st.just(Unknown()) | digits.map(Known)
holes: st.SearchStrategy[Hole] = digits.map(Concrete) | st.integers(0, 15).map(Variable)


def fours(items: st.SearchStrategy[A]) -> st.SearchStrategy[Four[A]]:
    """Squares of any four items."""
    return st.tuples(items, items, items, items).map(lambda four: Four(*four))


def boards(items: st.SearchStrategy[A]) -> st.SearchStrategy[Board[A]]:
    """Boards of any sixteen items: most of ``boards(cells)`` have no solution."""
    return fours(fours(items)).map(Board)


def logics(items: st.SearchStrategy[A]) -> st.SearchStrategy[Logic[A]]:
    """Searches of up to five answers, built from a list or from ``|``."""

    def choice(answers: list[A]) -> Logic[A]:
        nothing: Logic[A] = Logic.empty()
        return reduce(lambda search, a: search | Logic.from_value(a), answers, nothing)

    answers = st.lists(items, max_size=5)
    return answers.map(Logic.from_iterable) | answers.map(choice)


def states(items: st.SearchStrategy[A]) -> st.SearchStrategy[State[int, A]]:
    """Computations whose value and next state, from 0 to 3, both depend on the state."""
    return on_states(st.tuples(items, st.sampled_from(STATES))).map(State)


def on_states(results: st.SearchStrategy[A]) -> st.SearchStrategy[Callable[[int], A]]:
    """Functions of a state, which shrink towards a constant."""

    def settled(table: Table[A]) -> Table[A]:
        for state in STATES:
            table(state)
        return table

    return tables(results).map(settled)


def outcomes(computation: State[int, A]) -> dict[int, tuple[A, int]]:
    """What a computation does from each of the states that ``states`` tells apart."""
    return {state: computation.run(state) for state in STATES}
