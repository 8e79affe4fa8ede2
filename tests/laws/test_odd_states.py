"""A class that mishandles a state such as None breaks a State law."""

from dataclasses import replace

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st

from fp_puzzles.laws import LawViolation, state_laws
from tests.laws.lawful import Stateful

QUICK = settings(max_examples=50, phases=[Phase.generate])


class PutIgnoresNone(Stateful):
    @classmethod
    def put(cls, state):
        return cls(lambda s: (None, s if state is None else state))


class GetGivesZeroForFalsy(Stateful):
    @classmethod
    def get(cls):
        return cls(lambda s: (s or 0, s))


class ModifySkipsNone(Stateful):
    @classmethod
    def modify(cls, f):
        return cls(lambda s: (None, None if s is None else f(s)))


def law(subject, name):
    return next(each for each in state_laws(subject) if each.name == name)


@pytest.mark.parametrize(
    ("cls", "name"),
    [
        (PutIgnoresNone, "put_get"),
        (GetGivesZeroForFalsy, "put_get"),
        (ModifySkipsNone, "modify_agrees"),
    ],
)
def test_an_odd_state_shows_the_bug(cls, name):
    with pytest.raises(LawViolation, match="These inputs use None"):
        law(cls.subject(), name).check(QUICK)


def test_a_subject_that_names_its_elements_has_integer_states():
    class Counter(Stateful):
        @classmethod
        def put(cls, state):
            return super().put(int.__index__(state))

    law(replace(Counter.subject(), elements=st.text()), "put_get").check(QUICK)
