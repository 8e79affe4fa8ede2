"""A law whose premise was never met has not been tried, and says so."""

import warnings

import pytest
from hypothesis import strategies as st

from fp_puzzles.laws import Subject, UntriedLawWarning
from tests.laws.gallery import law_of
from tests.laws.lawful import Name, Seq
from tests.laws.support import ENOUGH


def checked(subject, name):
    law = law_of(subject, name)
    law.check(ENOUGH)
    return law


def test_the_distinct_values_that_met_it_are_counted():
    names = Subject(Name, lambda _: st.sampled_from(["a", "A", "b", "B", "c"]).map(Name))
    law = checked(names, "Hash-agrees_with_eq")
    assert law.met_premise == 2
    assert not any("not really tried" in line for line in law.untried)


def test_a_value_and_its_copy_do_not_count():
    names = Subject(Name, lambda _: st.sampled_from(["a", "b"]).map(Name))
    with pytest.warns(UntriedLawWarning, match="agrees_with_eq was not really tried") as caught:
        law = checked(names, "Hash-agrees_with_eq")
    assert [warning.filename for warning in caught] == [__file__]
    assert law.met_premise == 0
    assert "the Hash law agrees_with_eq was not really tried" in law.untried[-1]
    assert "have `containers` give some" in law.untried[-1]


def test_a_law_that_was_tried_gives_no_warning_though_inputs_were_left_out():
    names = Subject(Name, lambda _: st.sampled_from(["a", "A"]).map(Name))
    with warnings.catch_warnings(action="error", category=UntriedLawWarning):
        checked(names, "Hash-agrees_with_eq")
        assert checked(Seq.subject(), "Functor-identity").untried


def test_a_law_with_no_premise_has_no_count():
    assert checked(Name.subject(), "Eq-symmetry").met_premise is None
