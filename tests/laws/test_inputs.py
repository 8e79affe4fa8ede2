"""Strong inputs raise no false alarm, and the kit says which it left out."""

from dataclasses import replace
from functools import cached_property

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st

from fp_puzzles.laws import Subject, functor_laws, hash_laws
from fp_puzzles.laws.probe.profile import profile_of
from fp_puzzles.laws.probe.size import capacity
from tests.laws.gallery import inputs, law_of
from tests.laws.lawful import Seq
from tests.laws.support import ENOUGH, FEW, lists_of, report
from tests.laws.test_set_up import ARRAYS


def untried(subject, name="Functor-composition", options=ENOUGH):
    law = law_of(subject, name)
    law.check(options)
    return "\n".join(law.untried)


def test_a_set_is_excused_from_lists():
    text = untried(inputs.SetAsAFunctor.subject(), "Functor-identity")
    assert "lists and dicts, which SetAsAFunctor cannot hold" in text


def test_a_single_element_is_reported():
    assert "gave only one value" in untried(replace(Seq.subject(), elements=st.none()), options=FEW)


@pytest.mark.exhaustive
def test_a_set_is_a_functor_on_integers():
    assert "could not" not in untried(
        replace(inputs.SetAsAFunctor.subject(), elements=st.integers())
    )


def test_a_sorted_list_is_excused_from_what_it_cannot_sort():
    assert "'', (), which Seq" in untried(replace(Seq.subject(), observe=lambda x: sorted(x.items)))


@pytest.mark.parametrize("kind", [None, float])
@pytest.mark.exhaustive
def test_an_array_is_excused_from_what_it_would_convert(kind):
    subject = replace(
        ARRAYS,
        containers=lists_of(lambda items: np.array(items, kind)),
        map=lambda x, f: np.array([f(a) for a in x], kind),
        eq=np.array_equal,
    )
    assert "equal but distinct, which ndarray cannot hold" in untried(subject)


@pytest.mark.exhaustive
def test_floats_may_be_compared_roughly():
    subject = Subject(float, lambda _: st.floats(0.1, 1), plus=lambda a, b: a + b)
    assert "left:" in report(subject, "Semigroup-associativity")
    untried(replace(subject, eq=np.isclose), "Semigroup-associativity")


def test_a_cache_is_no_change():
    class Lazy:
        def __init__(self, make):
            self.make = make

        @cached_property
        def items(self):
            return tuple(self.make())

        def map(self, f):
            return Lazy(lambda: map(f, self.items))

        def __eq__(self, other):
            return self.items == other.items

        def __hash__(self):
            return hash(self.items)

    subject = Subject(Lazy, lists_of(lambda items: Lazy(lambda: items)))
    for law in [*functor_laws(subject), hash_laws(subject)[-1]]:
        law.check(FEW)


@pytest.mark.exhaustive
def test_a_bound_on_size_is_kept_and_reported():
    cls = inputs.MapRecurses
    bounded = replace(cls.subject(), containers=lambda a: st.lists(a, max_size=40).map(cls))
    assert "containers of 64 elements or more" in untried(bounded, "Functor-identity")


def test_a_large_failure_has_its_least_size_and_is_cut_short():
    cut = replace(Seq.subject(), map=lambda x, f: Seq(map(f, x.items[:100])))
    text = report(cut, "Functor-identity", settings(max_examples=40))
    assert "x had 101 elements" in text
    assert "98, 99]\n" in text
    assert max(map(len, text.splitlines())) < 260


@pytest.mark.parametrize(
    ("containers", "size"),
    [
        (lambda items: st.dictionaries(st.integers(), items), 1100),
        (lambda items: st.dictionaries(st.text(), items), 1100),
        (st.frozensets, 1100),
        (lambda items: st.tuples(st.lists(st.text()), st.none() | st.lists(items)), 1100),
        (lambda items: st.recursive(items, lambda sub: st.tuples(sub, sub)), 33),
        (lambda _: st.lists(st.integers()), 1100),
        (lambda _: st.text(), 1100),
    ],
    ids=["number keys", "text keys", "set", "record", "tree", "own elements", "text"],
)
@pytest.mark.exhaustive
def test_containers_of_any_make_grow(containers, size):
    assert capacity(profile_of(Subject(object, containers)), size) >= size


def test_a_type_with_elements_of_its_own_is_tried_at_size():
    subject = Subject(str, lambda _: st.text(), empty=str, plus=lambda x, y: (x + y)[:60])
    assert "x had 61 elements" in report(subject, "Monoid-left_identity", settings(max_examples=20))


def test_an_input_that_is_a_result_says_so():
    assert "(made by plus)" in report(inputs.MapMissesWhatPlusPutOff.subject(), "Functor-identity")
