"""``Logic`` and ``State``: lazy, fit to run again, stack-safe, and at home in returns."""

import sys
import tracemalloc
from functools import reduce
from itertools import count, islice

import pytest
from returns.iterables import Fold
from returns.maybe import Nothing, Some
from returns.pipeline import flow
from returns.pointfree import bind, map_

from fp_puzzles import Logic, State
from fp_puzzles.effects import StateLogic

DEEP = 5_000
pure, choose = Logic.from_value, Logic.from_iterable
tick = State(lambda n: (n, n + 1))


def nest(wrap, start):
    assert sys.getrecursionlimit() < DEEP / 2
    return reduce(lambda inner, _: wrap(inner), range(DEEP), start)


def naturals(n=0):
    return pure(n) | pure(n + 1).bind(naturals)


def test_a_logic_is_its_fold():
    def fold(cons, nil):
        return reduce(lambda rest, n: cons(n, rest), range(DEEP), nil)

    assert Logic(fold).map(str).observe_many(2) == [str(DEEP - 1), str(DEEP - 2)]
    assert Logic(fold).foldr(lambda _, length: length + 1, 0) == DEEP


@pytest.mark.parametrize(
    ("wrap", "total"),
    [
        pytest.param(lambda m: m.bind(lambda n: pure(n + 1)), DEEP, id="bind, left"),
        pytest.param(lambda m: pure(1).bind(lambda _: m), 0, id="bind, right"),
        pytest.param(lambda m: m.map(lambda n: n + 1), DEEP, id="map"),
        pytest.param(lambda m: m.apply(pure(lambda n: n + 1)), DEEP, id="apply"),
        pytest.param(lambda m: m | pure(1), DEEP, id="choice, left"),
        pytest.param(lambda m: pure(1) | m, DEEP, id="choice, right"),
        pytest.param(lambda m: m.once(), 0, id="once"),
        pytest.param(lambda m: Logic.empty().interleave(m), 0, id="interleave"),
        pytest.param(lambda m: m.fair_bind(lambda n: pure(n + 1)), DEEP, id="fair bind"),
        pytest.param(lambda m: m.ifte(pure, pure(1)), 0, id="ifte"),
        pytest.param(choose, 0, id="from_iterable"),
    ],
)
def test_logic_nests_deeply(wrap, total):
    assert sum(nest(wrap, pure(0))) == total


@pytest.mark.parametrize(
    ("wrap", "result"),
    [
        pytest.param(lambda m: m.bind(lambda _: tick), (DEEP, DEEP + 1), id="bind, left"),
        pytest.param(lambda m: tick.bind(lambda _: m), (DEEP, DEEP + 1), id="bind, right"),
        pytest.param(lambda m: m.map(lambda n: n + 1), (DEEP, 1), id="map"),
        pytest.param(lambda m: m.apply(State.from_value(abs)), (0, 1), id="apply"),
    ],
)
def test_state_nests_deeply(wrap, result):
    assert nest(wrap, tick).run(0) == result


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "wrap", [lambda m: m.bind(pure), lambda m: Logic.empty() | m, lambda m: m.fair_bind(pure)]
)
def test_nor_does_the_interpreter_s_own_stack_overflow(wrap):
    assert list(reduce(lambda inner, _: wrap(inner), range(100_000), pure(0))) == [0]


@pytest.mark.parametrize(
    "search",
    [
        lambda n: choose(range(n)).fair_bind(pure),
        lambda n: reduce(Logic.interleave, map(pure, range(n))),
        lambda n: reduce(lambda rest, m: m.interleave(rest), [choose("ab")] * n),
        lambda n: choose(range(n)).interleave(choose(iter(range(n)))),
    ],
)
def test_fair_searches_make_a_linear_number_of_calls(search):
    def calls(n):
        events = count()
        sys.setprofile(lambda *_: next(events))
        try:
            list(search(n))
        finally:
            sys.setprofile(None)
        return next(events)

    assert calls(400) < 11 * calls(40)


def test_splitting_again_and_again_adds_no_layers():
    rest, taken = choose(range(DEEP)), 0
    while split := rest.msplit().observe().unwrap().value_or(None):
        rest, taken = split[1], taken + 1
    assert taken == DEEP


@pytest.mark.parametrize(
    ("search", "answers"),
    [
        (lambda: choose(range(10**6)), 10**5),
        (lambda: choose(count()).map(abs), 8_000),
        (lambda: naturals().interleave(naturals()), 8_000),
        (lambda: Logic.do(lambda: (n for n in naturals())), 8_000),
    ],
)
def test_answers_stream_in_constant_memory(search, answers):
    stream = iter(search())
    assert sum(1 for _ in islice(stream, answers - 5_000)) == answers - 5_000
    tracemalloc.start()
    try:
        assert sum(1 for _ in islice(stream, 5_000)) == 5_000
        assert tracemalloc.get_traced_memory()[1] < 30_000
    finally:
        tracemalloc.stop()


def test_only_the_answers_asked_for_are_computed():
    risky = choose([1, 0]).map(lambda n: 1 // n)
    assert risky.observe() == Some(1)
    assert list(risky.once()) == risky.observe_many(1) == [1]
    assert (list(risky.lnot()), risky.observe_many(0), Logic.empty().observe()) == ([], [], Nothing)


def test_a_search_runs_again():
    once_only = choose(n for n in range(3))
    pairs = Logic.do(lambda: (10 * x + y for x in once_only for y in once_only if x < y))
    _, rest = pairs.msplit().observe().unwrap().unwrap()
    assert list(pairs) == list(pairs) == [1, 2, 12]
    assert list(rest) == list(rest) == [2, 12]


def test_an_iterator_that_failed_fails_again_and_does_not_look_finished():
    search = choose(1 // n for n in [1, 0])
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            list(search)


def test_state_operations():
    program = State.modify(abs).bind(lambda _: State.gets(str))
    assert (program.run(-2), program.eval(-2), program.exec(-2)) == (("2", 2), "2", 2)
    assert State.put(5).bind(lambda _: State.get()).run(0) == (5, 5)


def test_returns_helpers():
    bits = choose([0, 1])
    assert list(Fold.collect([bits, bits], pure(()))) == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert Fold.collect([tick] * 3, State.from_value(())).run(0) == ((0, 1, 2), 3)
    assert list(flow(bits, bind(lambda n: choose([n, -1])), map_(str))) == ["0", "-1", "1", "-1"]
    assert flow(tick, bind(lambda _: tick), map_(str)).run(0) == ("1", 2)


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: list(pure(1).bind(lambda n: [n])), "expected a Logic, got list"),
        (lambda: list(pure(1).fair_bind(lambda n: [n])), "expected a Logic, got list"),
        (lambda: pure(1) | Some(2), "expected a Logic, got Some"),
        (lambda: tick.bind(lambda n: n).run(0), "expected a State, got int"),
        (lambda: Logic.do(n for n in pure(1)), "lambda"),
    ],
)
def test_misuse_names_its_cause(misuse, cause):
    with pytest.raises(TypeError, match=cause):
        misuse()


def never(*_):
    raise AssertionError("printing ran it")


@pytest.mark.parametrize(
    ("computations", "text"),
    [
        ([Logic(never), Logic.do(never), choose(iter(never, 0)), pure(1).bind(never)], "<Logic>"),
        ([State(never), tick.map(never), tick.bind(never)], "<State>"),
        ([StateLogic(never), StateLogic.get().bind(never)], "<StateLogic>"),
    ],
)
def test_printing_gives_the_public_name_and_runs_nothing(computations, text):
    assert {show(each) for each in computations for show in (repr, str)} == {text}


@pytest.mark.parametrize("length", [0, 1, 15, 16, 17, 32, 33])
@pytest.mark.parametrize("kind", [list, tuple, iter])
def test_a_sequence_of_any_length_is_read_in_order_and_no_further_than_asked(kind, length):
    seen = []
    search = choose(kind(range(length))).bind(lambda n: seen.append(n) or pure(n))
    assert search.observe_many(2) == seen == [0, 1][:length]
    assert list(search | pure("end")) == [*range(length), "end"]


def test_a_strict_fold_does_not_make_a_search_strict():
    risky = Logic(lambda cons, nil: cons(1, cons(0, nil)))
    assert risky.map(lambda n: 1 // n).observe() == Some(1)
    assert risky.bind(lambda n: pure(1 // n)).observe() == Some(1)


def test_a_list_may_grow_while_it_is_searched():
    work = [3]
    for n in choose(work).map(abs):
        work += [n - 1] if n else []
    assert work == [3, 2, 1, 0]
