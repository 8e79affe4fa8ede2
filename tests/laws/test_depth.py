"""Any recursive strategy is made to nest, and the kit says how deep it could not go."""

import sys
from dataclasses import replace

import pytest
from hypothesis import strategies as st

from fp_puzzles.laws import Subject, monad_laws
from fp_puzzles.laws.inputs import deep
from fp_puzzles.laws.run import search
from fp_puzzles.laws.sampling import nesting, steered
from tests.laws.gallery import inputs, law_of
from tests.laws.lawful import Rose, Seq
from tests.laws.support import FEW, report
from tests.support import LONG_ON_EVERY_PYTHON


@pytest.fixture(autouse=True)
def only_deep_inputs(monkeypatch):
    """Another kind may be deep by luck. A check needs one trial, so the simplest input stays."""

    def simplest(request):
        return request.try_drawn("simplest", request.usual_source, share=0)

    monkeypatch.setattr(search, "KINDS", [simplest, deep.search])


def pair(left, right):
    return Rose(0, [left, right])


def height(tree):
    return max((1 + height(child) for child in tree.children), default=0)


def recursive(items, max_leaves=100):
    return st.recursive(items.map(Rose), lambda t: st.builds(pair, t, t), max_leaves=max_leaves)


def deferred(items):
    trees = st.deferred(lambda: items.map(Rose) | st.builds(pair, trees, trees))
    return trees


def node_first(items):
    trees = st.deferred(lambda: st.builds(Rose, items, st.tuples(trees)) | items.map(Rose))
    return trees


@st.composite
def composite(draw, items):
    count = draw(st.sampled_from([0, 0, 1, 2]))
    return Rose(draw(items), [draw(composite(items)) for _ in range(count)])


def flatmapped(items):
    def given(is_node):
        return st.builds(Rose, items, st.tuples(flatmapped(items))) if is_node else items.map(Rose)

    return st.booleans().flatmap(given)


def named_children(items):
    def extend(trees):
        children = st.dictionaries(st.text(), trees, max_size=2).map(dict.values)
        return st.builds(Rose, items, children)

    return st.recursive(items.map(Rose), extend)


def at_most(depth):
    @st.composite
    def trees(draw, items, left=depth):
        is_node = draw(st.booleans()) and left > 0
        return Rose(draw(items), [draw(trees(items, left - 1))] if is_node else [])

    return trees


def cutting_at(limit, containers):
    def cut(tree, f, depth=0):
        children = tree.children if depth < limit else ()
        return Rose(f(tree.value), [cut(child, f, depth + 1) for child in children])

    return Subject(Rose, containers, Rose.as_tuples, map=cut)


def left_out(subject):
    law = law_of(subject, "Functor-identity")
    law.check(FEW)
    return [line for line in law.untried if "nested" in line]


@pytest.mark.parametrize(
    "containers",
    [
        recursive,
        deferred,
        node_first,
        composite,
        pytest.param(Rose.trees, marks=LONG_ON_EVERY_PYTHON),
        pytest.param(flatmapped, marks=LONG_ON_EVERY_PYTHON),
        pytest.param(named_children, marks=LONG_ON_EVERY_PYTHON),
    ],
)
def test_a_cut_is_found_at_its_least_depth(containers):
    assert "x was nested 61 deep" in report(cutting_at(60, containers), "Functor-identity", FEW)


@pytest.mark.parametrize("side", [0, 1])
def test_each_side_of_a_tree_is_made_deep(side):
    def cut(tree, f, turns=0):
        children = enumerate(tree.children if turns < 40 else ())
        return Rose(f(tree.value), [cut(child, f, turns + (n == side)) for n, child in children])

    subject = Subject(Rose, deferred, Rose.as_tuples, map=cut)
    assert "It takes depth" in report(subject, "Functor-identity", FEW)


@pytest.mark.exhaustive
@pytest.mark.every_python
def test_a_tree_with_elements_of_the_users_is_made_deep():
    subject = replace(inputs.MapStopsAtDepthTen.subject(), elements=st.text())
    assert "x was nested 11 deep" in report(subject, "Functor-identity", FEW)


@pytest.mark.parametrize(
    "containers",
    [
        at_most(12),
        pytest.param(lambda items: recursive(items, max_leaves=13), marks=LONG_ON_EVERY_PYTHON),
    ],
    ids=["own", "leaves"],
)
def test_a_bound_on_depth_is_reached_kept_and_reported(containers):
    assert "nested 12 deep" in report(cutting_at(11, containers), "Functor-identity", FEW)
    [line] = left_out(cutting_at(12, containers))
    assert line.startswith("containers nested more than 12 deep")


@pytest.mark.parametrize(
    "containers",
    [
        lambda items: recursive(items, max_leaves=3),
        lambda items: deferred(items).filter(lambda tree: height(tree) <= 2),
    ],
    ids=["max_leaves", "filter"],
)
def test_a_deep_value_that_the_strategy_throws_away_does_not_count(containers):
    [line] = left_out(Subject(Rose, containers, Rose.as_tuples))
    assert line.startswith("containers nested more than 2 deep")


def test_a_tree_that_doubles_at_each_level_is_kept_small():
    def doubling(items):
        return st.recursive(items.map(Rose), lambda trees: trees.map(lambda t: pair(t, t)))

    [line] = left_out(Subject(Rose, doubling, Rose.as_tuples))
    assert line.startswith("containers nested more than")


@pytest.mark.parametrize("cls", [Rose, Seq])
def test_no_depth_is_left_out_of_a_free_tree_or_a_list(cls):
    assert left_out(cls.subject()) == []


@pytest.mark.exhaustive
@pytest.mark.every_python
def test_a_lawful_tree_passes_with_each_variable_deep():
    for law in monad_laws(Rose.subject()):
        law.check(FEW)
        assert not any("nested" in line for line in law.untried)


def test_if_the_limits_cannot_be_lifted_depth_is_not_tried(monkeypatch):
    monkeypatch.setitem(sys.modules, "fp_puzzles.laws.sampling.depth_limits", None)
    nesting.is_available.cache_clear()
    try:
        assert left_out(Rose.subject()) == [f"deeply nested containers, {steered.UNAVAILABLE}"]
    finally:
        nesting.is_available.cache_clear()
