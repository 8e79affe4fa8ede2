"""Which laws the command's arguments ask for. A ``TypeError`` says what is wrong with them."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from hypothesis import strategies as st

from fp_puzzles.cli.law_runs.messages import Job, Plan, Title
from fp_puzzles.grids import Grid
from fp_puzzles.laws import Family, Law, Subject, laws_of
from fp_puzzles.laws.definition.membership import advice_on_union, missing, with_advice
from fp_puzzles.laws.equations.monad import MONAD
from fp_puzzles.laws.equations.traversable import TRAVERSABLE
from fp_puzzles.laws.families import ALL_FAMILIES, FAMILIES
from fp_puzzles.laws.instances import INSTANCES
from fp_puzzles.laws.probe.comparisons import is_offered, is_presumed, refusal
from fp_puzzles.laws.proof.coverage import require_shapes
from fp_puzzles.laws.report.errors import describe
from fp_puzzles.laws.report.text import in_both_languages

_OF_THE_ASSIGNMENT = (MONAD, TRAVERSABLE)  # With their parents, and for four types: 12 instances.


def select(job: Job) -> tuple[list[Law], Plan]:
    if job.spec is None:
        return _of_built_in_subjects(job)
    return _of_users_subject(job, *_load(job.spec))


def _of_built_in_subjects(job: Job) -> tuple[list[Law], Plan]:
    named = [_family(name, ALL_FAMILIES) for name in job.families]
    subjects = [*INSTANCES, Subject(Grid, _grids)]
    if job.prove:
        subjects = [subject for subject in subjects if subject.shapes is not None]

    laws: list[Law] = []
    titles: list[Title] = []
    for subject in subjects:
        if named:
            families = _joined(subject, named)
        elif job.prove:
            families = _joined(subject, _OF_THE_ASSIGNMENT)
        else:
            families = _presumed(subject)
        own_laws = laws_of(subject, *families) if families else []
        laws += own_laws
        titles += [_title(subject, law) for law in own_laws]
    if not laws:
        raise TypeError("none of those laws applies to a built-in instance that can be proved")
    return laws, Plan(titles, _columns(laws, named))


def _grids(items: st.SearchStrategy[object]) -> st.SearchStrategy[Grid[object]]:
    return st.tuples(*[items] * 16).map(lambda cells: Grid((2, 2), cells))


def _of_users_subject(
    job: Job, module: ModuleType, subject: Subject[Any]
) -> tuple[list[Law], Plan]:
    if job.prove:
        require_shapes(subject)
    in_module = [value for value in vars(module).values() if isinstance(value, Family)]
    own_families = [family for family in in_module if family not in ALL_FAMILIES]
    if job.families:
        named = [_family(name, [*own_families, *ALL_FAMILIES]) for name in job.families]
        return _of_named_families(subject, named)

    joined, families = _joined(subject, FAMILIES), _presumed(subject)
    offered = [family for family in joined if is_offered(subject, family)]
    if job.prove:  # The others are about what the values are, so their methods have to look.
        offered = [family for family in families if not family.parametric]
        families = [family for family in families if family.parametric]
    on_request = [family.name for family in [*offered, *own_families]]
    if not families:
        raise TypeError(with_advice(_nothing_to_check(subject, on_request), subject, FAMILIES))

    laws = laws_of(subject, *families)
    titles = [_title(subject, law) for law in laws]
    lacking = [_as_lacking(subject, family) for family in FAMILIES if family not in joined]
    reasons = {family.name: refusal(subject, family) for family in joined}
    refused = [f"{name}, since {reason}" for name, reason in reasons.items() if reason]
    advice = advice_on_union(subject, FAMILIES)
    return laws, Plan(titles, _columns(laws, []), lacking, on_request, refused, advice)


def _nothing_to_check(subject: Subject[Any], on_request: Sequence[str]) -> str:
    lacks = f"{subject.name} lacks methods: {'; '.join(_needs(subject, FAMILIES)[:3])}"
    if not on_request:
        return lacks
    options = " or ".join(f"--family {name}" for name in on_request)
    return f"no law of {subject.name} is checked unasked: give {options}. For the rest, {lacks}"


def _of_named_families(subject: Subject[Any], named: Sequence[Family]) -> tuple[list[Law], Plan]:
    if needs := _needs(subject, named):
        problem = f"{subject.name} lacks methods: {'; '.join(needs[:3])}"
        raise TypeError(with_advice(problem, subject, named))
    laws = laws_of(subject, *named)
    if not laws:
        raise TypeError(f"none of those laws applies to {subject.name}")
    return laws, Plan([_title(subject, law) for law in laws], _columns(laws, named))


def _load(spec: str) -> tuple[ModuleType, Subject[Any]]:
    module_name, _, name = spec.partition(":")
    if not all(part.isidentifier() for part in [*module_name.split("."), name]):
        raise TypeError(f"expected MODULE:SUBJECT, such as mylist:subject, not {spec!r}")
    sys.path.insert(0, str(Path.cwd()))  # As `python -m` does, and a console script does not.
    try:
        module = import_module(module_name)
    except BaseException as error:
        hint = " (leave out .py)" if module_name.endswith(".py") else ""
        raise TypeError(f"cannot import {module_name}{hint}: {describe(error)}") from error
    if isinstance(subject := getattr(module, name, None), Subject):
        return module, subject
    problem = "is not a Subject" if hasattr(module, name) else "is not defined"
    others = [key for key, value in vars(module).items() if isinstance(value, Subject)]
    raise TypeError(f"{spec} {problem}; its Subjects: {', '.join(others) or 'none'}")


def _family(name: str, known: Sequence[Family]) -> Family:
    for family in known:
        if family.name.lower() == name.lower():
            return family
    choices = ", ".join(dict.fromkeys(family.name for family in known))
    raise TypeError(f"no family is called {name!r}; choose from {choices}")


def _joined(subject: Subject[Any], families: Sequence[Family]) -> list[Family]:
    return [family for family in families if not missing(subject, family)]


def _presumed(subject: Subject[Any]) -> list[Family]:
    return [family for family in _joined(subject, FAMILIES) if is_presumed(subject, family)]


def _title(subject: Subject[Any], law: Law) -> Title:
    equation = in_both_languages(law.equation, law.python)
    return Title(subject.name, law.family, law.name, equation)


def _columns(laws: Sequence[Law], named: Sequence[Family]) -> list[str]:
    """The families of these laws, parents first."""
    checked = {law.family for law in laws}
    in_order = [each.name for family in (*ALL_FAMILIES, *named) for each in family.lineage()]
    return [name for name in dict.fromkeys(in_order) if name in checked]


def _needs(subject: Subject[Any], families: Sequence[Family]) -> list[str]:
    return [
        f"{family.name} needs {', '.join(methods)}"
        for family in families
        if (methods := missing(subject, family))
    ]


def _as_lacking(subject: Subject[Any], family: Family) -> str:
    """Its name. A subject that has some of a family's own methods may well mean to join it."""
    has_some = any(method in subject.operations.own for method in family.methods)
    if has_some:
        return f"{family.name} (needs {', '.join(missing(subject, family))})"
    return family.name
