"""N queens: the post's program, a pruned search in ``Logic``, and fast methods."""

from fp_puzzles.queens.fast import count_placements, one_placement
from fp_puzzles.queens.post import (
    Placement,
    Queen,
    do_conflict,
    does_conflict,
    generate_placements,
    is_good,
    permutations,
)
from fp_puzzles.queens.pruned import queens

__all__ = [
    "Placement",
    "Queen",
    "count_placements",
    "do_conflict",
    "does_conflict",
    "generate_placements",
    "is_good",
    "one_placement",
    "permutations",
    "queens",
]
