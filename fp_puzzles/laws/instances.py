"""The subjects that this package vouches for: its own instances, and returns' containers."""

from __future__ import annotations

from typing import Any

from hypothesis import strategies as st
from returns.context import Reader
from returns.io import IO
from returns.maybe import Maybe, Nothing, Some
from returns.result import Failure, Result, Success

from fp_puzzles.effects import (
    Compose,
    Const,
    Identity,
    Invalid,
    Logic,
    State,
    StateLogic,
    Valid,
    Validated,
)
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.proof.shapes import any_board, any_four, any_logic, any_state
from fp_puzzles.laws.strategies import (
    STATES,
    boards,
    cells,
    digits,
    fours,
    holes,
    logics,
    on_states,
    outcomes,
    states,
)
from fp_puzzles.sudoku import Board, Cell, Digit, Four, Hole
from fp_puzzles.typeclasses import All, Concat, Sum


def maybes(items: st.SearchStrategy[object]) -> st.SearchStrategy[Maybe[object]]:
    return st.just(Nothing) | items.map(Some)


def results(items: st.SearchStrategy[object]) -> st.SearchStrategy[Result[object, int]]:
    return items.map(Success) | st.integers(0, 3).map(Failure)


def concats(items: st.SearchStrategy[object]) -> st.SearchStrategy[Concat[object]]:
    return st.lists(items, max_size=4).map(tuple).map(Concat)


def validations(items: st.SearchStrategy[object]) -> st.SearchStrategy[Validated[object, int]]:
    errors = st.lists(st.integers(0, 3), min_size=1, max_size=3)
    return items.map(Valid) | errors.map(lambda some: Invalid(*some))


def state_logics(items: st.SearchStrategy[object]) -> st.SearchStrategy[StateLogic[int, object]]:
    answers = st.lists(st.tuples(items, st.sampled_from(STATES)), max_size=3)
    return on_states(answers.map(Logic.from_iterable)).map(StateLogic)


INSTANCES: list[Subject[Any]] = [
    Subject(Logic, logics, observe=list, shapes=any_logic),
    Subject(State, states, observe=outcomes, shapes=any_state),
    # What is left after a split runs from the state of the split, so there can be only one start.
    Subject(StateLogic, state_logics, observe=lambda search: list(search.run(0))),
    Subject(Validated, validations),
    Subject(Digit, lambda _: digits),
    Subject(Cell, lambda _: cells, name="Cell"),
    Subject(Hole, lambda _: holes, name="Hole"),
    Subject(Four, fours, shapes=any_four),
    Subject(Board, boards, shapes=any_board),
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
        lambda items: on_states(items).map(Reader),
        observe=lambda reader: {context: reader(context) for context in STATES},
        name="Reader",
    ),
]
