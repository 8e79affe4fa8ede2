"""The post's program: try every permutation, and keep the good ones.

>>> next(filter(is_good, generate_placements(8)))
[(1, 6), (2, 4), (3, 7), (4, 1), (5, 3), (6, 5), (7, 2), (8, 8)]
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias, TypeVar

A = TypeVar("A")

Queen: TypeAlias = tuple[int, int]
Placement: TypeAlias = list[Queen]


def does_conflict(one: Queen, other: Queen) -> bool:
    """Do two queens share a row, a column or a diagonal?

    ``doesConflict :: (Int, Int) -> (Int, Int) -> Bool``
    """
    (x1, y1), (x2, y2) = one, other
    return x1 == x2 or y1 == y2 or abs(x1 - x2) == abs(y1 - y2)


def do_conflict(queens: Iterable[Queen], candidate: Queen) -> bool:
    """Does any of the queens attack the candidate?

    ``doConflict :: [(Int, Int)] -> (Int, Int) -> Bool``
    """
    return any(does_conflict(candidate, queen) for queen in queens)


def is_good(placement: Sequence[Queen]) -> bool:
    """Is every queen safe from those after it? A loop, since Python has no tail calls.

    ``isGood :: [(Int, Int)] -> Bool``
    """
    return not any(do_conflict(placement[n + 1 :], queen) for n, queen in enumerate(placement))


def generate_placements(n: int) -> Iterator[Placement]:
    """Every way to put one queen in each row and each column, lazily.

    ``generatePlacements :: Int -> [[(Int, Int)]]``
    """
    return (list(enumerate(ys, start=1)) for ys in permutations(range(1, n + 1)))


def permutations(items: Iterable[A]) -> Iterator[list[A]]:
    """Every ordering, lazily, in the order of ``Data.List.permutations``, not of ``itertools``.

    ``permutations :: [a] -> [[a]]``

    Each item in turn visits every earlier place, in every ordering of the items before it.

    >>> ["".join(ordering) for ordering in permutations("abc")]
    ['abc', 'bac', 'cba', 'bca', 'cab', 'acb']
    """
    xs = list(items)
    yield list(xs)
    for n, visitor in enumerate(xs):
        for before in permutations(reversed(xs[:n])):
            for place in range(n):
                yield [*before[:place], visitor, *before[place:], *xs[n + 1 :]]
