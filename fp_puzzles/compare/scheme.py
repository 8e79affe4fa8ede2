"""The assignment's marking scheme. A *part* is one of its six functions or twelve instances."""

from __future__ import annotations

import math

MARKS = {
    "generateConstraints": 4,
    "cellToHole": 2,
    "substitute": 2,
    "instantiate": 2,
    "solver": 5,
    "sudoku": 2,
    "instances": 4,
}
FUNCTIONS = [item for item in MARKS if item != "instances"]

SIGNATURES = {
    "generateConstraints": "Board Hole -> [Constraint]",
    "cellToHole": "Cell -> State Int Hole",
    "substitute": "Int -> Digit -> Board Hole -> Board Hole",
    "instantiate": "Int -> Digit -> Constraint -> Constraint",
    "solver": "[Constraint] -> Board Hole -> Logic (Board Digit)",
    "sudoku": "Board Cell -> Logic (Board Digit)",
}

TYPES = {
    "Digit": "data Digit = D1 | D2 | D3 | D4",
    "Cell": "data Cell = Unknown | Known Digit",
    "Hole": "data Hole = Concrete Digit | Variable Int",
    "Constraint": "data Constraint = NotEqual Hole Hole",
    "Four": "data Four a = Four a a a a",
    "Board": "data Board a = Board (Four (Four a))",
    "Logic": "data Logic a = Logic (forall r. (a -> r -> r) -> r -> r)",
    "State": "data State s a = State (s -> (a, s))",
}

_FOUR = ["Functor Four", "Foldable Four", "Traversable Four"]
_BOARD = ["Functor Board", "Foldable Board", "Traversable Board"]
_LOGIC = ["Functor Logic", "Applicative Logic", "Monad Logic"]
_STATE = ["Functor State", "Applicative State", "Monad State"]
INSTANCES = [*_FOUR, *_BOARD, *_LOGIC, *_STATE]

# Those that an instance must define. The last is the one that its checks mostly try.
METHODS = {
    "Functor": ["fmap"],
    "Foldable": ["foldr"],
    "Traversable": ["traverse"],
    "Applicative": ["pure", "<*>"],
    "Monad": [">>="],
}

# As the starter has them. Each can be written and tried with only those before it.
PARTS_IN_ORDER = [
    *_FOUR,
    *_BOARD,
    "substitute",
    "instantiate",
    "generateConstraints",
    *_STATE,
    "cellToHole",
    *_LOGIC,
    "solver",
    "sudoku",
]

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


class NotMarked(Exception):
    """Work to which no fair mark can be given. The text says why, and what to do."""


def item_of(part: str) -> str:
    """The line of the marking scheme that a part counts towards."""
    return "instances" if part in INSTANCES else part


def marks_for(item: str, share: float) -> int:
    """The marks for a share of an item. Only all of it earns all, and half earns at least half.

    >>> [marks_for("solver", share) for share in (0, 0.19, 0.2, 0.49, 0.5, 0.99, 1)]
    [0, 0, 1, 2, 3, 4, 5]
    """
    most = MARKS[item]
    return max(math.floor(most * share), math.ceil(most / 2) if share >= 0.5 else 0)
