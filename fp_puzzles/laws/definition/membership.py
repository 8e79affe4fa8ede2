"""Which families a subject can join, and which of their laws are worth checking."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from fp_puzzles.laws.definition.equation import Equation, Family
from fp_puzzles.laws.definition.operations import CALLS, METHODS
from fp_puzzles.laws.definition.spelling import refuse_a_misspelling
from fp_puzzles.laws.definition.subclasses import cases_of
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.equations.applicative import APPLICATIVE
from fp_puzzles.laws.equations.functor import FUNCTOR
from fp_puzzles.laws.equations.monad import MONAD

_KEYWORDS = {method: keyword for keyword, method in METHODS.items()}


def missing(subject: Subject[Any], family: Family) -> list[str]:
    """The methods that a subject would need to join a family."""
    needed = dict.fromkeys(method for each in family.lineage() for method in each.methods)
    if "bind" in needed:  # With `pure` and `bind`, these two would follow.
        needed.pop("map", None)
        needed.pop("apply", None)
    lacking = [name for name in needed if name not in subject.operations]
    return [METHODS.get(name, name) for name in lacking if not _has(subject, name)]


def advice_on_union(subject: Subject[Any], families: Sequence[Family]) -> str | None:
    """What to do, if methods that the subject lacks for these families are on its subclasses."""
    for family in families:
        lacking = missing(subject, family)
        cases = [case for cls in subject.classes for case in cases_of(cls, lacking)]
        if not lacking or tuple(cases) == subject.classes:
            continue
        still_lacking = missing(replace(subject, cls=reduce(or_, cases)), family)
        if gained := [method for method in lacking if method not in still_lacking]:
            union = " | ".join(case.__name__ for case in cases)
            return (
                f"Only the subclasses of {subject.name} have {', '.join(gained)}: "
                f"give their union, as in Subject({union}, ...)"
            )
    return None


def with_advice(problem: str, subject: Subject[Any], families: Sequence[Family]) -> str:
    """A message that says that methods are lacking, and then any ``advice_on_union``."""
    advice = advice_on_union(subject, families)
    return problem if advice is None else f"{problem}. {advice}"


def require_member(subject: Subject[Any], family: Family) -> None:
    """Raise a ``TypeError`` if the subject lacks a method, or no law would be checked."""
    if lacking := missing(subject, family):
        methods = ", ".join(lacking)
        problem = f"the {family.name} laws need methods that {subject.name} lacks: {methods}"
        raise TypeError(with_advice(problem, subject, [family]))
    if family.equations and not equations_for(subject, family):
        methods = ", ".join(str(equation.only_with) for equation in family.equations)
        raise TypeError(
            f"no {family.name} law would be checked: each is only_with a method that "
            f"{subject.name} lacks ({methods})"
        )
    for each in family.lineage():
        for equation in each.equations:
            if not _applies(subject, equation):
                refuse_a_misspelling(equation)


def families_to_check(subject: Subject[Any], families: Sequence[Family]) -> list[Family]:
    """These and their ancestors, less any whose laws follow from the rest by definition."""
    lineage = dict.fromkeys(each for family in families for each in family.lineage())
    derived = subject.operations.derived
    if "apply" in derived and MONAD in lineage:
        del lineage[APPLICATIVE]
    if "map" in derived:
        source = MONAD if derived["map"] == "bind" else APPLICATIVE
        if source in lineage:
            del lineage[FUNCTOR]
    return list(lineage)


def equations_for(subject: Subject[Any], family: Family) -> list[Equation]:
    """A family's own laws, less those about a method that the subject does not supply."""
    return [equation for equation in family.equations if _applies(subject, equation)]


def _applies(subject: Subject[Any], equation: Equation) -> bool:
    return equation.only_with is None or _has(subject, equation.only_with)


def _has(subject: Subject[Any], method: str) -> bool:
    keyword = _KEYWORDS.get(method, method)
    if keyword in CALLS:
        return keyword in subject.operations.own
    return all(_class_has(cls, method) for cls in subject.classes)


def _class_has(cls: type, method: str) -> bool:
    """``object`` has a real ``==`` and hash. Its other methods, such as ``<``, only refuse."""
    found = getattr(cls, method, None)
    if method not in ("__eq__", "__hash__") and found is getattr(object, method, None):
        return False
    return callable(found)
