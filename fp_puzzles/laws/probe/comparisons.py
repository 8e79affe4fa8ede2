"""Does a class claim to be an Eq, an Ord or a Hash? Every class has ``==``, so that is no claim."""

from __future__ import annotations

import sys
from functools import partial
from itertools import product
from operator import lt
from typing import Any

from returns.pipeline import is_successful

from fp_puzzles.laws.definition.equation import Family
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.equations.comparisons import EQ, HASH, ORD
from fp_puzzles.laws.probe.profile import profile_of
from fp_puzzles.laws.user_code import attempt


def is_presumed(subject: Subject[Any], family: Family) -> bool:
    """Is a subject that has a family's methods to be held to its laws, with none named?"""
    if family not in (EQ, ORD, HASH):
        return True
    if subject.eq is not None:  # The user has said that its own == is not the one to go by.
        return False
    if family is ORD:
        return _writes(subject, "__lt__") and not _refuses_order(subject)
    if not any(_writes(subject, method) for method in ("__eq__", "__hash__", "__lt__")):
        return False
    return family is EQ or not _is_unhashable(subject)


def is_offered(subject: Subject[Any], family: Family) -> bool:
    """Is a family that is not presumed worth naming? Its methods may be the standard library's."""
    if is_presumed(subject, family):
        return False
    if family is ORD:
        return not _refuses_order(subject)
    if all(_owner(cls, "__eq__") is object for cls in subject.classes):
        return False
    return family is EQ or not _is_unhashable(subject)


def _refuses_order(subject: Subject[Any]) -> bool:
    """Does ``<`` refuse every pair, as it does on a plain ``object``?"""

    def refuses(x: Any, y: Any) -> bool:  # noqa: ANN401  # Whether they have < is the question.
        result = attempt(partial(lt, x, y))
        if is_successful(result):
            return False
        return isinstance(result.failure(), TypeError | NotImplementedError)

    samples = profile_of(subject).samples
    return all(refuses(x, y) for x, y in product(samples, repeat=2))


def _is_unhashable(subject: Subject[Any]) -> bool:
    """A frozen dataclass with a list in it has a ``__hash__``, but no hash."""
    result = attempt(partial(hash, profile_of(subject).samples))
    return not is_successful(result) and "unhashable" in str(result.failure())


def _writes(subject: Subject[Any], method: str) -> bool:
    """A class that inherits ``<`` from ``set`` has not written it, and makes no claim by it."""
    return any(is_users(_owner(cls, method)) for cls in subject.classes)


def _owner(cls: type, method: str) -> type:
    return next((base for base in cls.__mro__ if method in vars(base)), object)


def is_users(cls: type) -> bool:
    """Is a class from outside the standard library?"""
    return cls.__module__.partition(".")[0] not in sys.stdlib_module_names
