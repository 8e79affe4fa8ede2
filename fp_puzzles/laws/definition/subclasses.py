"""A base class may only name a sum, and leave every method to its subclasses."""

from __future__ import annotations

import sys
from collections.abc import Sequence


def is_standard(module: str) -> bool:
    """Is a module a part of the standard library?"""
    return module.partition(".")[0] in sys.stdlib_module_names


def is_users(cls: type) -> bool:
    """Is a class from outside the standard library?"""
    return not is_standard(cls.__module__)


def cases_of(cls: type, methods: Sequence[str]) -> list[type]:
    """The class if it has one of the methods or no subclass, and else its subclasses' cases.

    >>> class Option: ...
    >>> class Just(Option):
    ...     def map(self, f): ...
    >>> class Empty(Option):
    ...     def map(self, f): ...
    >>> [case.__name__ for case in cases_of(Option, ["map"])]
    ['Just', 'Empty']
    """
    has_one = any(_defines(cls, method) for method in methods)
    if has_one or not is_users(cls):
        return [cls]
    subclasses: list[type] = type.__subclasses__(cls)
    # `dataclass(slots=True)` makes its class twice. The later one is in use.
    by_name = {(each.__module__, each.__qualname__): each for each in subclasses}
    cases = [case for subclass in by_name.values() for case in cases_of(subclass, methods)]
    return list(dict.fromkeys(cases)) or [cls]


def _defines(cls: type, method: str) -> bool:
    return any(method in vars(base) for base in cls.__mro__ if base is not object)
