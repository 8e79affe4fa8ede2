"""The functions of ``typeclasses``, on our containers, on returns' and on a user's own."""

from dataclasses import dataclass
from itertools import product

import pytest
from returns.context import Reader
from returns.maybe import Maybe, Some
from returns.result import Failure, Result, Success

from fp_puzzles import Four, Logic, State
from fp_puzzles.effects import Compose, Const
from fp_puzzles.typeclasses import (
    All,
    Concat,
    fold_m,
    fold_map,
    guard,
    join,
    lift_a2,
    replicate_m,
    sequence,
    to_list,
    traverse,
    traverse_iterable,
)

tick = State(lambda n: (n, n + 1))


@dataclass(frozen=True)
class Bag:
    """A Traversable that may be empty, and is not iterable."""

    items: tuple

    def map(self, f):
        return Bag(tuple(map(f, self.items)))

    def foldr(self, f, initial):
        return Logic.from_iterable(self.items).foldr(f, initial)

    def traverse(self, f, pure):
        return traverse_iterable(f, self.items, pure).map(Bag)


def test_a_container_that_may_be_empty():
    assert traverse(Some, Bag(()), Maybe.from_value) == Some(Bag(()))
    assert traverse(lambda _: tick, Bag("abc")).run(0) == (Bag((0, 1, 2)), 3)
    with pytest.raises(ValueError, match="needs `pure`"):
        sequence(Bag(()))


def test_effects_run_left_to_right():
    assert lift_a2(lambda a, b: (a, b), tick, tick).run(0) == ((0, 1), 2)
    assert sequence(Four(Success(1), Failure(2), Failure(3), Success(4))) == Failure(2)
    assert fold_m(lambda _, n: Failure(n), 0, Bag((1, 2)), Result.from_value) == Failure(1)
    assert join(tick.map(lambda n: tick.map(lambda m: (n, m)))).run(0) == ((0, 1), 2)


def test_folds_go_in_order():
    assert to_list(Bag("abc")) == to_list("abc") == ["a", "b", "c"]
    assert fold_map(lambda c: Concat((c, c)), Bag("ab"), Concat.empty()) == Concat(tuple("aabb"))
    assert fold_map(All, Bag(()), All.empty()) == All(True)


@pytest.mark.parametrize("values", list(product([False, True], repeat=2)))
def test_all_is_and(values):
    assert All(values[0]).plus(All(values[1])) == All(all(values))


def test_guard_prunes():
    evens = Logic.from_iterable(range(5)).bind(lambda n: guard(n % 2 == 0, Logic).map(lambda _: n))
    assert list(evens) == [0, 2, 4]


def test_long_inputs_do_not_overflow():
    n = 5_000
    assert replicate_m(n, tick).run(0) == (tuple(range(n)), n)
    assert replicate_m(n, Reader(abs))(-1) == (1,) * n
    assert replicate_m(0, tick).run(0) == replicate_m(-1, tick).run(0) == ((), 0)
    assert list(fold_m(lambda a, _: Logic.from_value(a + 1), 0, range(n), Logic.from_value)) == [n]


@pytest.mark.parametrize("functor", [Const, Compose])
def test_from_value_must_be_told_its_instances(functor):
    with pytest.raises(TypeError, match=r"\.of\("):
        functor.from_value(1)
