"""What ``test_logict.py`` cannot ask of GHC: depth, errors and the Python conversions."""

import pickle
from functools import reduce
from itertools import count

import pytest

from fp_puzzles import Logic, State
from fp_puzzles.effects import StateLogic
from fp_puzzles.typeclasses import guard, replicate_m

DEEP = 5_000
pure = StateLogic.from_value
tick = StateLogic.from_state(State(lambda n: (n, n + 1)))
item = StateLogic(lambda text: Logic.from_iterable([(c, text[1:]) for c in text[:1]]))


def test_backtracking_undoes_the_state():
    failing = StateLogic.put(9).bind(lambda _: guard(False, StateLogic))
    assert list((failing | tick | StateLogic.gets(str)).run(0)) == [(0, 1), ("0", 0)]
    assert list(tick.eval(3)) + list(tick.exec(3)) == [3, 4]


def test_many_and_some_give_the_longest_first():
    assert list(item.many().run("ab")) == [(("a", "b"), ""), (("a",), "b"), ((), "ab")]
    assert list(item.some().eval("ab")) == [("a", "b"), ("a",)]
    assert (list(item.many().run("")), list(item.some().run(""))) == ([((), "")], [])


def test_it_is_lazy():
    assert StateLogic.from_iterable(count()).eval("s").observe_many(2) == [0, 1]


@pytest.mark.parametrize(
    "wrap",
    [
        lambda m: m.bind(pure),
        lambda m: pure(1).bind(lambda _: m),
        lambda m: m.map(abs).filter(lambda _: True),
        lambda m: m.apply(pure(abs)),
        lambda m: m | StateLogic.empty(),
        lambda m: StateLogic.empty() | m,
        lambda m: StateLogic.empty().interleave(m).once(),
        lambda m: m.ifte(pure, m),
    ],
)
def test_it_nests_deeply(wrap):
    assert list(reduce(lambda m, _: wrap(m), range(DEEP), tick).run(0)) == [(0, 1)]


def test_long_repetitions():
    assert item.some().exec("a" * DEEP).observe_many(2) == ["", "a"]
    assert list(replicate_m(DEEP, tick).run(0)) == [(tuple(range(DEEP)), DEEP)]


def test_a_repetition_that_cannot_end_says_so():
    with pytest.raises(ValueError, match="never end"):
        list(item.many().many().run("ab"))


@pytest.mark.parametrize("state", [300, ["a", "b"], ("ab!", [2]), {"at": 1.5}])
@pytest.mark.parametrize("repeat", [StateLogic.many, StateLogic.some])
def test_so_does_one_whose_state_is_equal_but_newly_built(repeat, state):
    with pytest.raises(ValueError, match="never end"):
        repeat(StateLogic.modify(lambda s: pickle.loads(pickle.dumps(s)))).run(state).observe()


def test_a_state_may_be_too_deep_to_compare():
    tokens = None
    for _ in range(1_500):
        tokens = ("a", tokens)
    token = StateLogic(lambda rest: Logic.from_iterable([rest] if rest else []))
    assert token.many().exec(tokens).observe_many(1) == [None]


def test_misuse_names_its_cause():
    with pytest.raises(TypeError, match=r"StateLogic\.from_iterable"):
        list(tick.bind(lambda n: [n]).run(0))
    with pytest.raises(TypeError, match="expected a Logic, got list"):
        list(StateLogic(lambda s: [(1, s)]).run(0))
