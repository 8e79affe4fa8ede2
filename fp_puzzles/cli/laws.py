"""``fp-puzzles laws``: hold this package's instances, or a user's, to their laws."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from fp_puzzles.cli.law_runs import Job, Plan, Result, run
from fp_puzzles.cli.terminal import DONE, FAILED
from fp_puzzles.escaping import escaped

_A_YEAR = 365 * 86_400


def _seconds(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if not seconds > 0:
        raise click.BadParameter("give a number of seconds above 0")
    return min(seconds, _A_YEAR)  # The watchdog has no setting for never.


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
    help="Inputs to try for each law.  [default: 500 for your class, 20 for the built-in ones]",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Try other inputs.")
@click.option(
    "--timeout",
    type=float,
    default=10,
    show_default=True,
    callback=_seconds,
    metavar="SECONDS",
    help="Stop a law that takes this long on one set of inputs, and go on to the next.",
)
def command(
    spec: str | None, names: Sequence[str], examples: int | None, seed: int, timeout: float
) -> int:
    """Check the laws of the built-in instances, or of your own class.

    SUBJECT is the name of a fp_puzzles.laws.Subject in MODULE, which may be in the current
    directory. The families are Functor, Applicative, Monad, Alternative, MonadPlus, Foldable,
    Traversable, Semigroup, Monoid, State, Logic, Bifunctor, MonadError, Eq, Ord, Hash and
    StackSafe, and any Family in MODULE.

    \b
    Examples:
      fp-puzzles laws
      fp-puzzles laws mylist:subject
      fp-puzzles laws mylist:subject --family Monad --examples 1000

    Exit status: 0 all the laws hold; 1 a law is broken; 2 bad input or usage.
    """
    with TemporaryDirectory(prefix="fp-puzzles-") as scratch:
        # Hypothesis keeps caches in the current directory, unless it is given another.
        os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", scratch)
        last_words = str(Path(scratch, "last-words"))
        plan, results = run(Job(spec, list(names), examples, seed, timeout, last_words))
    _print_table(plan, results)
    if spec is not None:
        _print_list("Not checked:", plan.lacking)
        _print_list("Not tried:", [each for result in results for each in result.untried])
    reports = [result.report for result in results if result.report is not None]
    for report in reports:
        print(f"\n{report}")
    print(f"\n{len(results) - len(reports)} of {len(results)} laws hold.")
    return FAILED if reports else DONE


def _print_list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print("\n  ".join([f"\n{heading}", *map(escaped, dict.fromkeys(lines))]))


def _print_table(plan: Plan, results: Sequence[Result]) -> None:
    """Instances down, families across, and in each cell how many of the laws hold."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    verdicts: dict[str, dict[str, list[bool]]] = {}
    for law, result in zip(plan.laws, results, strict=True):
        verdicts.setdefault(law.subject, {}).setdefault(law.family, []).append(not result.report)

    def cell(holds: Sequence[bool]) -> Text:
        if not all(holds):
            return Text(f"{sum(holds)}/{len(holds)} FAIL", "bold red")
        return Text(f"{len(holds)}/{len(holds)}", "green") if holds else Text("-", "dim")

    def draw(families: Sequence[str]) -> str:
        heads = [Text(escaped(name)) for name in ["Instance", *families]]
        table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False)
        for head in heads:
            table.add_column(head)
        for name, by_family in verdicts.items():
            if any(row := [by_family.get(family, []) for family in families]):
                table.add_row(Text(escaped(name)), *map(cell, row))
        with console.capture() as drawn:
            console.print(table)
        return "\n".join(line.rstrip() for line in drawn.get().splitlines())

    on_terminal = sys.stdout.isatty()
    console = Console(force_terminal=on_terminal, width=None if on_terminal else 250)
    columns = plan.families
    across = len(columns) if console.width >= 170 else 5  # A narrow terminal gets several tables.
    print("\n\n".join(draw(columns[n : n + across]) for n in range(0, len(columns), across)))
