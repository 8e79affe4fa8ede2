"""The assignment's marking scheme. A *part* is one of its six functions or twelve instances."""

from __future__ import annotations

MARKS = {
    "generateConstraints": 4,
    "cellToHole": 2,
    "substitute": 2,
    "instantiate": 2,
    "solver": 5,
    "sudoku": 2,
    "instances": 4,
}
TOTAL = sum(MARKS.values())
FUNCTIONS = [item for item in MARKS if item != "instances"]

_FOUR = ["Functor Four", "Foldable Four", "Traversable Four"]
_BOARD = ["Functor Board", "Foldable Board", "Traversable Board"]
_LOGIC = ["Functor Logic", "Applicative Logic", "Monad Logic"]
_STATE = ["Functor State", "Applicative State", "Monad State"]
INSTANCES = [*_FOUR, *_BOARD, *_LOGIC, *_STATE]

# What each part may be written in terms of. The instances of one type can go either way round,
# as in `fmap = liftM`.
MAY_USE: dict[str, list[str]] = {
    **dict.fromkeys(_FOUR, _FOUR),
    **dict.fromkeys(_BOARD, _FOUR + _BOARD),
    **dict.fromkeys(_LOGIC, _LOGIC),
    **dict.fromkeys(_STATE, _STATE),
    "generateConstraints": INSTANCES,
    "cellToHole": _STATE,
    "instantiate": [*_FOUR, *_BOARD, "substitute"],
    "substitute": [*INSTANCES, "instantiate"],
    "solver": [*INSTANCES, "substitute", "instantiate"],
    "sudoku": INSTANCES + FUNCTIONS,
}


def item_of(part: str) -> str:
    """The line of the marking scheme that a part counts towards."""
    return "instances" if part in INSTANCES else part
