"""A misspelt ``only_with`` names a method that no subject has, so its law would never be checked.

A law that is only for subjects with some method has a use for that method. So its code names it.
"""

from __future__ import annotations

import inspect
import operator
from contextlib import ExitStack
from types import CodeType, FunctionType, GeneratorType

from fp_puzzles.laws.definition.equation import Equation
from fp_puzzles.laws.definition.operations import CALLS, METHODS

_WITH_SPECIAL_METHODS = (operator, int, list, dict, FunctionType, GeneratorType, ExitStack)


def refuse_a_misspelling(equation: Equation) -> None:
    """For a law that is about to be left out."""
    method = str(equation.only_with)
    if method in CALLS or method in METHODS.values():
        return
    if _is_special(method):  # `x <= y` uses `__le__`, and does not name it.
        return
    if method not in _names_in(inspect.unwrap(equation.sides).__code__):
        raise TypeError(
            f"the law {equation.name} is only_with {method!r}, which its code never names. "
            "Mend the spelling, or call that method in the law itself"
        )


def _is_special(method: str) -> bool:
    return method.startswith("__") and any(hasattr(each, method) for each in _WITH_SPECIAL_METHODS)


def _names_in(code: CodeType) -> set[str]:
    """With those in its lambdas, and in texts, as in ``getattr(x, "copy")``."""
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names |= _names_in(constant)
        elif isinstance(constant, str):
            names.add(constant)
    return names
