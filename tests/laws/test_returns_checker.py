"""``Logic`` and ``State`` pass returns' own ``check_all_laws``, which adds its tests here."""

from typing import TypeVar

import pytest
from hypothesis import strategies as st
from returns.contrib.hypothesis.laws import check_all_laws
from returns.primitives.hkt import KindN

from fp_puzzles import Logic, State
from fp_puzzles.laws.strategies import logics, outcomes, states


class AnyKind(KindN[*map(TypeVar, "FABC")]):
    """A type to register our containers under, for the laws that ask for a ``KindN[F, A, B, C]``.

    Hypothesis passes over ``Logic`` and ``State``, whose bases fix some of those arguments.
    """


@pytest.fixture(autouse=True)
def equality(monkeypatch):
    """``check_all_laws`` compares with ``==``, which neither can have: each wraps a function."""
    monkeypatch.setattr(Logic, "__eq__", lambda a, b: list(a) == list(b))
    monkeypatch.setattr(State, "__eq__", lambda a, b: outcomes(a) == outcomes(b))


for cls, containers in [(Logic, logics(st.integers())), (State, states(st.integers()))]:
    check_all_laws(
        cls,
        container_strategy=containers,
        type_strategies={AnyKind: lambda _, containers=containers: containers},
        settings_kwargs={"max_examples": 10},
    )
