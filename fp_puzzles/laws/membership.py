"""Which families a subject belongs to, and which of their laws are worth checking."""

from __future__ import annotations

import sys
from typing import Any, TypeVar

from fp_puzzles.laws.equation import Family
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.comparisons import EQ, HASH, ORD
from fp_puzzles.laws.equations.functor import FUNCTOR
from fp_puzzles.laws.equations.monad import MONAD
from fp_puzzles.laws.law import Law
from fp_puzzles.laws.operations import CALLS, METHODS
from fp_puzzles.laws.subject import Subject
from fp_puzzles.laws.survey import survey

T = TypeVar("T")

_KEYWORDS = {method: keyword for keyword, method in METHODS.items()}


def laws_of(subject: Subject[T], *families: Family) -> list[Law]:
    """The laws of some families and of their ancestors, each once.

    A law that would test a derived operation against its own definition is left out. So is a
    family whose laws follow from those being checked, as Functor's do if ``map`` is from ``bind``.
    """
    if not isinstance(subject, Subject):
        raise TypeError(f"expected a Subject, got {subject!r}")
    if not families:
        raise TypeError("laws_of needs a Family, as in laws_of(subject, family)")
    for family in families:
        if not isinstance(family, Family):
            raise TypeError(f"expected a Family, got {family!r}")
        if lacking := missing(subject, family):
            raise TypeError(
                f"the {family.name} laws need methods that {subject.name} lacks: "
                + ", ".join(lacking)
            )
    lineage = dict.fromkeys(each for family in families for each in family.lineage())
    derived = subject.operations.derived
    if MONAD in lineage and "apply" in derived:
        del lineage[APPLICATIVE]
    if "map" in derived and (MONAD if derived["map"] == "bind" else APPLICATIVE) in lineage:
        del lineage[FUNCTOR]
    laws = [
        Law(subject, family, equation)
        for family in lineage
        for equation in family.equations
        if equation.only_with is None or _has(subject, equation.only_with)
    ]
    for family in families:
        wanted = [equation.only_with or "" for equation in family.equations]
        if wanted and all(wanted) and not any(_has(subject, method) for method in wanted):
            raise TypeError(
                f"no {family.name} law would be checked: each is only_with a method that "
                f"{subject.name} lacks ({', '.join(wanted)})"
            )
    return laws


def missing(subject: Subject[Any], family: Family) -> list[str]:
    """The methods that a subject would need to join a family."""
    needed = dict.fromkeys(method for each in family.lineage() for method in each.methods)
    lacking = [m for m in needed if m not in subject.operations and not _has(subject, m)]
    if "bind" in needed:  # With `pure` and `bind`, these two would follow.
        lacking = [method for method in lacking if method not in ("map", "apply")]
    return [METHODS.get(method, method) for method in lacking]


def is_presumed(subject: Subject[Any], family: Family) -> bool:
    """Is a subject that has a family's methods to be held to its laws, with none named?

    Every class has ``==``, and one that inherits ``<`` from ``set`` makes no claim to be an Ord.
    """
    if family not in (EQ, ORD, HASH):
        return True
    claims = ["__lt__"] if family is ORD else ["__eq__", "__hash__", "__lt__"]
    if subject.eq or not any(_writes(cls, name) for cls in subject.classes for name in claims):
        return False
    try:
        if family is HASH:
            for value in survey(subject).samples:
                hash(value)
    except (Exception, SystemExit) as error:  # A frozen dataclass with a list in it has no hash.
        return "unhashable" not in str(error)
    return True


def _has(subject: Subject[Any], method: str) -> bool:
    if (name := _KEYWORDS.get(method, method)) in CALLS:
        return name in subject.operations.own
    found = [getattr(cls, method, None) for cls in subject.classes]
    stand_in = None if method in ("__eq__", "__hash__") else getattr(object, method, None)
    return all(callable(each) and each is not stand_in for each in found)


def _writes(cls: type, method: str) -> bool:
    owner = next((base for base in cls.__mro__ if method in vars(base)), object)
    return owner.__module__.partition(".")[0] not in sys.stdlib_module_names
