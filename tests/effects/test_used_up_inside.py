"""``Logic.do`` does not take a used-up iterator for an empty one, wherever it is read."""

from itertools import count
from types import SimpleNamespace

import pytest

from fp_puzzles import Logic

LETTERS = iter("ab")


@pytest.mark.parametrize(
    "make",
    [
        lambda ys, _: lambda: ((x, y) for x in [0, 1] for y in ys),
        lambda ys, _: lambda: [(x, y) for x in [0, 1] for y in ys],
        lambda ys, _: lambda: ((x, y) for x in [0, 1] for y in enumerate(ys)),
        lambda ys, _: lambda: (x for x in [2, 1] if x in ys),
        lambda _, it: lambda: ((x, y) for x in [0, 1] for y in it.ys),
    ],
)
def test_an_iterator_that_is_read_for_each_item(make):
    ys = iter([1, 2])
    search = Logic.do(make(ys, SimpleNamespace(ys=ys)))
    with pytest.raises(RuntimeError, match=r"ys`"):
        list(search) + list(search)


def test_the_first_run_is_refused_too():
    with pytest.raises(RuntimeError, match="`LETTERS` is an iterator"):
        Logic.do(lambda: ((x, y) for x in [0, 1] for y in LETTERS)).observe()


@pytest.mark.parametrize(
    "make",
    [
        lambda ns: lambda: (n for _, n in enumerate(ns)),
        lambda ns: lambda: [abs(n) for n in ns],
        lambda ns: lambda: sorted(ns),
    ],
)
def test_a_second_run_over_an_iterator_that_is_wrapped(make):
    search = Logic.do(make(iter([1, 2])))
    assert list(search) == [1, 2]
    with pytest.raises(RuntimeError, match="`ns`"):
        list(search)


def test_an_iterator_that_each_run_makes_for_itself():
    def named():
        names = iter("ab")
        return ((next(names), n) for n in [0, 1])

    search = Logic.do(named)
    assert list(search) == list(search) == [("a", 0), ("b", 1)]


def test_a_counter_is_never_used_up():
    tried = count()
    search = Logic.do(lambda: (n for n in [0, 1] if next(tried) >= 0))
    assert list(search) == list(search) == [0, 1]


def test_a_variable_may_be_given_a_new_iterator():
    search = Logic.do(lambda: sorted(ns))
    for _ in range(2):
        ns = iter([2, 1])
        assert list(search) == [1, 2]
