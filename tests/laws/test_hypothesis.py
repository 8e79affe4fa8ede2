"""The kit as a guest of Hypothesis: its profiles, its tests, and its interface for backends."""

import sys
from contextlib import contextmanager
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture.provider_conformance import run_conformance_test

from fp_puzzles.laws import LawViolation, Subject
from fp_puzzles.laws.law import EXAMPLES, default_settings
from fp_puzzles.laws.sampling import nesting, steered
from fp_puzzles.laws.sampling.backend import Backend
from fp_puzzles.laws.sampling.growth import Growth
from fp_puzzles.laws.sampling.neighbours import NearlySimplest
from tests.laws.gallery import law_of, monads
from tests.laws.lawful import Name, Seq
from tests.laws.support import ENOUGH, FEW, report
from tests.support import LONG_ON_EVERY_PYTHON


@contextmanager
def loaded(**options):
    before = settings.get_current_profile_name()
    settings.register_profile("for one test", **options)
    settings.load_profile("for one test")
    try:
        yield
    finally:
        settings.load_profile(before)


def trials_under(**options):
    trials = []
    with loaded(**options):
        law_of(Seq.subject(), "Functor-identity").check(before_trial=trials.append)
    return len(trials)


def test_a_loaded_profile_sets_the_number_of_examples():
    assert trials_under(max_examples=5) < 15
    assert 40 < trials_under(max_examples=60) < 100


def test_a_profile_that_sets_no_number_leaves_the_default():
    with loaded(deadline=None):
        assert default_settings().max_examples == EXAMPLES == 500


@settings(max_examples=3)
@given(st.integers())
def test_a_check_works_inside_given(seed):
    law_of(Seq.subject(), "Functor-identity").check(FEW, seed=seed)
    with pytest.raises(LawViolation, match=r"x = \[., .\]"):
        law_of(monads.MapReverses.subject(), "Functor-identity").check(ENOUGH, seed=seed)


@pytest.mark.parametrize("size", [pytest.param(10, marks=LONG_ON_EVERY_PYTHON), 12])
def test_a_strategy_may_need_many_distinct_elements(size):
    def distinct(cls):
        def containers(items):
            return st.lists(items, min_size=size, max_size=12, unique=True).map(cls)

        return Subject(cls, containers, observe=lambda x: x.items)

    law_of(distinct(Seq), "Functor-identity").check(FEW)
    assert "left:" in report(distinct(monads.MapReverses), "Functor-identity", FEW)


def test_a_report_says_how_to_see_it_again():
    law = law_of(monads.MapReverses.subject(), "Functor-identity")
    with pytest.raises(LawViolation, match="Found with seed 7, 50 examples and Hypothesis 6"):
        law.check(ENOUGH, seed=7)


@pytest.mark.exhaustive
@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")  # The test's own objects.
def test_the_backend_conforms():
    seeds = st.integers(0, 10_000)
    choosers = st.one_of(
        st.builds(NearlySimplest, seeds.map(Random), st.floats(0, 1)),
        st.builds(Growth, seeds.map(str)),
    )
    options = settings(max_examples=30, stateful_step_count=30)
    run_conformance_test(Backend, provider_kw={"chooser": choosers}, settings=options)


@pytest.fixture
def no_backend(monkeypatch):
    monkeypatch.setitem(sys.modules, "fp_puzzles.laws.sampling.backend", None)
    steered.is_available.cache_clear()
    nesting.is_available.cache_clear()
    yield
    nesting.is_available.cache_clear()
    steered.is_available.cache_clear()


@pytest.mark.usefixtures("no_backend")
def test_without_the_backend_three_kinds_are_not_tried_and_the_rest_are():
    law = law_of(Name.subject(), "Eq-symmetry")
    law.check(FEW)
    assert law.untried == [
        f"values that are equal but built differently, {steered.UNAVAILABLE}",
        f"large containers, {steered.UNAVAILABLE}",
        f"deeply nested containers, {steered.UNAVAILABLE}",
    ]
    assert "x = (True, None)" in report(monads.MapTakesNoneForFailure.subject(), "Functor-identity")
