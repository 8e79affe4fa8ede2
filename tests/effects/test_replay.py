"""A search block gives the answers of a run from the top, or it is refused."""

import io
import random
from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import combinations, count
from pathlib import Path

import pytest

from fp_puzzles import Logic, State
from fp_puzzles.effects import StateLogic
from tests.effects.random_blocks import define, from_the_top, random_block
from tests.effects.test_blocks import RESULTS, every_monad, searches, values

choose = Logic.from_iterable
coin = choose([0, 1])


@searches
@pytest.mark.parametrize(
    "seeds", [range(40), pytest.param(range(40, 600), marks=pytest.mark.exhaustive)]
)
def test_random_blocks_give_the_answers_of_a_run_from_the_top(monad, seeds):
    for seed in seeds:
        source = random_block(random.Random(seed), monad)
        ours = define(source, monad, monad.block)(seed % 4)
        meant = define(source, monad, partial(from_the_top, monad))(seed % 4)
        assert RESULTS[monad](ours) == RESULTS[monad](meant), source


def test_eight_queens_with_a_filter_that_reads_a_rebound_name():
    @Logic.block
    def queens(n):
        columns = ()

        def is_safe(c):
            return all(abs(c - d) not in (0, len(columns) - row) for row, d in enumerate(columns))

        for _ in range(n):
            columns = (*columns, (yield from choose(range(n)).filter(is_safe).step()))
        return columns

    assert len(set(queens(8))) == 92


# One answer, and no replay


@Logic.block
def the_even_one(n):
    k = yield from choose([n, n + 1]).step()
    if k % 2:
        yield from Logic.empty().step()
    return k


ONE_ANSWER = {
    "a list": lambda n: choose([n]),
    "an iterator": lambda n: choose(iter([n])),
    "a generator expression": lambda n: choose(k for k in [n]),
    "a filter": lambda n: choose(range(40)).filter(lambda k: k == n % 40),
    "a choice with a dead end": lambda n: Logic.from_value(n) | Logic.empty(),
    "a block with a dead end": the_even_one,
}


@searches
@pytest.mark.parametrize("step", ONE_ANSWER.values(), ids=ONE_ANSWER)
def test_a_step_with_one_answer_never_replays(monad, step):
    starts = []

    @monad.block
    def loop():
        starts.append(1)
        for n in range(200):
            yield from monad.from_iterable(step(n)).step()

    assert (values(monad, loop()), starts) == ([None], [1])


def test_steps_that_may_be_endless_replay_only_while_the_block_is_short():
    def starts_of(steps):
        starts = []

        def one():
            yield 1

        @Logic.block
        def loop():
            starts.append(1)
            for _ in range(steps):
                yield from Logic.do(one).step()

        assert list(loop()) == [None]
        return len(starts)

    assert starts_of(200) == starts_of(2_000)


@pytest.mark.parametrize(
    "step",
    [
        lambda: choose(count()).filter(lambda n: n == 3),
        lambda: choose(n for n in count() if n == 3),
        lambda: choose(n for n in range(10**15) if n == 3),
        lambda: choose([3, 0]).map(lambda n: 9 // n),
    ],
)
def test_a_first_answer_does_not_wait_for_a_second(step):
    @Logic.block
    def first():
        return (yield from step().step())

    assert first().observe_many(1) == [3]


def test_an_error_after_a_step_s_first_answer_is_not_lost():
    @Logic.block
    def inverses():
        return (yield from choose([1, 0]).map(lambda n: 1 // n).step())

    with pytest.raises(ZeroDivisionError):
        list(inverses())


def test_a_deep_nest_of_real_choices_does_not_overflow():
    @Logic.block
    def bits(n):
        if not n:
            return 0
        bit = yield from coin.step()
        return bit + (yield from bits(n - 1).step())

    assert bits(2_000).observe_many(2) == [0, 1]


# What is refused


class Guest:
    def __init__(self, name):
        self.name = name


class Stack:
    def __init__(self):
        self._items = []

    def push(self, item):
        self._items.append(item)
        return len(self._items)


def sums_an_iterator(numbers):
    total = sum(numbers)
    return total * (yield from coin.step())


def sums_it_afterwards(numbers):
    return (yield from coin.step()) + sum(numbers)


def reads_a_file_that_is_inside(files):
    return (yield from coin.step()), files["in"].read()


def draws(chance):
    noise = [chance.random()]
    return noise, (yield from coin.step())


def draws_with_no_name(chance):
    return chance.random() + (yield from coin.step())


def extends(path):
    path += [(yield from coin.step())]
    return list(path)


def changes_it_in_one_branch(grid):
    n = yield from choose(range(7)).step()
    if n == 4:
        grid[1][1] = n
    return grid[1][1]


def pushes(stack):
    return stack.push((yield from coin.step()))


def marks(seen):
    if "here" in seen:
        yield from Logic.empty().step()
    seen.add("here")
    return (yield from coin.step())


def changes_an_earlier_value():
    items = yield from Logic.do(lambda: [[0]]).step()
    items.append(1)
    return (*items, (yield from coin.step()))


def changes_a_later_value(rows):
    n = yield from coin.step()
    row = yield from rows.step()
    yield from Logic.from_value([9]).step()
    row.append(n)
    return tuple(row)


def changes_a_value_with_no_name():
    (yield from choose([[1], [2]]).step()).append(0)
    innocent = 3
    return innocent


def chooses_a_view():
    table = {}
    view = yield from choose([table.keys(), table.values()]).step()
    table["a"] = 1
    return list(view)


def changes_a_variable_from_outside():
    placed = []

    def block():
        placed.append((yield from coin.step()))
        return tuple(placed)

    return block


class Colouring:
    def __init__(self):
        self._colours = {}

    def has(self, colour):
        return colour in self._colours.values()

    def paint(self, colour):
        self._colours[len(self._colours)] = colour


def paints(colouring):
    colour = yield from coin.step()
    colouring.paint(colour)
    return colouring.has(0)


CLAIMED = set()


def claim(n):
    CLAIMED.add(n)
    return len(CLAIMED)


@cache
def cube(n):
    return n**3


def claims():
    return claim(cube((yield from coin.step())))


def seats(gather, narrow):
    guests = gather(Guest(name) for name in "ABC")
    chosen = yield from narrow(guests).step()
    yield from coin.step()
    return chosen in guests


def seats_one_late():
    guests = [Guest("A")]
    for _ in range(150):
        guest = yield from choose(guests).step()
    yield from coin.step()
    return guest in guests


REFUSED = [
    (sums_an_iterator, [map(int, "123")], "`numbers` is or holds an iterator.*Give it a list"),
    (sums_it_afterwards, [iter([1])], "`numbers` is or holds an iterator"),
    (reads_a_file_that_is_inside, [{"in": io.StringIO("a")}], "`files` is or holds an iterator"),
    (draws, [random.SystemRandom()], "another value in `noise`.*pass the result in"),
    (draws_with_no_name, [random.SystemRandom()], r"another value in a part of .*, line \d+"),
    (extends, [[]], "`path` has been changed.*Change a copy"),
    (changes_it_in_one_branch, [[[0, 0], [0, 0]]], "`grid` has been changed"),
    (changes_it_in_one_branch, [[bytearray(2), bytearray(2)]], "`grid` has been changed"),
    (pushes, [Stack()], "`stack` has been changed"),
    (paints, [Colouring()], "`colouring` has been changed"),
    (claims, [], "`CLAIMED` has been changed"),
    (marks, [set()], "another path.*Does it change `seen`"),
    (changes_an_earlier_value, [], "`items` has been changed"),
    (changes_a_later_value, [choose([[]])], "a step's value, `row`, has been changed"),
    (changes_a_value_with_no_name, [], r"the value of the step at line \d+ has been changed"),
    (chooses_a_view, [], "a dict_keys by the step at .*Choose an index"),
    (changes_a_variable_from_outside(), [], "`placed` has been changed"),
    (seats, [list, choose], "among the objects in `guests`.*Choose an index"),
    (seats, [set, choose], "among the objects in `guests`"),
    (seats, [list, lambda guests: choose(guests[:1])], "among the objects in `guests`"),
    (seats, [list, lambda guests: choose(combinations(guests, 2))], "among the objects in"),
    (seats_one_late, [], "among the objects in `guest"),
]


@pytest.mark.parametrize(("function", "arguments", "cause"), REFUSED)
def test_a_refusal_names_the_block_the_variable_and_the_cure(function, arguments, cause):
    with pytest.raises(RuntimeError, match=f"the block {function.__qualname__} .*{cause}"):
        list(Logic.block(function)(*arguments))


def test_a_changed_state_is_refused():
    @StateLogic.block
    def block():
        n = yield from StateLogic.from_iterable([0, 1]).step()
        yield from StateLogic.gets(lambda state: state.append(n)).step()

    with pytest.raises(RuntimeError, match="its state has been changed"):
        list(block().run([]))


@every_monad
def test_an_iterator_serves_for_one_run_and_is_refused_for_a_second(monad):
    @monad.block
    def total(numbers):
        return sum(numbers) + (yield from monad.from_value(0).step())

    m = total(iter([1, 2]))
    assert values(monad, m) == [3]
    with pytest.raises(RuntimeError, match="`numbers` is or holds an iterator"):
        values(monad, m)


# What is not


def test_a_helper_may_have_a_cache():
    @Logic.block
    def cubes():
        return cube((yield from choose(range(5, 8)).step()))

    assert list(cubes()) == [125, 216, 343]


def test_a_list_that_a_block_puts_in_the_state_stays_its_own():
    @StateLogic.block
    def deal():
        deck = [1, 2, 3]
        yield from StateLogic.put({"deck": deck}).step()
        deck.remove((yield from StateLogic.from_iterable(deck).step()))
        return (yield from StateLogic.get().step())["deck"]

    assert list(deal().eval(None)) == [[2, 3], [1, 3], [1, 2]]


class Squares:
    @cached_property
    def base(self):
        return [2]

    def __call__(self, n):
        return n ** self.base[0]


@dataclass
class Person:
    name: str
    jobs: list = field(default_factory=list)


def holds_harmless_things(square, graph, path, out):
    @cache
    def double(n):
        return 2 * n

    class Local:
        pass

    search = choose(range(3)).map(double)
    odd = [float("nan"), Fraction(1, 3), Local(), {Guest("A"), Guest("B")}, iter("ab")]
    guest = Guest("A")
    guest.friends = [guest]
    a = yield from search.step()
    guest.friends.append(square(a))
    b = yield from search.step()
    print(path, hash(path), file=out)
    return guest.friends[1], square(b), len(graph.get(a, [])), len(odd)


def chooses_among_its_own_data():
    people = [Person("A"), Person("B")]
    for job in "xy":
        person = yield from choose(people).step()
        person.jobs.append(job)
    return repr(people)


def chooses_among_its_own_methods():
    left, right = [], []
    for item in "xy":
        add = yield from choose([left.append, right.append]).step()
        add(item)
    return left, right


def chooses_among_lambdas_with_defaults():
    bins = [[], []]
    put = yield from choose([lambda x, b=b: b.append(x) for b in bins]).step()
    put(1)
    return bins


def tells_its_own_tuples_apart():
    cells = [(n, n) for n in range(3)]
    cell = yield from choose(cells).step()
    return cell, (yield from choose([other for other in cells if other is not cell]).step())


def chooses_among_the_caller_s_objects(guests):
    host = yield from choose(guests).step()
    return host.name, (yield from choose([g.name for g in guests if g != host]).step())


def wraps_its_own_lists():
    rows = [[], []]
    named = yield from choose(rows).map(lambda row: {"it": Person("A", row)}).step()
    named["it"].jobs.append(1)
    return rows


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (chooses_among_its_own_data, []),
        (chooses_among_its_own_methods, []),
        (chooses_among_lambdas_with_defaults, []),
        (tells_its_own_tuples_apart, []),
        (chooses_among_the_caller_s_objects, [[Guest("A"), Guest("B"), Guest("C")]]),
        (wraps_its_own_lists, []),
    ],
)
def test_a_chosen_object_is_the_one_that_the_block_holds(function, arguments):
    meant = list(from_the_top(Logic, function)(*arguments))
    assert len(meant) > 1
    assert list(Logic.block(function)(*arguments)) == meant


def test_harmless_things_are_not_refused(tmp_path):
    with (tmp_path / "out").open("w") as out:
        search = Logic.block(holds_harmless_things)(Squares(), defaultdict(list), Path("a"), out)
        assert list(search) == [(a * a, b * b, 0, 5) for a in (0, 2, 4) for b in (0, 2, 4)]


def test_a_block_may_keep_a_tally_outside_itself():
    calls, tried = 0, []

    @Logic.block
    def block():
        nonlocal calls
        calls += 1
        n = yield from choose(range(3)).step()
        tried.append(n)
        return n * n

    assert (list(block()), calls, tried) == ([0, 1, 4], 4, [0, 1, 2])


# Truth


@pytest.mark.parametrize("monad", [Logic, State, StateLogic])
def test_a_monad_is_neither_true_nor_false(monad):
    with pytest.raises(TypeError, match=f"a {monad.__name__} is neither true nor false.*rite `m"):
        bool(monad.from_value(1).map(str))
