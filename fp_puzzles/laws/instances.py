"""The subjects that this package vouches for: its own instances, and returns' containers."""

from __future__ import annotations

from typing import Any

from hypothesis import strategies as st
from returns.context import Reader
from returns.io import IO
from returns.maybe import Maybe, Nothing, Some
from returns.result import Failure, Result, Success

from fp_puzzles.effects import Compose, Const, Identity, Logic, State
from fp_puzzles.laws.strategies import STATES, boards, fours, logics, outcomes, states
from fp_puzzles.laws.subject import Subject
from fp_puzzles.laws.tables import tables
from fp_puzzles.sudoku import Board, Four
from fp_puzzles.typeclasses import All, Concat, Sum


def maybes(items: st.SearchStrategy[object]) -> st.SearchStrategy[Maybe[object]]:
    return st.just(Nothing) | items.map(Some)


def results(items: st.SearchStrategy[object]) -> st.SearchStrategy[Result[object, int]]:
    return items.map(Success) | st.integers(0, 3).map(Failure)


def concats(items: st.SearchStrategy[object]) -> st.SearchStrategy[Concat[object]]:
    return st.lists(items, max_size=4).map(tuple).map(Concat)


INSTANCES: list[Subject[Any]] = [
    Subject(Logic, logics, observe=list),
    Subject(State, states, observe=outcomes),
    Subject(Four, fours),
    Subject(Board, boards),
    Subject(Identity, lambda items: items.map(Identity)),
    Subject(Const.of(Concat), lambda _: concats(st.integers(0, 3)).map(Const)),
    Subject(
        Compose.of(Logic.from_value, Result.from_value),
        lambda items: logics(results(items)).map(Compose),
        observe=lambda both: list(both.get()),
    ),
    Subject(Sum, lambda _: st.integers().map(Sum)),
    Subject(All, lambda _: st.booleans().map(All)),
    Subject(Concat, concats),
    Subject(Maybe, maybes),
    Subject(Result, results),
    Subject(IO, lambda items: items.map(IO)),
    Subject(
        Reader,
        lambda items: tables(st.sampled_from(STATES), items).map(Reader),
        observe=lambda reader: {context: reader(context) for context in STATES},
        name="Reader",
    ),
]
