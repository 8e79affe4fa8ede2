"""What ``Law.check`` reports, on classes and subjects of all sorts."""

import subprocess
import sys
import time
from dataclasses import dataclass, replace
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.database import InMemoryExampleDatabase

from fp_puzzles.laws import LawViolation, Subject, functor_laws, monad_laws, monad_plus_laws
from tests.laws.gallery import folds, law_of, monads
from tests.laws.lawful import Seq, Stateful

FEW = settings(max_examples=20)


def report(subject, name):
    with pytest.raises(LawViolation) as caught:
        law_of(subject, name).check()
    return str(caught.value)


def lists_of(cls):
    return lambda items: st.lists(items).map(cls)


def test_a_report_has_the_law_the_smallest_inputs_and_both_sides():
    assert report(monads.BindDropsDuplicates.subject(), "Monad-left_identity") == (
        "BindDropsDuplicates breaks the Monad law left_identity\n\n"
        "  pure a >>= k == k a\n\n"
        "  a = 0\n"
        "  k = {_: [0, 0]}\n\n"
        "  left:  [0]\n"
        "  right: [0, 0]"
    )
    assert issubclass(LawViolation, AssertionError)


def test_the_other_order_of_apply_is_an_applicative_and_is_told_what_a_monad_needs():
    subject = monads.ApplyRunsTheFunctionsFirst.subject()
    for law in monad_laws(subject):
        if law.name != "agrees_with_apply":
            law.check(FEW)
    assert "x.apply(fs) must run x first" in report(subject, "Monad-agrees_with_apply")


@pytest.mark.parametrize("error", [ZeroDivisionError, TypeError, AssertionError, StopIteration])
def test_an_exception_comes_with_the_law_and_the_smallest_inputs(error):
    class Fragile(Seq):
        def map(self, f):
            if len(self.items) > 2:
                raise error("too long")
            return super().map(f)

    with pytest.raises(LawViolation) as caught:
        functor_laws(Fragile.subject())[0].check()
    text = f"fmap id x == x\n\n  x = [0, 0, 0]\n\n  raised: {error.__name__}: too long\n"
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


@dataclass
class Wrapped(Stateful):
    """It has an ``==``, but that compares functions."""

    run: object


@pytest.mark.parametrize(
    "subject",
    [
        Subject(Seq, lists_of(Seq)),
        Subject(Seq, lists_of(Seq), observe=lambda x: iter(x.items)),
        Subject(Wrapped, Wrapped.subject().containers),
    ],
    ids=["no ==", "observed as an iterator", "== on functions"],
)
def test_values_that_cannot_be_compared_are_not_accused(subject):
    for law in monad_laws(subject):
        with pytest.raises(TypeError, match=r"cannot compare .* Give the Subject an observe"):
            law.check(FEW)


@pytest.mark.parametrize(
    ("containers", "why"),
    [
        (lambda items: [1, 2], "SearchStrategy"),
        (lambda items: st.nothing(), "none came"),
        (lambda items: items.map(lambda a: 1 // 0), "ZeroDivisionError"),
        (lambda: st.builds(Seq), "positional argument"),
    ],
)
def test_containers_that_cannot_be_drawn_are_neither_accused_nor_passed(containers, why):
    for name in ["Functor-identity", "Monad-left_identity"]:
        with pytest.raises(TypeError, match=f"cannot draw from the containers of Seq: .*{why}"):
            law_of(Subject(Seq, containers), name).check()


def test_a_class_may_need_to_sort_its_values():
    bag = Subject(Seq, lists_of(Seq), observe=lambda x: sorted(x.items))
    for law in monad_plus_laws(bag):
        law.check(FEW)
    lossy = replace(monads.ApplyKeepsTheFirstFunction.subject(), observe=bag.observe)
    assert "(items=[{_: 0}, {_: 0}])" in report(lossy, "Applicative-interchange")


def test_a_set_can_hold_the_functions():
    class Set(Seq):
        def __init__(self, items=()):
            self.items = frozenset(items)

    for law in monad_laws(Set.subject()):
        law.check(FEW)


def test_elements_replace_the_kits_own():
    subject = monads.MapTakesNoneForFailure.subject()
    assert "x = (True, None)" in report(subject, "Functor-identity")
    law_of(replace(subject, elements=st.lists(st.integers())), "Functor-identity").check(FEW)


def test_a_failure_that_does_not_recur_is_still_reported():
    calls = count()

    class Moody(Seq):
        def map(self, f):
            return self.new([None]) if next(calls) == 5 else super().map(f)

    with pytest.raises(TypeError, match=r"gave \[None\] and then .* free of side effects"):
        functor_laws(Moody.subject())[0].check()


def inputs_tried(**options):
    seen = []

    class Spy(Seq):
        def map(self, f):
            seen.append(self.items)
            return super().map(f)

    functor_laws(Spy.subject())[0].check(**options)
    return seen


def test_settings_and_seed_are_used():
    assert len(inputs_tried()) == 300
    assert len(inputs_tried(settings=FEW)) == 20
    assert len(inputs_tried(settings=settings(max_examples=1))) == 1
    assert inputs_tried(settings=FEW) == inputs_tried(settings=FEW)
    assert inputs_tried(settings=FEW) != inputs_tried(settings=FEW, seed=1)


def test_deadlines_health_checks_and_the_database_are_ignored():
    class Slow(monads.MapReverses):
        def map(self, f):
            time.sleep(0.003)
            return super().map(f)

    def picky(items):
        return st.lists(items).filter(lambda items: sum(items) % 20 == 7).map(Slow)

    database = InMemoryExampleDatabase()
    strict = settings(deadline=1, derandomize=False, database=database, suppress_health_check=[])
    with pytest.raises(LawViolation, match="left:"):
        functor_laws(Subject(Slow, picky, lambda x: x.items))[0].check(strict)
    assert not any(database.data.values())


def test_only_the_kit_loads_hypothesis():
    code = "import sys, fp_puzzles.cli.laws; print({'hypothesis', 'rich'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
