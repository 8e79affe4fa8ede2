"""The kit catches each bug of the gallery, and accuses no lawful class."""

import pytest
from hypothesis import Phase, settings

from fp_puzzles import Logic
from fp_puzzles.laws import LawViolation, Subject
from fp_puzzles.laws.equation import Family, Sides, equation
from fp_puzzles.laws.families import ALL_FAMILIES, FAMILIES, laws_of
from fp_puzzles.laws.law import EXAMPLES, Law
from fp_puzzles.laws.strategies import logics
from tests.laws.gallery import BROKEN
from tests.laws.lawful import Either, Seq, Stateful, Total

UNSHRUNK = settings(max_examples=EXAMPLES, phases=[Phase.generate])


@pytest.mark.parametrize("law", BROKEN, ids=str)
def test_bug_is_caught_by_the_law_that_it_breaks(law):
    with pytest.raises(LawViolation, match=f"breaks the {law.family} law {law.name}\n") as caught:
        law.check(UNSHRUNK)
    assert law.equation in str(caught.value)
    # A slip in the gallery would raise, and so be "caught". Only these two are meant to.
    assert bool(caught.value.__cause__) == str(law).startswith(("BindHasNoTr", "FoldrSwaps"))


def test_every_law_is_shown_able_to_fail():
    every = {(family.name, each.name) for family in ALL_FAMILIES for each in family.equations}
    assert {(law.family, law.name) for law in BROKEN} == every


@pytest.mark.parametrize("cls", [Seq, Either, Stateful, Total])
def test_the_classes_are_lawful_without_their_bugs(cls):
    laws = laws_of(cls.subject(), *(each for each in FAMILIES if not each.missing_from(cls)))
    assert laws
    for law in laws:
        law.check(settings(max_examples=24))


def test_interleave_is_not_associative():
    @equation("interleave (interleave x y) z == interleave x (interleave y z)")
    def associativity(x, y, z):
        return Sides(x.interleave(y).interleave(z), x.interleave(y.interleave(z)))

    non_law = Law(Subject(Logic, logics, list), Family("Fair", [], [], []), associativity)
    with pytest.raises(LawViolation, match=r"left:  \[., ., .\]\n  right: \[., ., .\]"):
        non_law.check()
