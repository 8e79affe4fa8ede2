"""The same problem as a search in ``Logic``, which drops a placement at its first conflict."""

from __future__ import annotations

from fp_puzzles.effects import Logic
from fp_puzzles.queens.post import Placement, do_conflict
from fp_puzzles.typeclasses import fold_m


def queens(n: int) -> Logic[Placement]:
    """Every good placement of ``n`` queens, in ascending order.

    ``queens :: Int -> Logic [(Int, Int)]``

    >>> list(queens(4))
    [[(1, 2), (2, 4), (3, 1), (4, 3)], [(1, 3), (2, 1), (3, 4), (4, 2)]]
    """
    lines = range(1, n + 1)

    def place(placed: Placement, x: int) -> Logic[Placement]:
        return Logic.do(
            lambda: ([*placed, (x, y)] for y in lines if not do_conflict(placed, (x, y)))
        )

    none: Placement = []
    return fold_m(place, none, lines, Logic.from_value)
