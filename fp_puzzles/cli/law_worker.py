"""The process in which ``fp-puzzles laws`` runs a user's code, so that it can outlive that code.

It reads a ``Job`` on standard input, and answers with lines of JSON: the list of laws, and then a
result for each. It notes the inputs of each trial. If one takes too long, a watchdog adds where it
is, and ends the process.
"""

from __future__ import annotations

import faulthandler
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from hypothesis import settings
from hypothesis import strategies as st

from fp_puzzles.cli.law_runs import SET_UP_SECONDS, Job
from fp_puzzles.grids import Grid
from fp_puzzles.laws import Family, Law, LawViolation, Subject, laws_of
from fp_puzzles.laws.families import ALL_FAMILIES, FAMILIES
from fp_puzzles.laws.instances import INSTANCES
from fp_puzzles.laws.law import EXAMPLES
from fp_puzzles.laws.membership import is_presumed, missing
from fp_puzzles.laws.report import cut, describe


def main() -> None:
    job = Job(**json.load(sys.stdin))
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)  # What the user's code prints goes to standard error.
    with answers, Path(job.last_words).open("w") as last_words:
        faulthandler.enable(last_words)

        def allow(seconds: float, inputs: Mapping[str, str]) -> None:
            faulthandler.dump_traceback_later(seconds, exit=True, file=last_words)
            last_words.seek(0)
            last_words.write(
                json.dumps([f"{n} = {cut(text)}" for n, text in inputs.items()]) + "\n"
            )
            last_words.truncate()

        for answer in _answers(job, allow):
            sys.stdout.flush()
            print(json.dumps(answer), file=answers, flush=True)


def _answers(
    job: Job, allow: Callable[[float, Mapping[str, str]], None]
) -> Iterator[dict[str, object]]:
    try:
        allow(max(job.timeout, SET_UP_SECONDS), {})
        subjects = _built_in() if job.spec is None else [_load(job.spec)]
        own = _own_families(job.spec)
        named = [_family(name, [*own, *ALL_FAMILIES]) for name in job.families]
        laws = [(each.name, law) for each in subjects for law in _laws(each, named)]
        lacking = [] if job.spec is None else _unchecked(subjects[0], named, own, bool(laws))
        for _, law in laws:
            allow(max(job.timeout, 5), {})  # This takes many observations, not one trial.
            law.check_set_up()
        met = {law.family for _, law in laws}
        order = [each.name for family in (*ALL_FAMILIES, *named) for each in family.lineage()]
        yield {
            "laws": [[name, law.family, law.name, law.equation] for name, law in laws],
            "families": [name for name in dict.fromkeys(order) if name in met],
            "lacking": lacking,
        }
        options = settings(max_examples=job.examples or (20 if job.spec is None else EXAMPLES))
        for _, law in laws[job.start :]:
            allow(job.timeout, {})
            try:
                law.check(options, seed=job.seed, before_trial=partial(allow, job.timeout))
            except LawViolation as violation:
                yield {"report": str(violation), "untried": []}
            else:
                yield {"report": None, "untried": law.untried}
    except TypeError as error:
        yield {"error": str(error)}


def _built_in() -> list[Subject[Any]]:
    def grids(items: st.SearchStrategy[object]) -> st.SearchStrategy[Grid[object]]:
        return st.tuples(*[items] * 16).map(lambda cells: Grid((2, 2), cells))

    return [*INSTANCES, Subject(Grid, grids)]


def _load(spec: str) -> Subject[Any]:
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
        return subject
    problem = "is not a Subject" if hasattr(module, name) else "is not defined"
    others = [key for key, value in vars(module).items() if isinstance(value, Subject)]
    raise TypeError(f"{spec} {problem}; its Subjects: {', '.join(others) or 'none'}")


def _own_families(spec: str | None) -> list[Family]:
    module = {} if spec is None else vars(sys.modules[spec.partition(":")[0]])
    return [f for f in module.values() if isinstance(f, Family) and f not in ALL_FAMILIES]


def _family(name: str, known: Sequence[Family]) -> Family:
    for family in known:
        if family.name.lower() == name.lower():
            return family
    choices = ", ".join(dict.fromkeys(family.name for family in known))
    raise TypeError(f"no family is called {name!r}; choose from {choices}")


def _laws(subject: Subject[Any], named: Sequence[Family]) -> list[Law]:
    families = [
        family
        for family in named or FAMILIES
        if not missing(subject, family) and (named or is_presumed(subject, family))
    ]
    return laws_of(subject, *families) if families else []


def _unchecked(
    subject: Subject[Any], named: Sequence[Family], own: Sequence[Family], any_law: bool
) -> list[str]:
    """What each family that is left out would need, or an error if one had to be checked."""
    on_request = [f"{family.name} needs --family {family.name}" for family in own if not named]
    needs = [
        f"{family.name} needs {', '.join(methods)}"
        for family in named or FAMILIES
        if (methods := missing(subject, family))
    ]
    if (needs and named) or not (any_law or named):
        raise TypeError(f"{subject.name} lacks methods: {'; '.join(needs[:3] + on_request)}")
    if not any_law:
        raise TypeError(f"none of those laws applies to {subject.name}")
    return needs + on_request


if __name__ == "__main__":
    main()
