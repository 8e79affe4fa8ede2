"""What a fold has built so far may be any value, whatever the container can hold."""

from dataclasses import dataclass
from functools import reduce

import pytest
from hypothesis import strategies as st

from fp_puzzles.laws import LawViolation, Subject, foldable_laws
from tests.laws.support import ENOUGH


@dataclass(frozen=True)
class Row:
    items: tuple

    def foldr(self, f, initial):
        return reduce(lambda rest, a: f(a, rest), reversed(self.items), initial)

    def foldl(self, f, initial):
        return reduce(f, self.items, initial)


class LeftTakesNoneForNoInitial(Row):
    def foldl(self, f, initial=None):
        if initial is None and self.items:
            return reduce(f, self.items)
        return reduce(f, self.items, initial)


class LeftStopsAtAFalseResult(Row):
    def foldl(self, f, initial):
        return reduce(lambda done, a: done and f(done, a), self.items, initial)


class RightTakesNoneForNoInitial(Row):
    def foldr(self, f, initial=None):
        if initial is None and self.items:
            return Row(self.items[:-1]).foldr(f, self.items[-1])
        return super().foldr(f, initial)


def check(cls, elements):
    subject = Subject(cls, lambda items: st.lists(items).map(tuple).map(cls), elements=elements)
    for law in foldable_laws(subject):
        if law.name.endswith("agrees_with_list"):
            law.check(ENOUGH)


@pytest.mark.parametrize("elements", [None, st.integers()], ids=["any", "integers"])
@pytest.mark.parametrize(
    "cls", [LeftTakesNoneForNoInitial, LeftStopsAtAFalseResult, RightTakesNoneForNoInitial]
)
def test_a_fold_that_looks_at_its_result_so_far_is_caught(cls, elements):
    with pytest.raises(LawViolation):
        check(cls, elements)


def test_lawful_folds_pass():
    check(Row, st.integers())
