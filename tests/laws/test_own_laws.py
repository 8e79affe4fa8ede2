"""Laws of one's own."""

from typing import Annotated

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from fp_puzzles import Logic
from fp_puzzles.laws import Family, LawViolation, Sides, Subject, draw, equation, laws_of
from fp_puzzles.laws.strategies import logics
from tests.laws.support import FEW

LOGIC = Subject(Logic, logics, list)


def law(written, subject=LOGIC):
    [only] = laws_of(subject, Family("Mine", [], [], [written]))
    return only


def test_interleave_is_not_associative():
    @equation("(x <~> y) <~> z == x <~> (y <~> z)", **dict.fromkeys("xyz", draw.container))
    def associativity(x, y, z):
        return Sides(x.interleave(y).interleave(z), x.interleave(y.interleave(z)))

    with pytest.raises(LawViolation, match=r"left:  \[., ., .\]\n  right: \[., ., .\]"):
        law(associativity).check()


def test_a_variable_may_have_any_name_and_a_side_may_be_plain():
    @equation("length (filter pred f) == x", pred=draw.function(st.booleans()), f=draw.container)
    def keeps(pred, f, *, x: Annotated[int, st.integers(1, 9)]):
        """A hint."""
        return Sides(len([a for a in f if pred(a)]), x)

    with pytest.raises(LawViolation) as caught:
        law(keeps).check()
    body = "  pred = {_: False}\n  f = []\n  x = 1\n\n  left:  0\n  right: 1\n\n  A hint.\n"
    assert body in str(caught.value)


def test_a_law_may_assume():
    @equation("max x in x", x=draw.container)
    def has_its_maximum(x):
        assume(x)
        return Sides(max(x) in x, True)

    law(has_its_maximum, Subject(list, st.lists)).check(FEW)


def test_the_operations_include_any_method():
    @equation("once (once x) == once x", m=draw.operations, x=draw.container)
    def idempotence(m, x):
        return Sides(m.once(m.once(x)), m.once(x))

    law(idempotence).check(FEW)


def test_a_family_may_need_any_method():
    assert laws_of(LOGIC, Family("Fair", [], ["interleave"], [])) == []
    with pytest.raises(TypeError, match="the Fair laws need methods that Logic lacks: weave"):
        laws_of(LOGIC, Family("Fair", [], ["weave"], []))


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: equation("a")(lambda pred: 0), "does not say how pred is drawn"),
        (lambda: equation("a", y=draw.element)(lambda: 0), "has no parameter y"),
        (lambda: equation("a", x=int)(lambda x: 0), "expected a strategy"),
        (lambda: equation(lambda x: 0), "write the equation as text"),
        (lambda: Family("Mine", [], [], [lambda x: 0]), "the equations of Mine"),
        (lambda: Family("Mine", [], "map", []), "the methods of Mine"),
        (lambda: law(equation("a")(lambda: assume(False))).check(), "no input met the premise"),
        (lambda: laws_of(LOGIC), "needs a Family"),
        (lambda: laws_of(LOGIC, "Monad"), "expected a Family"),
        (lambda: law(equation("a")(lambda: True)).check(), "must return Sides"),
    ],
)
def test_misuse_is_explained(misuse, message):
    with pytest.raises(TypeError, match=message):
        misuse()


def test_a_family_whose_laws_are_all_left_out_is_no_pass():
    @equation("copy x == x", only_with="cpoy", x=draw.container)
    def copies(x):
        return Sides(x.copy(), x)

    with pytest.raises(TypeError, match=r"no Copy law would be checked.*cpoy"):
        laws_of(Subject(list, st.lists), Family("Copy", [], [], [copies]))
