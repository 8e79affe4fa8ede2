"""A law is left out for a method that the subject lacks, and not for a slip of the pen."""

import pytest
from hypothesis import strategies as st

from fp_puzzles.laws import Family, Sides, Subject, draw, equation, laws_of

LISTS, TUPLES = Subject(list, st.lists), Subject(tuple, st.tuples)


@equation("x == x", x=draw.container)
def same(x):
    return Sides(x, x)


def family(only_with):
    @equation("copy x == x", only_with=only_with, x=draw.container)
    def copies(x):
        return Sides([each.copy() for each in [x]], [x])

    return Family("Copy", [], [], [same, copies])


@pytest.mark.parametrize("name", ["cpoy", "__lenn__", "fold_mpa", ""])
def test_a_misspelt_name_is_refused(name):
    for each in family(name), Family("Child", [family(name)], [], []):
        with pytest.raises(TypeError, match=f"copies is only_with '{name}', which its code never"):
            laws_of(LISTS, each)


@pytest.mark.parametrize("name", ["copy", "__neg__", "__matmul__", "from_value", "fold_map"])
def test_a_method_that_is_lacking_leaves_its_law_out(name):
    assert [law.name for law in laws_of(TUPLES, family(name))] == ["same"]


def test_a_method_that_is_there_keeps_its_law():
    assert [law.name for law in laws_of(LISTS, family("copy"))] == ["same", "copies"]
