"""A change is refused even if the data is kept in C, or if it looks like a mere read."""

from collections import defaultdict
from random import Random
from xml.etree.ElementTree import Element

import numpy as np
import pandas as pd
import pytest

from fp_puzzles import Logic

coin = Logic.from_iterable([0, 1])


@Logic.block
def uses(data, use):
    return use(data, (yield from coin.step()))


def overwrite(items, n):
    items[0] = items[1]


def overwrite_a_row(table, n):
    table.iloc[0] = table.iloc[1]


def write_zero(counts, n):
    counts[n] = 0


class Guest:
    seat = None


@pytest.mark.parametrize(
    ("data", "change"),
    [
        (pd.Series([0, 1]), overwrite),
        (pd.Series([0.5, np.nan]), overwrite),
        (pd.Series(["a", "b"], dtype="category"), overwrite),
        (pd.Series([[], []]), lambda lists, n: lists[0].append(n)),
        (pd.Series([Guest()]), lambda guests, n: setattr(guests[0], "seat", n)),
        (pd.DataFrame({"a": [0, 1], "b": ["x", "y"]}), overwrite_a_row),
        (np.array(["2020", "2021"], dtype="datetime64[Y]"), overwrite),
        (np.array([{}, {}]), lambda dicts, n: dicts[0].setdefault(0, n)),
        (Element("a"), lambda tree, n: tree.append(Element("b"))),
        (Random(0), lambda chance, n: chance.random()),
        (defaultdict(int), write_zero),
        (defaultdict(list), lambda graph, n: (graph[n], len(graph))),
    ],
    ids=lambda each: type(each).__name__,
)
def test_a_change_is_refused(data, change):
    with pytest.raises(RuntimeError, match="`data` has been changed"):
        list(uses(data, change))


@pytest.mark.parametrize("dtype", [int, float, object, str, "Int64", "category", "datetime64[s]"])
@pytest.mark.parametrize("shape", [pd.Series, pd.Series.to_frame])
def test_a_table_may_be_read(shape, dtype):
    def read(table, n):
        return str((table, table.loc["a"], table.iloc[n], table.T, table.sort_index()))

    def table():
        return shape(pd.Series([3, 4], index=["b", "a"]).astype(dtype))

    assert list(uses(table(), read)) == [read(table(), 0), read(table(), 1)]


def test_the_cure_suits_what_was_changed():
    with pytest.raises(RuntimeError, match=r"graph\.get"):
        list(uses(defaultdict(int), lambda counts, n: counts[n]))
    with pytest.raises(RuntimeError, match="draws at random, do so first"):
        list(uses(Random(0), lambda chance, n: chance.random()))


def test_a_defaultdict_may_be_read_by_get():
    assert list(uses(defaultdict(int, {1: 5}), lambda counts, n: counts.get(n, 0))) == [0, 5]


def test_a_block_may_fill_a_defaultdict_of_its_own():
    @Logic.block
    def block():
        counts = defaultdict(int)
        for _ in range(2):
            counts[(yield from coin.step())] = 0
        return len(counts)

    assert list(block()) == [1, 2, 2, 1]
