"""What the kit's tests share."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from fp_puzzles.laws import LawViolation, laws_of
from fp_puzzles.laws.definition.membership import missing
from fp_puzzles.laws.families import FAMILIES
from fp_puzzles.laws.probe.comparisons import is_presumed
from tests.laws.gallery import law_of

FEW = settings(max_examples=8)
ENOUGH = settings(max_examples=50)  # For every round of the search to have a turn.


def lists_of(cls):
    return lambda items: st.lists(items).map(cls)


def presumed_laws(subject):
    """The laws that the command would check."""
    families = [f for f in FAMILIES if not missing(subject, f) and is_presumed(subject, f)]
    return laws_of(subject, *families)


def report(subject, name, options=None):
    with pytest.raises(LawViolation) as caught:
        law_of(subject, name).check(options)
    return str(caught.value)
