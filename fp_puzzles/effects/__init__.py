"""The applicatives and monads that the puzzles and the laws run in."""

from typing import TYPE_CHECKING

from fp_puzzles.effects.folding import Cons, Fold
from fp_puzzles.effects.logic import Logic, LogicBlock
from fp_puzzles.effects.state import State, StateBlock
from fp_puzzles.effects.trampoline import Lazy
from fp_puzzles.importing import on_first_use

if TYPE_CHECKING:
    from fp_puzzles.effects.functors import Compose, Const, Identity
    from fp_puzzles.effects.state_logic import StateLogic, StateLogicBlock
    from fp_puzzles.effects.validated import Invalid, Valid, Validated
else:
    __getattr__ = on_first_use(
        __name__,
        functors=["Compose", "Const", "Identity"],
        state_logic=["StateLogic", "StateLogicBlock"],
        validated=["Invalid", "Valid", "Validated"],
    )

__all__ = [
    "Compose",
    "Cons",
    "Const",
    "Fold",
    "Identity",
    "Invalid",
    "Lazy",
    "Logic",
    "LogicBlock",
    "State",
    "StateBlock",
    "StateLogic",
    "StateLogicBlock",
    "Valid",
    "Validated",
]
