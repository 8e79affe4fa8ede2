"""This package's instances, and returns' containers, keep their laws."""

import pytest
from hypothesis import settings

from fp_puzzles.laws import monad_laws
from fp_puzzles.laws.families import FAMILIES, laws_of
from fp_puzzles.laws.instances import INSTANCES

SUBJECTS = {subject.name: subject for subject in INSTANCES}
MEMBERSHIP = {
    "Logic": "Functor Applicative Monad Alternative MonadPlus Foldable Monoid Logic",
    "State": "Functor Applicative Monad State",
    **dict.fromkeys(["Four", "Board"], "Functor Foldable Traversable"),
    **dict.fromkeys(["Const", "Compose"], "Functor Applicative"),
    **dict.fromkeys(["Sum", "All", "Concat"], "Monoid"),
    **dict.fromkeys(["Identity", "Maybe", "Result", "IO", "Reader"], "Functor Applicative Monad"),
}
LAWS = [
    law
    for name, families in MEMBERSHIP.items()
    for law in laws_of(SUBJECTS[name], *(f for f in FAMILIES if f.name in families.split()))
]


@pytest.mark.parametrize("law", LAWS, ids=str)
def test_law_holds(law):
    law.check(settings(max_examples=32), seed=1)  # The command's own test runs seed 0.


@pytest.mark.parametrize("name", ["Logic", "State"])
def test_stack_safety(name):
    laws = monad_laws(SUBJECTS[name], stack_safe=True)
    chain, recursion = [law for law in laws if law.family == "StackSafe"]
    chain.check()
    recursion.check()


def test_ids_are_unique():
    assert len({str(law) for law in LAWS}) == len(LAWS)
