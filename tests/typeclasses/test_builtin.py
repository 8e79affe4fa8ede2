"""``traverse`` and its kin on Python's containers and returns', and where they stop."""

from itertools import count

import pytest
from returns.io import IOFailure, IOSuccess
from returns.maybe import Maybe, Nothing, Some
from returns.result import Failure, Success

from fp_puzzles import Board, Four, Logic, State
from fp_puzzles.grids import Grid
from fp_puzzles.typeclasses import (
    fmap,
    fold_m,
    guard,
    join,
    lift,
    lift_a2,
    sequence,
    to_list,
    traverse,
    traverse_iterable,
)

BOARD = Board(Four(*(Four(*range(n, n + 4)) for n in range(0, 16, 4))))
GRID = Grid((2, 2), tuple(range(16)))


@pytest.mark.parametrize(
    ("given", "mapped"),
    [
        ([1, 2], ["1", "2"]),
        ((1, 2), ("1", "2")),
        ({"b": 1, "a": 2}, {"b": "1", "a": "2"}),
        (Some(1), Some("1")),
        (Some(None), Some("None")),
        (Success(1), Success("1")),
    ],
)
def test_the_same_kind_comes_back(given, mapped):
    assert fmap(str, given) == mapped
    assert traverse(lambda n: Some(str(n)), given) == Some(mapped)
    assert list(sequence(fmap(lambda n: Logic.from_value(str(n)), given))) == [mapped]


@pytest.mark.parametrize("empty", [[], (), {}, Nothing, Failure("e")])
def test_an_empty_container_needs_pure(empty):
    assert (fmap(str, empty), to_list(empty)) == (empty, [])
    for pure in Maybe.from_value, Some, Maybe:
        assert traverse(Some, empty, pure) == fold_m(max, empty, empty, pure) == Some(empty)
    with pytest.raises(ValueError, match="needs `pure`"):
        sequence(empty)


def test_each_answer_has_a_list_of_its_own():
    assert list(traverse(Logic.from_iterable, ["ab", "c"])) == [["a", "c"], ["b", "c"]]


@pytest.mark.parametrize(
    ("pure", "failure"), [(Some, Nothing), (Success, Failure(1)), (IOSuccess, IOFailure(1))]
)
@pytest.mark.parametrize(
    "run",
    [
        lambda f, _: traverse(f, list(range(9))),
        lambda f, _: traverse(f, count()),
        lambda f, _: traverse(f, BOARD),
        lambda f, _: traverse_iterable(f, count()),
        lambda f, _: sequence(map(f, count())),
        lambda f, _: BOARD.traverse(f),
        lambda f, _: GRID.traverse(f),
        lambda f, pure: fold_m(lambda _, n: f(n), 0, count(), pure),
    ],
)
def test_nothing_is_tried_after_a_failure(run, pure, failure):
    seen = []

    def f(n):
        seen.append(n)
        return failure if n == 5 else pure(n)

    assert run(f, pure) == failure
    assert seen == [0, 1, 2, 3, 4, 5]


def test_a_stop_iteration_does_not_cut_a_traversal_short():
    for function in fmap, traverse:
        with pytest.raises(StopIteration):
            function(lambda _: next(iter(())), [1, 2])


@pytest.mark.exhaustive
def test_a_million_items():
    tick = State(lambda n: (n, n + 1))
    assert traverse(lambda _: tick, range(10**6)).run(0) == (tuple(range(10**6)), 10**6)


class Box:
    """A monad whose author left out ``apply``."""

    def __init__(self, value):
        self.value = value

    def map(self, f):
        return Box(f(self.value))

    def bind(self, f):
        return f(self.value)


def test_the_apply_that_an_error_suggests_works(monkeypatch):
    with pytest.raises(TypeError) as error:
        traverse(Box, [1, 2])
    suggested = {}
    exec(str(error.value).splitlines()[-1].strip(), suggested)
    monkeypatch.setattr(Box, "apply", suggested["apply"], raising=False)
    assert traverse(Box, [1, 2]).value == [1, 2]


@pytest.mark.parametrize(
    ("misuse", "way_out"),
    [
        (lambda: guard(False, Maybe), r"got Maybe.*Some\(None\) if"),
        (lambda: guard(True, Maybe), "such as Logic"),
        (lambda: traverse(lambda n: [n], [1]), r"Logic\.from_iterable"),
        (lambda: BOARD.traverse(lambda n: [n]), r"Logic\.from_iterable"),
        (lambda: traverse(lambda n: [n], BOARD), r"Logic\.from_iterable"),
        (lambda: list(fold_m(lambda a, _: [a], 0, [1], Logic.from_value)), r"Logic\.from_iterable"),
        (lambda: traverse(print, [1]), "`return` missing"),
        (lambda: sequence([1, 2]), "from_value, or use map"),
        (lambda: traverse(Some, {1}), "traverse_iterable"),
        (lambda: traverse(Some, Logic.from_iterable([1])), "got Logic"),
        (lambda: fmap(str, 3), "expected a Functor, got int"),
        (lambda: sequence([Some(1), Success(2)]), "cannot mix"),
        (lambda: lift_a2(max, Success(1), Nothing), "cannot mix"),
        (lambda: join(Some(Success(1))), "cannot mix"),
        (lambda: traverse(Box, [1]), "got Box; it has `bind` but no `apply`"),
        (lambda: BOARD.traverse(Box), "got Box; it has `bind` but no `apply`"),
        (lambda: list(Logic.from_value(1).bind(Box)), "cannot mix"),
        (lambda: sequence([BOARD]), "got Board; it has `map` but no `apply`"),
        (lambda: lift(max), "an effect for each"),
    ],
)
def test_misuse_names_the_way_out(misuse, way_out):
    with pytest.raises(TypeError, match=way_out):
        misuse()
