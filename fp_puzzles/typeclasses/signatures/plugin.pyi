"""returns' ``kinded``, for mypy alone.

Only mypy has the plugin that gives it a meaning, and ty panics on an overloaded function inside it.
"""

from typing import Final, TypeVar

__all__ = ["MYPY", "kinded"]

T = TypeVar("T")

MYPY: Final = False  # mypy takes a variable of this name to be true.

if MYPY:
    from returns.primitives.hkt import kinded
else:
    def kinded(function: T) -> T: ...
