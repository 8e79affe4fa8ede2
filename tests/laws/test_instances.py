"""This package's instances, and returns' containers, keep their laws."""

from dataclasses import replace

import pytest

from fp_puzzles.laws import laws_of, monad_laws, monad_plus_laws, state_laws
from fp_puzzles.laws.families import FAMILIES
from fp_puzzles.laws.instances import INSTANCES
from fp_puzzles.laws.strategies import STATES
from tests.laws.support import ENOUGH, FEW

SUBJECTS = {subject.name: subject for subject in INSTANCES}
MEMBERSHIP = {
    "Logic": "Functor Applicative Monad Alternative MonadPlus Foldable Monoid Logic",
    "State": "Functor Applicative Monad State",
    "StateLogic": "MonadPlus State Logic",
    "Result": "Bifunctor MonadError",
    **dict.fromkeys(["Digit", "Cell", "Hole"], "Eq Ord Hash"),
    **dict.fromkeys(["Four", "Board"], "Functor Foldable Traversable Eq Ord Hash"),
    **dict.fromkeys(["Const", "Compose"], "Functor Applicative"),
    "Validated": "Functor Applicative Bifunctor",
    **dict.fromkeys(["Sum", "All", "Concat"], "Monoid"),
    **dict.fromkeys(["Identity", "Maybe", "IO", "Reader"], "Functor Applicative Monad"),
}
LAWS = [
    law
    for name, families in MEMBERSHIP.items()
    for law in laws_of(SUBJECTS[name], *(f for f in FAMILIES if f.name in families.split()))
]


@pytest.mark.parametrize("name", MEMBERSHIP)
def test_the_last_law_holds(name):
    [law for law in LAWS if str(law).startswith(f"{name}-")][-1].check(FEW)


@pytest.mark.exhaustive
@pytest.mark.parametrize("law", LAWS, ids=str)
def test_law_holds(law):
    law.check(ENOUGH, seed=1)  # The command's own test runs seed 0.


@pytest.mark.exhaustive
def test_state_logic_keeps_its_other_laws_from_every_state():
    subject = replace(SUBJECTS["StateLogic"], observe=lambda x: [list(x.run(s)) for s in STATES])
    for law in {
        law.equation: law for law in monad_plus_laws(subject) + state_laws(subject)
    }.values():
        law.check(FEW)


@pytest.mark.parametrize("name", ["Logic", "State", "StateLogic"])
@pytest.mark.exhaustive
def test_stack_safety(name):
    laws = monad_laws(SUBJECTS[name], stack_safe=True)
    chain, recursion = [law for law in laws if law.family == "StackSafe"]
    chain.check()
    recursion.check()


def test_ids_are_unique():
    assert len({str(law) for law in LAWS}) == len(LAWS)
