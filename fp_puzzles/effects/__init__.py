"""The applicatives and monads that the puzzles and the laws run in."""

from fp_puzzles.effects.functors import Compose, Const, Identity
from fp_puzzles.effects.logic import Logic
from fp_puzzles.effects.state import State

__all__ = ["Compose", "Const", "Identity", "Logic", "State"]
