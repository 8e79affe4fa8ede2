"""``fp-puzzles laws``: hold this package's instances, or a user's, to their laws."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fp_puzzles.cli.scratch import leaving_no_files
from fp_puzzles.cli.terminal import DONE, FAILED, progress

if TYPE_CHECKING:
    from fp_puzzles.laws import Law, LawViolation, Subject
    from fp_puzzles.laws.equation import Family


@click.command(short_help="Check the laws of the built-in instances, or of your own class.")
@click.argument("spec", metavar="[MODULE:SUBJECT]", required=False)
@click.option(
    "--family",
    "names",
    metavar="NAME",
    multiple=True,
    help="Check this family and its parents; may be repeated. StackSafe is checked only if named."
    "  [default: each family whose methods the class has]",
)
@click.option(
    "--examples",
    type=click.IntRange(min=1),
    metavar="N",
    help="Inputs to try for each law.  [default: 300 for your class, 20 for the built-in ones]",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Try other inputs.")
def command(spec: str | None, names: Sequence[str], examples: int | None, seed: int) -> int:
    """Check the laws of the built-in instances, or of your own class.

    SUBJECT is the name of a fp_puzzles.laws.Subject in MODULE, which may be in the current
    directory. The families are Functor, Applicative, Monad, Alternative, MonadPlus, Foldable,
    Traversable, Monoid, State, Logic and StackSafe.

    \b
    Examples:
      fp-puzzles laws
      fp-puzzles laws mylist:subject
      fp-puzzles laws mylist:subject --family Monad --examples 1000

    Exit status: 0 all the laws hold; 1 a law is broken; 2 bad input or usage.
    """
    with leaving_no_files():
        from fp_puzzles.laws.families import FAMILIES, laws_of
        from fp_puzzles.laws.law import EXAMPLES

        families = [_family(name) for name in names] or FAMILIES
        subjects = _built_in() if spec is None else [_load(spec)]
        laws = {
            subject.name: laws_of(
                subject, *(f for f in families if not f.missing_from(subject.cls))
            )
            for subject in subjects
        }
        unchecked = [] if spec is None else _unchecked(subjects[0], families, demanded=bool(names))
        violations = _check(laws, examples or (20 if spec is None else EXAMPLES), seed)
    _print_table(laws, violations)
    for paragraph in [*unchecked, *violations.values()]:
        print(f"\n{paragraph}")
    total = sum(map(len, laws.values()))
    print(f"\n{total - len(violations)} of {total} laws hold.")
    return FAILED if violations else DONE


def _built_in() -> list[Subject[Any]]:
    from hypothesis import strategies as st

    from fp_puzzles.grids import Grid
    from fp_puzzles.laws import Subject
    from fp_puzzles.laws.instances import INSTANCES

    def grids(items: st.SearchStrategy[object]) -> st.SearchStrategy[Grid[object]]:
        return st.tuples(*[items] * 16).map(lambda cells: Grid((2, 2), cells))

    return [*INSTANCES, Subject(Grid, grids)]


def _load(spec: str) -> Subject[Any]:
    from fp_puzzles.laws import Subject

    module_name, _, name = spec.partition(":")
    if not all(part.isidentifier() for part in [*module_name.split("."), name]):
        raise click.ClickException(f"expected MODULE:SUBJECT, such as mylist:subject, not {spec!r}")
    sys.path.insert(0, str(Path.cwd()))  # As `python -m` does, and a console script does not.
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        hint = " (leave out .py)" if module_name.endswith(".py") else ""
        why = f"{type(error).__name__}: {error}"
        raise click.ClickException(f"cannot import {module_name}{hint}: {why}") from error
    if isinstance(subject := getattr(module, name, None), Subject):
        return subject
    problem = "is not a Subject" if hasattr(module, name) else "is not defined"
    others = [key for key, value in vars(module).items() if isinstance(value, Subject)]
    raise click.ClickException(f"{spec} {problem}; its Subjects: {', '.join(others) or 'none'}")


def _family(name: str) -> Family:
    from fp_puzzles.laws.families import ALL_FAMILIES

    for family in ALL_FAMILIES:
        if family.name.lower() == name.lower():
            return family
    choices = ", ".join(family.name for family in ALL_FAMILIES)
    raise click.ClickException(f"no family is called {name!r}; choose from {choices}")


def _unchecked(subject: Subject[Any], families: Sequence[Family], *, demanded: bool) -> list[str]:
    """A paragraph on the methods that a class lacks, or an error if it had to have them."""
    lacking = [
        f"{family.name} needs {', '.join(missing)}"
        for family in families
        if (missing := family.missing_from(subject.cls))
    ]
    if len(lacking) == len(families) or (lacking and demanded):
        raise click.ClickException(f"{subject.name} lacks methods: {'; '.join(lacking[:3])}")
    return ["\n  ".join(["Not checked, for lack of methods:", *lacking])] if lacking else []


def _check(laws: Mapping[str, Sequence[Law]], examples: int, seed: int) -> dict[Law, LawViolation]:
    from hypothesis import settings

    from fp_puzzles.laws import LawViolation

    violations = {}
    every = [law for some in laws.values() for law in some]
    with progress("laws", len(every)) as tally:
        for law in every:
            try:
                law.check(settings(max_examples=examples), seed=seed)
            except LawViolation as violation:
                violations[law] = violation
            except TypeError as error:
                raise click.ClickException(str(error)) from error
            tally.done += 1
    return violations


def _print_table(laws: Mapping[str, Sequence[Law]], violations: Mapping[Law, LawViolation]) -> None:
    """Instances down, families across, and in each cell how many of the laws hold."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from fp_puzzles.laws.families import ALL_FAMILIES

    def cell(some: Sequence[Law]) -> Text:
        held = sum(law not in violations for law in some)
        if held < len(some):
            return Text(f"{held}/{len(some)} FAIL", "bold red")
        return Text(f"{held}/{held}", "green") if some else Text("-", "dim")

    def draw(families: Sequence[str]) -> str:
        table = Table("Instance", *families, box=None, padding=(0, 1, 0, 0), pad_edge=False)
        for name, some in laws.items():
            row = [[law for law in some if law.family == family] for family in families]
            if any(row):
                table.add_row(Text(name), *map(cell, row))
        with console.capture() as drawn:
            console.print(table)
        return "\n".join(line.rstrip() for line in drawn.get().splitlines())

    on_terminal = sys.stdout.isatty()
    console = Console(force_terminal=on_terminal, width=None if on_terminal else 200)
    met = {law.family for some in laws.values() for law in some}
    columns = [family.name for family in ALL_FAMILIES if family.name in met]
    across = len(columns) if console.width >= 120 else 5  # A narrow terminal gets several tables.
    print("\n\n".join(draw(columns[n : n + across]) for n in range(0, len(columns), across)))
