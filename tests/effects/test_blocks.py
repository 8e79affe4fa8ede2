"""Blocks: the same as binds, at any depth; what replays; ``try`` and ``with``; misuse."""

import inspect
import sys
from contextlib import contextmanager
from functools import partial
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fp_puzzles import Logic, State
from fp_puzzles.effects import StateLogic
from fp_puzzles.typeclasses import fold_m

choose = Logic.from_iterable
tick = State(lambda n: (n, n + 1))
RESULTS = {
    State: lambda m: [m.run(0)],
    Logic: list,
    StateLogic: lambda m: list(m.run(0)),
}
every_monad = pytest.mark.parametrize("monad", RESULTS)
searches = pytest.mark.parametrize("monad", [Logic, StateLogic])


def values(monad, m):
    return [result if monad is Logic else result[0] for result in RESULTS[monad](m)]


def primitive(monad, n, x):
    """A step that depends on the value so far. A search has 0, 1 or 2 answers."""
    answers = [(x + n + i) for i in range((x + n) % 3)]
    if monad is Logic:
        return choose(answers)
    if monad is State:
        return State(lambda s: (x + s, 2 * s + n))
    return StateLogic(lambda s: choose([(a + s, s + a % 2) for a in answers]))


steps = st.tuples(st.just("step"), st.integers(0, 5))
statements = st.recursive(
    steps,
    lambda inner: st.tuples(st.sampled_from(["call", "if odd"]), st.lists(inner, max_size=3)),
    max_leaves=3,
)
programs = st.lists(statements, max_size=4)


def with_bind(monad, program, x):
    if not program:
        return monad.from_value(x)
    (kind, argument), *rest = program
    if kind == "if odd" and x % 2 == 0:
        return with_bind(monad, rest, x)
    first = primitive(monad, argument, x) if kind == "step" else with_bind(monad, argument, x)
    return first.bind(lambda a: with_bind(monad, rest, 3 * x + a))


@every_monad
@given(programs, st.integers(0, 5))
def test_a_block_is_the_same_program_as_its_binds(monad, program, start):
    @monad.block
    def with_block(program, x):
        for kind, argument in program:
            if kind == "step":
                x = 3 * x + (yield from primitive(monad, argument, x).step())
            elif kind == "call" or x % 2:
                x = 3 * x + (yield from with_block(argument, x).step())
        return x

    m, results = with_block(program, start), RESULTS[monad]
    assert results(m) == results(m) == results(with_bind(monad, program, start))


def loop(monad, n):
    @monad.block
    def total():
        so_far = 0
        for _ in range(n):
            so_far += yield from monad.from_value(1).step()
        return so_far

    return total()


def nest(monad, n):
    @monad.block
    def depth(n):
        return 1 + (yield from depth(n - 1).step()) if n else 0

    return depth(n)


@every_monad
@pytest.mark.parametrize("shape", [loop, nest])
@pytest.mark.parametrize("n", [5_000, pytest.param(100_000, marks=pytest.mark.exhaustive)])
def test_blocks_loop_and_nest_deeply(monad, shape, n):
    assert values(monad, shape(monad, n)) == [n]


@every_monad
@pytest.mark.parametrize("shape", [loop, nest])
def test_they_make_a_linear_number_of_calls(monad, shape):
    def calls(n):
        events = count()
        sys.setprofile(lambda *_: next(events))
        try:
            values(monad, shape(monad, n))
        finally:
            sys.setprofile(None)
        return next(events)

    assert calls(400) < 11 * calls(40)


@every_monad
def test_a_block_is_lazy_and_with_one_answer_a_step_it_starts_once_a_run(monad):
    starts = []

    @monad.block
    def twice():
        starts.append("start")
        return (yield from monad.from_value(1).step()) + (yield from monad.from_value(2).step())

    m = twice()
    assert starts == []
    assert values(monad, m) == values(monad, m) == [3]
    assert len(starts) == 2


def test_an_endless_step_and_a_rest_that_is_read_twice():
    @Logic.block
    def pairs():
        n = yield from choose(count(1)).step()
        return n, (yield from choose(range(n)).step())

    _, rest = pairs().msplit().observe().unwrap().unwrap()
    assert rest.observe_many(3) == rest.observe_many(3) == [(2, 0), (2, 1), (3, 0)]


def test_a_replay_does_not_search_its_earlier_steps_again():
    tried = []

    @Logic.block
    def search():
        yield from Logic.from_value(1).map(tried.append).step()
        return (yield from choose("abc").step())

    assert (list(search()), tried) == (["a", "b", "c"], [1])


@searches
def test_a_replay_that_goes_astray_is_refused(monad):
    @monad.block
    def used_up(words):
        letters = ""
        for word in words:
            letters += yield from monad.from_iterable(word).step()
        return letters

    assert values(monad, used_up(["ab", "c"])) == ["ac", "bc"]
    with pytest.raises(RuntimeError, match=r"used_up runs more than once, but `words` is"):
        values(monad, used_up(iter(["ab", "c"])))


def next_word(monad, words):
    return (yield from monad.from_iterable(next(words)).step())


def word_or_default(monad, words):
    for word in words:
        return (yield from monad.from_iterable(word).step())
    return (yield from monad.from_value("?").step())


@searches
@pytest.mark.parametrize("helper", [next_word, word_or_default])
def test_a_replay_that_goes_astray_in_a_helper_is_refused(monad, helper):
    @monad.block
    def block(words):
        return (yield from helper(monad, words))

    with pytest.raises(RuntimeError, match="block took another path"):
        values(monad, block(iter(["ab"])))


def around(monad, step, log):
    @contextmanager
    def logged():
        log.append("enter")
        try:
            yield
        except BaseException as error:
            log.append(type(error).__name__)
            raise
        log.append("exit")

    @monad.block
    def block():
        try:
            with logged():
                return 1 // (yield from step.step())
        except ZeroDivisionError:
            return "caught"

    return block()


@every_monad
def test_except_catches_the_block_s_own_exception(monad):
    log = []
    assert values(monad, around(monad, monad.from_value(0), log)) == ["caught"]
    assert log == ["enter", "ZeroDivisionError"]


@every_monad
def test_except_does_not_catch_a_step_s_exception_but_the_block_is_closed(monad):
    log = []
    try:
        values(monad, around(monad, monad.from_value(0).map(lambda n: 1 // n), log))
    except ZeroDivisionError:
        assert monad is not State or log == ["enter", "GeneratorExit"]
        log.insert(0, "raised")
    assert log == ["raised", "enter", "GeneratorExit"]


@searches
@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([], ["enter", "GeneratorExit"]),
        ([1], ["enter", "exit"]),
        ([1, 1], ["enter", *["enter", "exit"] * 2, "GeneratorExit"]),
    ],
)
def test_with_is_left_once_for_each_time_that_it_is_entered(monad, answers, expected):
    log = []
    assert values(monad, around(monad, monad.from_iterable(answers), log)) == answers
    assert log == expected


@every_monad
def test_a_stop_iteration_is_not_taken_for_the_end_of_the_block(monad):
    @monad.block
    def block():
        yield from monad.from_value(1).step()
        return next(iter(()))

    with pytest.raises(RuntimeError, match="StopIteration"):
        values(monad, block())


def line_of(function, offset=0):
    return f"{inspect.getsourcefile(function)}, line {function.__code__.co_firstlineno + offset}"


def yields_3():
    yield 3


def yields_a_state():
    yield tick


def forgets_from():
    yield tick.step()


def steps_in_logic():
    yield from choose([1]).step()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (yields_3, "yielded int; write each step as `yield from m.step()`"),
        (yields_a_state, "yielded State; write"),
        (forgets_from, "yielded generator; write"),
        (steps_in_logic, "has a step of Logic; one block cannot mix"),
    ],
)
def test_misuse_names_the_cause_and_the_line_even_in_a_helper(body, cause):
    def through_a_helper():
        yield from body()

    for function in body, through_a_helper:
        with pytest.raises(TypeError) as error:
            State.block(function)().run(0)
        assert str(error.value).startswith(f"{line_of(body, 1)}: a State block {cause}")


def drops_a_step(monad):
    monad.from_value(1).step()
    return (yield from monad.from_value(1).step())


def drops_its_last_step(monad):
    _unused = monad.from_value(1).step()
    return (yield from monad.from_value(1).step())


def returns_a_step(monad):
    last = monad.from_value(1).step()
    yield from monad.from_value(1).step()
    return last


def takes_a_step_twice(monad):
    step = monad.from_value(1).step()
    return (yield from step), (yield from step)


def forgets_step(monad):
    yield from monad.from_value(1) if monad is State else monad.empty()


@every_monad
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (drops_a_step, "this step is never taken"),
        (drops_its_last_step, "this step is never taken"),
        (returns_a_step, "this step is never taken"),
        (takes_a_step_twice, "this step is taken twice"),
        (forgets_step, "this `yield from` has no `.step()`"),
    ],
)
def test_a_step_that_is_not_taken_is_refused_with_its_line(monad, body, cause):
    def through_a_helper(monad):
        return (yield from body(monad))

    for function in body, through_a_helper:
        with pytest.raises(TypeError) as error:
            values(monad, monad.block(function)(monad))
        assert str(error.value).startswith(f"{line_of(body, 1)}: {cause}")


def test_steps_may_be_made_early_and_a_search_may_be_read_in_a_block():
    def letters():
        yield from choose("ab")

    @Logic.block
    def block():
        first, second = choose(list(letters())).step(), choose([*choose("cd")]).step()
        return (yield from first) + (yield from second)

    assert list(block()) == ["ac", "ad", "bc", "bd"]


def plain_value(*_):
    return 3


def test_a_wrong_call_and_a_function_with_no_step_are_refused_at_once():
    with pytest.raises(TypeError, match="takes 0 positional arguments"):
        State.block(yields_3)(1)
    with pytest.raises(TypeError, match=r"plain_value .* is no block"):
        State.block(plain_value)()


@every_monad
@pytest.mark.parametrize("f", [plain_value, partial(plain_value, 1)])
def test_a_bind_whose_function_gives_a_plain_value_names_that_function_s_line(monad, f):
    for m in monad.from_value(1).bind(f), fold_m(f, 0, [1], monad.from_value):
        with pytest.raises(TypeError, match="got int; wrap a plain value") as error:
            values(monad, m)
        assert f"returned by plain_value ({line_of(plain_value)})" in str(error.value)


def test_a_function_with_no_line_is_named():
    with pytest.raises(TypeError, match=r"returned by str$"):
        tick.bind(str).run(0)


def test_then_runs_both_and_keeps_the_second_value():
    assert tick.then(tick).run(0) == (1, 2)
    assert list(choose("ab").then(choose([1, 2]))) == [1, 2, 1, 2]
    assert list(StateLogic.put(5).then(StateLogic.get()).run(0)) == [(5, 5)]
    with pytest.raises(TypeError, match="expected a State, got Logic"):
        tick.then(choose("ab"))
