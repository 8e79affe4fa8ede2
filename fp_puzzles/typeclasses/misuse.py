"""Errors for a value that is not the container it should be. Each gives the likely way out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from inspect import iscoroutine, unwrap
from typing import Never, TypeVar

from returns.primitives.container import BaseContainer

A = TypeVar("A")

_TYPE_CLASS = {
    "map": "Functor",
    "apply": "Applicative",
    "bind": "Monad",
    "plus": "Alternative",
    "traverse": "Traversable",
}


def require(method: str, value: A, like: object = None, returned_by: object = None) -> A:
    """The value, if it has the method, and is the same kind of container as ``like``.

    returns does not check the kind: ``Some(1).apply(Success(str))`` is ``Nothing``.
    """
    if not hasattr(value, method):
        raise expected(_TYPE_CLASS[method], value, returned_by)
    if like is None or type(like) is type(value):
        return value
    if _container_of_returns(like) is not _container_of_returns(value):
        raise TypeError(f"got {class_name(like)} and then {class_name(value)}; {_NO_MIXING}")
    return value


def _container_of_returns(value: object) -> type | None:
    """Which of returns' containers this is, if any: ``Maybe`` for a ``Some``."""
    for cls in type(value).__mro__:
        if BaseContainer in cls.__bases__ and cls.__module__.startswith("returns."):
            return cls
    return None


def expected(wanted: str, got: object, returned_by: object = None) -> TypeError:
    """
    >>> expected("Logic", [1, 2])
    TypeError('expected a Logic, got list; to try each item, wrap it in Logic.from_iterable')
    """
    article = "an" if wanted[0] in "AEIOU" else "a"
    message = f"expected {article} {wanted}, got {class_name(got)}; {_way_out(wanted, got)}"
    if returned_by is not None:  # It ran long after it was given, so no traceback shows its line.
        message += f"\nIt was returned by {describe_function(returned_by)}"
    return TypeError(message)


def describe_function(function: object) -> str:
    """Its name, and its file and line if it has them."""
    while isinstance(function, partial):
        function = function.func
    if callable(function):
        function = unwrap(function)
    name: str = getattr(function, "__name__", class_name(function))
    code = getattr(function, "__code__", None)
    return name if code is None else f"{name} ({code.co_filename}, line {code.co_firstlineno})"


def as_pure(pure: A) -> A:
    """Take a class, such as ``Maybe``, for its ``from_value``. Calling it would make nonsense."""
    return getattr(pure, "from_value", pure) if isinstance(pure, type) else pure


def needs_pure() -> Never:
    raise ValueError("an empty container needs `pure`, such as Maybe.from_value")


_NO_MIXING = "one computation cannot mix two kinds of container"
_APPLY_FROM_BIND = (
    "it has `bind` but no `apply`, so give its class this method:\n"
    "    def apply(self, fs): return self.bind(lambda a: fs.map(lambda f: f(a)))"
)


def _way_out(wanted: str, got: object) -> str:
    if wanted == "Alternative":
        return "guard takes a class with `empty` and `plus`, such as Logic. " + (
            "With Maybe, write `Some(None) if condition else Nothing`"
        )
    if got is None:
        return "is a `return` missing?"
    if iscoroutine(got):
        return "put returns' @future or @future_safe on the `async def`"
    if wanted in ("Functor", "Traversable"):
        return "make it a list, or use traverse_iterable, which takes any iterable"
    if hasattr(got, "apply"):
        return "it has no `bind`, so use lift or traverse" if wanted == "Monad" else _NO_MIXING
    if hasattr(got, "bind"):
        return _APPLY_FROM_BIND if wanted == "Applicative" else _NO_MIXING
    if hasattr(got, "map") and wanted == "Applicative":
        return "it has `map` but no `apply`; give its class one, or wrap the value with from_value"
    is_many = isinstance(got, list | tuple | set | range | Iterator)
    if is_many and wanted not in ("State", "Validated"):
        owner = "StateLogic" if wanted == "StateLogic" else "Logic"
        return f"to try each item, wrap it in {owner}.from_iterable"
    return "wrap a plain value with from_value, or use map"


def class_name(value: object) -> str:
    """The name of the nearest public class."""
    cls = value if isinstance(value, type) else type(value)
    return next(base.__name__ for base in cls.__mro__ if not base.__name__.startswith("_"))
