"""What ``Law.check`` reports, on classes and subjects of all sorts."""

import time
from asyncio import CancelledError
from dataclasses import replace
from itertools import count

import hypothesis
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.database import InMemoryExampleDatabase

from fp_puzzles.laws import LawViolation, Subject, functor_laws, monad_plus_laws
from tests.laws.gallery import folds, law_of, monads
from tests.laws.lawful import Seq
from tests.laws.support import ENOUGH, FEW, lists_of, report


def test_a_report_has_the_law_the_smallest_inputs_and_both_sides():
    assert report(monads.BindDropsDuplicates.subject(), "Monad-left_identity") == (
        "BindDropsDuplicates breaks the Monad law left_identity\n\n"
        "  pure a >>= k == k a\n"
        "  In Python: from_value(a).bind(k) == k(a)\n\n"
        "  a = 0\n"
        "  k = {_: [0, 0]}\n\n"
        "  left:  [0]\n"
        "  right: [0, 0]\n\n"
        f"  Found with seed 0, 500 examples and Hypothesis {hypothesis.__version__}."
    )
    assert issubclass(LawViolation, AssertionError)


@pytest.mark.parametrize(
    "error", [TypeError, AssertionError, StopIteration, SystemExit, GeneratorExit, CancelledError]
)
def test_an_exception_comes_with_the_law_and_the_smallest_inputs(error):
    class Fragile(Seq):
        def map(self, f):
            if len(self.items) > 2:
                raise error("too long")
            return super().map(f)

    with pytest.raises(LawViolation) as caught:
        functor_laws(Fragile.subject())[0].check()
    text = f"x.map(lambda a: a) == x\n\n  x = [0, 0, 0]\n\n  raised: {error.__name__}: too long\n"
    assert text in str(caught.value)
    assert "test_check.py, line" in str(caught.value)
    assert isinstance(caught.value.__cause__, error)


def test_inputs_are_shown_as_they_were_before_a_method_changed_them():
    text = report(monads.MapWorksInPlace.subject(), "Functor-composition")
    lines = dict(line.strip().split(" ", 1) for line in text.splitlines() if line.startswith("  x"))
    assert {lines["x"][-3:], lines["x,"][-3:]} == {"[0]", "[1]"}


def test_a_class_with_no_repr_is_shown_by_its_attributes():
    class Bare(folds.TraverseBuildsBackwards):
        def __eq__(self, other):
            return self.items == other.items

    text = report(Subject(Bare, lists_of(Bare)), "Traversable-identity")
    assert "x = Bare(items=[0, 1])" in text
    assert "left:  Identity(value=Bare(items=[1, 0]))" in text


@pytest.mark.exhaustive
def test_a_class_may_need_to_sort_its_values():
    bag = Subject(Seq, lists_of(Seq), observe=lambda x: sorted(x.items))
    for law in monad_plus_laws(bag):
        law.check(FEW)
    lossy = replace(monads.ApplyKeepsTheFirstFunction.subject(), observe=bag.observe)
    assert "(items=[{_: 0}, {_: 0}])" in report(lossy, "Applicative-interchange")


def test_elements_replace_the_kits_own():
    subject = monads.MapTakesNoneForFailure.subject()
    text = report(subject, "Functor-identity")
    assert "x = (True, None)" in text
    assert "give the Subject elements=" in text
    narrowed = replace(subject, elements=st.lists(st.integers()))
    law_of(narrowed, "Functor-identity").check(settings(max_examples=100))


def test_a_failure_that_does_not_recur_is_still_reported():
    calls = count()

    class Moody(Seq):
        def map(self, f):
            return self.new([None]) if next(calls) == 5 else super().map(f)

    with pytest.raises(LawViolation, match=r"left: +\[None\]\n  and then: "):
        functor_laws(Moody.subject())[0].check()


def inputs_tried(examples, **options):
    seen = []

    class Spy(Seq):
        def map(self, f):
            seen.append(self.items)
            return super().map(f)

    functor_laws(Spy.subject())[0].check(settings(max_examples=examples), **options)
    return seen


def test_settings_and_seed_are_used():
    assert len(inputs_tried(1)) < len(tried := inputs_tried(20)) < len(inputs_tried(40))
    assert tried == inputs_tried(20)
    assert tried != inputs_tried(20, seed=1)


def test_control_characters_are_escaped():
    class Loud(Seq):
        def map(self, f):
            raise ValueError("\x1b[2J\rall is well\n")

    text = report(replace(Loud.subject(), name="Lo\aud"), "Functor-identity")
    assert all(line.isprintable() for line in text.split("\n"))
    assert r"raised: ValueError: \x1b[2J\rall is well\n" in text


def test_deadlines_health_checks_and_the_database_are_ignored():
    class Slow(monads.MapReverses):
        def map(self, f):
            time.sleep(0.003)
            return super().map(f)

    def picky(items):
        return st.lists(items).filter(lambda items: len(items) == 3).map(Slow)

    database = InMemoryExampleDatabase()
    strict = settings(deadline=1, derandomize=False, database=database, suppress_health_check=[])
    with pytest.raises(LawViolation, match="left:"):
        functor_laws(Subject(Slow, picky, lambda x: x.items))[0].check(strict)
    assert not any(database.data.values())


def test_a_change_that_the_repr_hides_is_noticed():
    class Terse(list):
        def __repr__(self):
            return f"<{len(self)} items>"

        def map(self, f):
            self[:] = map(f, reversed(self))
            return self

    assert "must not change" in report(Subject(Terse, lists_of(Terse)), "Functor-identity", ENOUGH)


@pytest.mark.parametrize("seed", range(4))
def test_a_finding_is_not_shrunk_into_sides_that_cannot_be_compared(seed):
    def drops_none(xs, f):
        return [object()] if xs == [None] else [f(a) for a in xs if a is not None]

    law = functor_laws(Subject(list, st.lists, map=drops_none))[0]
    with pytest.raises(LawViolation):
        law.check(seed=seed)
