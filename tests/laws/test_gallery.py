"""The kit catches each bug of the gallery, and accuses no lawful class."""

import pytest
from hypothesis import Phase, settings

from fp_puzzles.laws import LawViolation
from fp_puzzles.laws.families import ALL_FAMILIES
from fp_puzzles.laws.law import EXAMPLES
from tests.laws.gallery import BROKEN
from tests.laws.lawful import Either, Name, Rose, Seq, Stateful, Total
from tests.laws.support import ENOUGH, presumed_laws
from tests.support import LONG_ON_EVERY_PYTHON

UNSHRUNK = settings(max_examples=EXAMPLES, phases=[Phase.generate])
SLOW_TO_FIND = {
    "BindKeepsAThousand",
    "EqualityGoesByPrefix",
    "HashMindsTheCaseOfOneField",
    "HashMindsTheOrderOfMembers",
    "MapRecurses",
    "MapRepeatsWholeBlocks",
}
SLOW_TO_REPORT = "ApplyRunsTheFunctionsFirst"  # The kit goes on to try the other order.


def cases():
    """The quick tier tries a class once and a law once, and leaves out the longest searches."""
    classes_seen = set()
    laws_seen = set()
    for law in BROKEN:
        class_name, _, law_name = str(law).partition("-")
        if class_name in SLOW_TO_FIND or class_name in classes_seen:
            marks = [pytest.mark.exhaustive]
        elif law_name in laws_seen or class_name == SLOW_TO_REPORT:
            marks = LONG_ON_EVERY_PYTHON
        else:
            marks = []
            laws_seen.add(law_name)
        classes_seen.add(class_name)
        yield pytest.param(law, id=str(law), marks=marks)


@pytest.mark.parametrize("law", list(cases()))
def test_bug_is_caught_by_the_law_that_it_breaks(law):
    with pytest.raises(LawViolation, match=f" the {law.family} law {law.name}\n") as caught:
        law.check(UNSHRUNK)
    overflows = str(law).startswith("MapRecurses")
    assert ("overflows the stack on 1,024 elements" if overflows else "breaks") in str(caught.value)
    assert law.equation in str(caught.value)
    # A slip in the gallery would raise, and so be "caught". Only these are meant to.
    crashing = ("BindHasNoTr", "FoldrSwaps", "MapRemembers", "MapSpreads", "MapRecurses")
    assert bool(caught.value.__cause__) == str(law).startswith(crashing)


def test_every_law_is_shown_able_to_fail():
    every = {(family.name, each.name) for family in ALL_FAMILIES for each in family.equations}
    assert {(law.family, law.name) for law in BROKEN} == every


@pytest.mark.exhaustive
@pytest.mark.parametrize("cls", [Seq, Either, Stateful, Total, Name, Rose])
def test_the_classes_are_lawful_without_their_bugs(cls):
    laws = presumed_laws(cls.subject())
    assert laws
    for law in laws:
        law.check(ENOUGH)
