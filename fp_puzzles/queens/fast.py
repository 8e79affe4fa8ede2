"""Queens at speed: a formula for one placement, and a search on bits for all of them.

The search goes row by row. Three masks hold the columns that are still free, and the squares of
the next row that earlier queens attack along each diagonal.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from returns.maybe import Maybe, Nothing, Some

from fp_puzzles.queens.post import Placement

Position: TypeAlias = tuple[int, int, int]


def one_placement(n: int) -> Maybe[Placement]:
    """A good placement in linear time: the even columns, then the odd, in knight's moves.

    >>> one_placement(4), one_placement(3)
    (<Some: [(1, 2), (2, 4), (3, 1), (4, 3)]>, <Nothing>)
    """
    if n in (2, 3):
        return Nothing
    evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
    # For these two remainders the runs would meet on a diagonal, so their first queens move.
    if n > 0 and n % 6 == 2:
        odds = [3, 1, *odds[3:], 5]
    elif n > 0 and n % 6 == 3:
        evens, odds = [*evens[1:], 2], [*odds[2:], 1, 3]
    return Some(list(enumerate(evens + odds, start=1)))


def all_placements(n: int) -> Iterator[Placement]:
    """Every good placement, in the order of ``queens``."""

    def extend(placed: Placement, position: Position) -> Iterator[Placement]:
        if not position[0]:
            yield placed
        for y, after in _moves(position):
            yield from extend([*placed, (len(placed) + 1, y)], after)

    return extend([], _start(n))


def count_placements(n: int) -> int:
    """How many good placements there are.

    >>> [count_placements(n) for n in range(9)]
    [1, 1, 0, 0, 2, 10, 4, 40, 92]
    """
    return sum(map(count_opening, openings(n)))


def openings(n: int) -> list[tuple[int, Position]]:
    """Ways to fill the first two rows, to be counted apart, each with how many it stands for.

    A placement's mirror image is good too, so of each such pair only one is kept.
    """
    if n < 2:
        return [(1, _start(n))]
    return [
        (2, position)
        for first, after in _moves(_start(n))
        for second, position in _moves(after)
        if (first, second) < (n + 1 - first, n + 1 - second)
    ]


def count_opening(opening: tuple[int, Position]) -> int:
    weight, (free, left, right) = opening
    return weight * (_count(free & ~(left | right), free, left, right) if free else 1)


def _count(safe: int, free: int, left: int, right: int) -> int:
    """``_moves`` written out, since calls are what costs; none is made for a row with no room."""
    total = 0
    while safe:
        queen = safe & -safe
        safe ^= queen
        rest, lefts, rights = free ^ queen, (left | queen) << 1, (right | queen) >> 1
        if room := rest & ~(lefts | rights):
            total += _count(room, rest, lefts, rights)
        elif not rest:
            total += 1
    return total


def _start(n: int) -> Position:
    return (1 << max(n, 0)) - 1, 0, 0


def _moves(position: Position) -> Iterator[tuple[int, Position]]:
    """Each safe column of the next row, and the position that it leads to."""
    free, left, right = position
    safe = free & ~(left | right)
    while queen := safe & -safe:
        safe ^= queen
        yield queen.bit_length(), (free ^ queen, (left | queen) << 1, (right | queen) >> 1)
