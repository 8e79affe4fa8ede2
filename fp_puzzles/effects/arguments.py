"""GHC would refuse to compile ``m >>= \\a -> 3``. Python can refuse to run it.

``@checked_methods`` wraps a monad's methods, so that they have no checks to read past. A new method
that takes a monad, or a function to one, needs a line in ``_CHECKS`` below.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeAlias, TypeVar

from fp_puzzles.typeclasses.misuse import expected

A = TypeVar("A")
B = TypeVar("B")
M = TypeVar("M", bound=type)

Method: TypeAlias = Callable[..., object]
Function: TypeAlias = Callable[[object], object]


def checked_methods(monad: M) -> M:
    """The same class, whose methods in ``_CHECKS`` refuse anything but that class."""
    for name, check in _CHECKS.items():
        if name in vars(monad):
            method = getattr(monad, name)
            setattr(monad, name, wraps(method)(check(monad, method)))
    return monad


def _takes_a_monad(monad: type, method: Method) -> Method:
    def call(self: object, other: object, /) -> object:
        if not isinstance(other, monad):
            raise expected(monad.__name__, other)
        return method(self, other)

    return call


def _takes_a_function(monad: type, method: Method) -> Method:
    def call(self: object, f: Function, /) -> object:
        return method(self, returning(monad, f))

    return call


def _takes_both(monad: type, method: Method) -> Method:
    def call(self: object, f: Function, other: object, /) -> object:
        if not isinstance(other, monad):
            raise expected(monad.__name__, other)
        return method(self, returning(monad, f), other)

    return call


def returning(monad: type, f: Callable[[A], B]) -> Callable[[A], B]:
    """``f``, with a check of each result."""

    def call(a: A) -> B:
        result = f(a)
        if not isinstance(result, monad):
            raise expected(monad.__name__, result, returned_by=f)
        return result

    return call


_CHECKS = {
    "apply": _takes_a_monad,
    "plus": _takes_a_monad,
    "then": _takes_a_monad,
    "interleave": _takes_a_monad,
    "bind": _takes_a_function,
    "fair_bind": _takes_a_function,
    "ifte": _takes_both,
}
