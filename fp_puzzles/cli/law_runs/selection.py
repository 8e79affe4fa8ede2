"""Which laws the command's arguments ask for. A ``TypeError`` says what is wrong with them."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from hypothesis import strategies as st

from fp_puzzles.cli.law_runs.messages import Plan, Title
from fp_puzzles.grids import Grid
from fp_puzzles.laws import Family, Law, Subject, laws_of
from fp_puzzles.laws.definition.membership import missing
from fp_puzzles.laws.families import ALL_FAMILIES, FAMILIES
from fp_puzzles.laws.instances import INSTANCES
from fp_puzzles.laws.probe.comparisons import is_offered, is_presumed
from fp_puzzles.laws.report.errors import describe


def select(spec: str | None, names: Sequence[str]) -> tuple[list[Law], Plan]:
    """``spec`` is ``MODULE:SUBJECT``, and ``names`` are those given with ``--family``."""
    if spec is None:
        return _of_built_in_subjects(names)
    return _of_users_subject(spec, names)


def _of_built_in_subjects(names: Sequence[str]) -> tuple[list[Law], Plan]:
    named = [_family(name, ALL_FAMILIES) for name in names]
    laws: list[Law] = []
    titles: list[Title] = []
    for subject in [*INSTANCES, Subject(Grid, _grids)]:
        own_laws = _laws(subject, named)
        laws += own_laws
        titles += [_title(subject, law) for law in own_laws]
    return laws, Plan(titles, _columns(laws, named))


def _grids(items: st.SearchStrategy[object]) -> st.SearchStrategy[Grid[object]]:
    return st.tuples(*[items] * 16).map(lambda cells: Grid((2, 2), cells))


def _of_users_subject(spec: str, names: Sequence[str]) -> tuple[list[Law], Plan]:
    module, subject = _load(spec)
    in_module = [value for value in vars(module).values() if isinstance(value, Family)]
    own_families = [family for family in in_module if family not in ALL_FAMILIES]
    named = [_family(name, [*own_families, *ALL_FAMILIES]) for name in names]
    if needs := _needs(subject, named):
        raise TypeError(f"{subject.name} lacks methods: {'; '.join(needs[:3])}")

    laws = _laws(subject, named)
    titles = [_title(subject, law) for law in laws]
    if named and not laws:
        raise TypeError(f"none of those laws applies to {subject.name}")
    if named:
        return laws, Plan(titles, _columns(laws, named))

    joined = [family for family in FAMILIES if not missing(subject, family)]
    offered = [family for family in joined if is_offered(subject, family)]
    on_request = [family.name for family in [*offered, *own_families]]
    if not laws:
        needs = _needs(subject, FAMILIES)[:3]
        needs += [f"{name} needs --family {name}" for name in on_request]
        raise TypeError(f"{subject.name} lacks methods: {'; '.join(needs)}")
    lacking = [_as_lacking(subject, family) for family in FAMILIES if family not in joined]
    return laws, Plan(titles, _columns(laws, named), lacking, on_request)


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


def _laws(subject: Subject[Any], named: Sequence[Family]) -> list[Law]:
    families = [family for family in named or FAMILIES if not missing(subject, family)]
    if not named:
        families = [family for family in families if is_presumed(subject, family)]
    return laws_of(subject, *families) if families else []


def _title(subject: Subject[Any], law: Law) -> Title:
    return Title(subject.name, law.family, law.name, law.equation)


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
