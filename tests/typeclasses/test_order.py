"""Effects run from left to right, and none after a failure, in every container of returns."""

import asyncio
import gc
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, count, permutations

import pytest
from returns.context import Reader, ReaderFutureResult, ReaderIOResult, ReaderResult
from returns.future import Future, FutureResult
from returns.io import IO, IOResult
from returns.maybe import Maybe, Nothing, Some
from returns.result import Failure, Result, Success

from fp_puzzles import Board, Four, Logic
from fp_puzzles.effects import Compose, Identity
from fp_puzzles.grids import Grid
from fp_puzzles.typeclasses import (
    ap,
    fold_m,
    generic,
    lift,
    lift_a2,
    sequence,
    traverse,
    traverse_iterable,
)


async def later(work):
    await asyncio.sleep(0)
    return work()


def wait(future):
    return asyncio.run(future.awaitable())._inner_value


@dataclass
class Container:
    """``make`` takes work that gives a ``Result``. ``run`` gives the effect's outcome as one."""

    cls: type
    make: Callable
    run: Callable


CANNOT_FAIL = [
    Container(IO, lambda work: IO(work().unwrap()), lambda m: Success(m._inner_value)),
    Container(Reader, lambda work: Reader(lambda _: work().unwrap()), lambda m: Success(m(None))),
    Container(
        Future, lambda work: Future(later(lambda: work().unwrap())), lambda m: Success(wait(m))
    ),
]
FAIL_AT_ONCE = [
    Container(
        Maybe,
        lambda work: work().map(Some).value_or(Nothing),
        lambda m: m.map(Success).value_or(Failure("no")),
    ),
    Container(Result, lambda work: work(), lambda m: m),
    Container(IOResult, lambda work: IOResult.from_result(work()), lambda m: m._inner_value),
]
FAIL_LATER = [
    Container(FutureResult, lambda work: FutureResult(later(work)), wait),
    Container(ReaderResult, lambda work: ReaderResult(lambda _: work()), lambda m: m(None)),
    Container(
        ReaderIOResult,
        lambda work: ReaderIOResult(lambda _: IOResult.from_result(work())),
        lambda m: m(None)._inner_value,
    ),
    Container(
        ReaderFutureResult,
        lambda work: ReaderFutureResult(lambda _: FutureResult(later(work))),
        lambda m: wait(m(None)),
    ),
]
ALL = CANNOT_FAIL + FAIL_AT_ONCE + FAIL_LATER
BOARD = Board(Four(*(Four(*range(n, n + 4)) for n in range(0, 16, 4))))


def each(containers):
    return pytest.mark.parametrize("container", containers, ids=lambda c: c.cls.__name__)


def folded(f, pure, n):
    return fold_m(lambda done, i: f(i).map(lambda a: (*done, a)), (), range(n), pure)


def composed(f, _):
    return traverse(lambda n: Compose(Identity(f(n))), [0, 1, 2]).get().value


# Each gives an effect of the numbers from 0, and says how many.
TRAVERSALS = {
    "list": (lambda f, _: traverse(f, list(range(7))), 7),
    "dict": (lambda f, _: traverse(f, {-n: n for n in range(7)}).map(dict.values), 7),
    "iterable": (lambda f, _: traverse_iterable(f, iter(range(7))), 7),
    "Four": (lambda f, _: Four(0, 1, 2, 3).traverse(f), 4),
    "Board": (lambda f, _: BOARD.traverse(f), 16),
    "free, on a Board": (lambda f, _: traverse(f, BOARD), 16),
    "Grid": (lambda f, _: Grid((2, 2), tuple(range(16))).traverse(f), 16),
    "fold_m": (lambda f, pure: folded(f, pure, 7), 7),
}
GIVEN_EFFECTS = {
    "sequence": (lambda f, _: sequence([f(n) for n in range(7)]), 7),
    "lift": (lambda f, _: lift(lambda *all: all, f(0), f(1), f(2), f(3), f(4)), 5),
    "lift_a2": (lambda f, _: lift_a2(lambda a, b: (a, b), f(0), f(1)), 2),
    "ap": (lambda f, _: ap(f(0).map(lambda a: lambda b: (a, b)), f(1)), 2),
    "Compose": (composed, 3),
}
WAYS = TRAVERSALS | GIVEN_EFFECTS


def attempt(container, way, failing=None):
    """The outcome, and the effects in the order in which they ran."""
    ran = []

    def effect(n):
        def work():
            ran.append(n)
            return Failure("no") if n == failing else Success(n)

        return container.make(work)

    build, _ = WAYS[way]
    return container.run(build(effect, container.cls.from_value)).map(list), ran


@each(ALL)
@pytest.mark.parametrize("way", WAYS)
def test_effects_run_left_to_right(container, way):
    numbers = list(range(WAYS[way][1]))
    assert attempt(container, way) == (Success(numbers), numbers)


@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")
@pytest.mark.parametrize(
    ("containers", "way"),
    [*((FAIL_LATER, way) for way in WAYS), *((FAIL_AT_ONCE, way) for way in TRAVERSALS)],
)
def test_no_effect_runs_after_a_failure(containers, way):
    for container in containers:
        assert attempt(container, way, failing=0) == (Failure("no"), [0])
        assert attempt(container, way, failing=1) == (Failure("no"), [0, 1])
    gc.collect()  # Any warning comes now, and not in a later test.


def test_fold_m_leaves_no_coroutine_unawaited():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        attempt(FAIL_LATER[0], "fold_m", failing=1)
        gc.collect()
    assert [str(each.message) for each in caught if "awaited" in str(each.message)] == []


@each(ALL)
def test_a_traversal_calls_its_function_before_it_returns(container):
    """A later call would see a later value of any variable that the function reads."""
    seen = []

    def effect(n):
        seen.append(n)
        return container.cls.from_value(n)

    traversed = traverse(effect, [0, 1, 2])
    assert seen == [0, 1, 2]
    assert (container.run(traversed), seen) == (Success([0, 1, 2]), [0, 1, 2])


@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")
def test_no_two_containers_of_returns_can_be_mixed():
    for one, other in permutations(ALL, 2):
        with pytest.raises(TypeError, match="cannot mix"):
            sequence([one.cls.from_value(1), other.cls.from_value(2)])
    gc.collect()


@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")
def test_a_bare_coroutine_is_told_of_future():
    with pytest.raises(TypeError, match="@future"):
        traverse(later, [int])
    gc.collect()


def test_a_fold_goes_by_foldr_whatever_iter_gives():
    class Tagged:
        def foldr(self, f, initial):
            return f("value", initial)

        def __iter__(self):
            return iter(["tag", "value"])

    assert generic.to_list(Tagged()) == ["value"]


@each(ALL)
def test_fold_m_is_as_deep_as_traverse(container):
    pure, n = container.cls.from_value, 3_000
    assert container.run(traverse(pure, range(n))) == Success(tuple(range(n)))
    assert container.run(fold_m(lambda a, _: pure(a + 1), 0, range(n), pure)) == Success(n)
    assert container.run(fold_m(max, 7, [], pure)) == Success(7)


def test_fold_m_stops_at_a_failure_on_an_endless_search():
    def add(total, n):
        return Success(total + n) if n < 5 else Failure(total)

    assert fold_m(add, 0, Logic.from_iterable(count()), Result.from_value) == Failure(10)


def stop(*_):
    return next(iter(()))


@pytest.mark.parametrize(
    "run",
    [
        lambda: Grid((2, 2), tuple(range(16))).map(stop),
        lambda: Grid((2, 2), tuple(range(16))).traverse(stop),
        lambda: BOARD.map(stop),
        lambda: list(chain([1], Logic.do(stop), [2])),
        lambda: list(chain([1], Logic.do(lambda: (stop() for _ in "a")), [2])),
        lambda: list(Logic.do(stop).map(str)),
        lambda: Logic.do(stop).observe(),
        lambda: Logic.from_value(1).map(stop).observe(),
        lambda: list(Logic.from_value(1).filter(stop)),
        lambda: fold_m(stop, 0, [1], Some),
    ],
)
def test_a_stop_iteration_is_never_swallowed(run):
    with pytest.raises((StopIteration, RuntimeError)) as error:
        run()
    assert isinstance(error.value.__cause__ or error.value, StopIteration)


def test_a_traverse_of_one_s_own_can_stop_early():
    tried = []

    def check(n):
        tried.append(n)
        return Some(n) if n else Nothing

    f = generic.until_failure(check)
    assert (lift(max, f(1), f(0), f(2)), tried) == (Nothing, [1, 0])
