"""Does a class claim to be an Eq, an Ord or a Hash? Every class has ``==``, so that is no claim."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product
from operator import lt
from typing import Any

from fp_puzzles.laws.definition.equation import Family
from fp_puzzles.laws.definition.subclasses import is_users
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.equations.comparisons import EQ, HASH, ORD
from fp_puzzles.laws.probe.profile import profile_of
from fp_puzzles.laws.report.errors import describe
from fp_puzzles.laws.user_code import attempt


def is_presumed(subject: Subject[Any], family: Family) -> bool:
    """Is a subject that has a family's methods to be held to its laws, with none named?"""
    if family not in (EQ, ORD, HASH):
        return True
    if subject.eq is not None:  # The user has said that its own == is not the one to go by.
        return False
    if family is ORD:
        return _writes(subject, "__lt__") and _order_error(subject) is None
    if not any(_writes(subject, method) for method in ("__eq__", "__hash__", "__lt__")):
        return False
    return family is EQ or _hash_error(subject) is None


def is_offered(subject: Subject[Any], family: Family) -> bool:
    """Is a family that is not presumed worth naming? Its methods may be the standard library's."""
    if is_presumed(subject, family):
        return False
    if family is ORD:
        return _order_error(subject) is None
    if all(_owner(cls, "__eq__") is object for cls in subject.classes):
        return False
    return family is EQ or _hash_error(subject) is None


def refusal(subject: Subject[Any], family: Family) -> str | None:
    """Why a method that the class itself wrote is not checked. It may be meant, or a slip."""
    if family is ORD and _writes(subject, "__lt__") and (error := _order_error(subject)):
        return f"< always raises {describe(error)}"
    if family is HASH and _writes(subject, "__hash__") and (error := _hash_error(subject)):
        return f"hash raises {describe(error)}"
    return None


def _order_error(subject: Subject[Any]) -> BaseException | None:
    """What ``<`` raises, if it refuses every pair, as it does on a plain ``object``."""
    error = None
    for x, y in product(profile_of(subject).samples, repeat=2):
        error = _raised(lt, x, y)
        if not isinstance(error, TypeError | NotImplementedError):
            return None
    return error


def _hash_error(subject: Subject[Any]) -> BaseException | None:
    """A frozen dataclass with a list in it has a ``__hash__``, but no hash."""
    error = _raised(hash, profile_of(subject).samples)
    return error if "unhashable" in str(error) else None


def _raised(function: Callable[..., object], *arguments: object) -> BaseException | None:
    return attempt(lambda: function(*arguments)).swap().value_or(None)


def _writes(subject: Subject[Any], method: str) -> bool:
    """A class that inherits ``<`` from ``set`` has not written it, and makes no claim by it."""
    return any(is_users(_owner(cls, method)) for cls in subject.classes)


def _owner(cls: type, method: str) -> type:
    return next((base for base in cls.__mro__ if method in vars(base)), object)
