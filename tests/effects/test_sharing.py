"""A search over an iterator, shared by threads and stopped by Ctrl-C."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from fp_puzzles import Logic


def test_every_thread_gets_every_answer():
    def slowly():
        for n in range(200):
            time.sleep(0)  # Another thread runs while this one is inside the generator.
            yield n

    search = Logic.from_iterable(slowly()).map(abs)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(list, [search] * 8)) == [list(range(200))] * 8
    assert list(search) == list(range(200))


def interrupting_once_at(place):
    pending = [KeyboardInterrupt()]

    def f(n):
        if n == place and pending:
            raise pending.pop()
        return n

    return f


@pytest.mark.parametrize(
    "build",
    [
        lambda f: Logic.from_iterable(iter(range(5))).map(f),
        lambda f: Logic.from_iterable(iter(range(5))).map(f).interleave(Logic.empty()),
        lambda f: Logic.do(lambda: (f(n) for n in range(5))).map(abs),
    ],
)
def test_an_interrupted_search_runs_again_in_full(build):
    search = build(interrupting_once_at(2))
    with pytest.raises(KeyboardInterrupt):
        list(search)
    assert list(search) == [0, 1, 2, 3, 4]


def test_an_iterator_that_was_interrupted_does_not_look_finished():
    f = interrupting_once_at(2)
    search = Logic.from_iterable(f(n) for n in range(5))
    with pytest.raises(KeyboardInterrupt):
        list(search)
    assert search.observe_many(2) == [0, 1]
    with pytest.raises(RuntimeError, match="answers may be lost"):
        list(search)
