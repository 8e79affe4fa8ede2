"""A search can run again, so it must not take a used-up iterator for an empty one."""

import pytest

from fp_puzzles import Logic


class Rows:
    def __init__(self, rows):
        self._rows = rows

    def __iter__(self):
        return self._rows


@pytest.mark.parametrize("items", [lambda: iter([1, 2]), lambda: (n for n in [1, 2])])
@pytest.mark.parametrize("read", [list, lambda search: list(search.map(abs))])
@pytest.mark.parametrize(
    "build",
    [
        lambda items: Logic.do(lambda: items),
        lambda items: Logic.do(lambda: (n for n in items)),
        lambda items: Logic.from_iterable(Rows(items)),
    ],
)
def test_a_second_run_over_the_same_iterator(build, read, items):
    search = build(items())
    assert read(search) == [1, 2]
    with pytest.raises(RuntimeError, match="the same iterator"):
        read(search)


def test_a_fresh_iterator_for_each_run():
    coin = Logic.from_iterable(iter([0, 1]))
    search = Logic.do(lambda: (n for n in coin))
    assert [list(search) for _ in range(50)] == [[0, 1]] * 50
