"""A change to what branches share is refused, wherever it is and whatever it is called."""

import logging
import sys
from collections import OrderedDict, defaultdict, deque
from dataclasses import dataclass
from functools import cache, singledispatch
from itertools import count, cycle
from pathlib import Path
from types import MappingProxyType, ModuleType

import numpy as np
import pytest

from fp_puzzles import Logic
from fp_puzzles.effects import StateLogic
from tests.effects.random_blocks import from_the_top

choose = Logic.from_iterable
coin = choose([0, 1])


def refused(search, name):
    with pytest.raises(RuntimeError, match=f"`{name}`"):
        search.observe_many(3)


# However large


@pytest.mark.parametrize(
    "grid",
    [
        [[0] * 25 for _ in range(25)],
        {row: deque([0] * 25) for row in range(1000)},
        defaultdict(list, {row: [0] * 25 for row in range(1000)}),
        tuple(OrderedDict.fromkeys(range(25), 0) for _ in range(25)),
        MappingProxyType({24: [0] * 25}),
        np.zeros((25, 25)),
        np.zeros((25, 25)).T,
        np.zeros((25, 25), dtype=object),
    ],
    ids=lambda grid: type(grid).__name__,
)
def test_the_last_cell_of_a_large_grid(grid):
    @Logic.block
    def block(grid):
        n = yield from choose([1, 2]).step()
        grid[24][24] += n
        return grid[24][24]

    refused(block(grid), "grid")


def test_a_choice_among_many_lists_of_its_own():
    def block():
        bins = [[] for _ in range(400)]
        chosen = yield from choose(bins[-2:]).step()
        chosen.append((yield from coin.step()))
        return bins[-2:]

    assert list(Logic.block(block)()) == list(from_the_top(Logic, block)())


class Guest:
    pass


@pytest.mark.parametrize("last", [1, 2])
def test_a_choice_among_many_objects_of_its_own(last):
    @Logic.block
    def block():
        guests = [Guest() for _ in range(400)]
        chosen = yield from choose(guests[-last:]).map(lambda guest: [guest]).step()
        yield from coin.step()
        return chosen[0] in guests

    refused(block(), "guests")


def test_a_step_s_value_that_is_changed_many_steps_later():
    rows = choose([[]])

    @Logic.block
    def block(is_dead_end):
        n = yield from coin.step()
        row = yield from rows.step()
        for _ in range(20):
            yield from Logic.from_value([]).step()
        row.append(n)
        if is_dead_end and n == 0:
            yield from Logic.empty().step()
        return tuple(row)

    refused(block(False), "row")
    refused(block(True), "row")


def test_the_end_of_a_large_state():
    @StateLogic.block
    def block():
        yield from StateLogic.from_iterable([0, 1]).step()
        yield from StateLogic.gets(lambda state: state[-1].append(0)).step()

    with pytest.raises(RuntimeError, match="its state has been changed"):
        list(block().run([[] for _ in range(1000)]))


# Whatever it is called


def test_an_argument_called_log():
    @Logic.block
    def block(log):
        log.append((yield from coin.step()))
        return tuple(log)

    refused(block([]), "log")


class Walker:
    def __init__(self):
        self._first = None
        self._owners = {}

    def first(self, n):
        if self._first is None:
            self._first = n
        return self._first

    def owner(self, n):
        return self._owners.setdefault("it", n)

    def mark(self, n):
        self.marked = getattr(self, "marked", n)
        return self.marked


@pytest.mark.parametrize("method", [Walker.first, Walker.owner, Walker.mark])
def test_an_attribute_that_looks_like_a_cache(method):
    @Logic.block
    def block(walker):
        return method(walker, (yield from coin.step()))

    refused(block(Walker()), "walker")


# Wherever it is

HELPERS = """
from itertools import count

OWNERS, TAKEN, total, numbers = {}, [], 0, count()

def owner(n):
    return OWNERS.setdefault("it", n)

def add(n):
    global total
    total += n + 1
    return total

def by_default(n, seen=set()):
    seen.add(n)
    return len(seen)

def by_attribute(n):
    by_attribute.seen.add(n)
    return len(by_attribute.seen)

by_attribute.seen = set()

def counter():
    given = []
    def give(n):
        given.append(n)
        return len(given)
    return give

def fresh(n):
    return next(numbers)

class Base:
    placed = []

    def take(self, n):
        TAKEN.append(n)
        return len(TAKEN)

class Table(Base):
    @classmethod
    def place(cls, n):
        cls.placed.append(n)
        return len(cls.placed)
"""


@pytest.fixture
def helpers(monkeypatch):
    module = ModuleType("helpers")
    monkeypatch.setitem(sys.modules, "helpers", module)
    exec(HELPERS, vars(module))
    return module


@pytest.mark.parametrize(
    ("helper", "name"),
    [
        ("owner", "OWNERS"),
        ("add", "total"),
        ("by_default", "by_default.__defaults__"),
        ("by_attribute", "by_attribute.__dict__"),
        ("counter()", "given"),
        ("fresh", "numbers"),
        ("Table().take", "TAKEN"),
        ("Table.place", "Base.placed"),
    ],
)
def test_what_a_function_from_another_module_changes(helpers, helper, name):
    @Logic.block
    def block(f):
        return f((yield from coin.step()))

    refused(block(eval(helper, vars(helpers))), name)


def test_a_variable_of_another_module(helpers):
    @Logic.block
    def block():
        helpers.TAKEN.insert(0, (yield from coin.step()))
        return len(helpers.TAKEN)

    refused(block(), "helpers.TAKEN")


def test_an_iterator_behind_a_function():
    turns = cycle("ab")

    @Logic.block
    def block(next_turn):
        return (yield from coin.step()), next_turn()

    refused(block(lambda: next(turns)), "turns")


def test_a_draw_that_differs_only_in_the_third_replay(tmp_path):
    draws = tmp_path / "draws"
    draws.write_text("0001")

    def draw():
        text = draws.read_text()
        draws.write_text(text[1:])
        return text[0]

    @Logic.block
    def block():
        drawn = draw()
        return drawn, (yield from choose([drawn] * 3).step())

    refused(block(), "drawn")


# What is not refused

logger = logging.getLogger(__name__)


@dataclass
class Ticket:
    numbers = count()
    number: int

    @classmethod
    def new(cls):
        return cls(next(cls.numbers))


@singledispatch
def size(value):
    return 1


@cache
def double(n):
    return 2 * n


def test_a_library_s_caches_and_a_logger_may_change(caplog):
    caplog.set_level(logging.INFO)

    @Logic.block
    def block(ticket, path, graph):
        n = yield from coin.step()
        logger.info("trying %s in %s", n, {path: path.parts})
        return double(n) + size(n) + ticket.number + len(graph.get(n, []))

    assert list(block(Ticket(0), Path("a/b"), defaultdict(list))) == [1, 3]


def test_data_may_change_between_two_searches():
    @Logic.block
    def block(items):
        return items[(yield from coin.step())]

    items = [1, 2]
    unfinished = iter(block(items))
    assert next(unfinished) == 1
    items.reverse()
    assert list(block(items)) == [2, 1]


def test_the_caller_may_change_an_answer():
    @Logic.block
    def block():
        return (yield from coin.map(lambda n: [n]).step())

    assert [answer.pop() for answer in block()] == [0, 1]
