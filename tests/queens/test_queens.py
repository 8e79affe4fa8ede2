"""The port of the post, against GHC's recorded output; the other methods, against the port."""

import re

import pytest

from fp_puzzles.queens import (
    count_placements,
    generate_placements,
    is_good,
    one_placement,
    permutations,
    queens,
)
from fp_puzzles.queens.fast import all_placements
from fp_puzzles.sudoku import show
from tests.ghc import ghci
from tests.support import DATA, QUEENS_TWIN, TWIN, needs_ghc

_, *PARTS = re.split(r"n=\d\n", (DATA / "vectors/queens.txt").read_text())


@pytest.mark.parametrize("n", range(9))
def test_every_method_agrees_with_ghc(n):
    good = list(filter(is_good, generate_placements(n)))
    assert list(map(show, good)) == PARTS[n].splitlines()
    assert list(queens(n)) == list(all_placements(n)) == sorted(good)
    assert count_placements(n) == len(good)
    assert one_placement(n).value_or(None) in (good or [None])


@needs_ghc
def test_the_twin_gives_the_same_placements_in_the_same_order():
    with ghci(QUEENS_TWIN, TWIN) as evaluate:
        for n in range(7):
            good = list(filter(is_good, generate_placements(n)))
            assert evaluate(f"filter isGood (generatePlacements {n})") == show(good)
            assert evaluate(f"Sudoku.runLogic (queens {n}) (:) []") == show(list(queens(n)))


def test_permutations_come_in_haskell_s_order():
    expected = (DATA / "vectors/permutations-5.txt").read_text().splitlines()
    assert list(map(show, permutations(range(1, 6)))) == expected


def test_permutations_are_lazy_and_long_placements_do_not_overflow():
    placements = generate_placements(5000)
    assert next(placements)[:2] == [(1, 1), (2, 2)]
    assert next(placements)[:2] == [(1, 2), (2, 1)]
    assert is_good(one_placement(1100).unwrap())


def test_larger_counts():
    assert [count_placements(n) for n in (9, 10, 11)] == [352, 724, 2680]


def test_one_placement_is_good_at_any_size():
    for n in [*range(4, 200), *range(99_995, 100_001)]:
        placement = one_placement(n).unwrap()
        assert [x for x, _ in placement] == sorted(y for _, y in placement) == [*range(1, n + 1)]
        assert len({x + y for x, y in placement}) == len({x - y for x, y in placement}) == n
