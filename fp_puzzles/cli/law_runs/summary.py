"""What ``fp-puzzles laws`` prints: failures, proofs, a table, what was left out, and a count."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence

from fp_puzzles.cli.law_runs.messages import Failed, Job, Passed, Plan, Proved, Result
from fp_puzzles.escaping import escaped

_WIDE_TERMINAL = 170  # Columns, for all of the families side by side.
_FAMILIES_IN_A_NARROW_TABLE = 5


def paragraphs(job: Job, plan: Plan, results: Sequence[Result]) -> Iterator[str]:
    yield from (result.report for result in results if isinstance(result, Failed))
    yield from (result.report for result in results if isinstance(result, Proved))
    yield from tables(plan, results)
    if job.spec is not None:
        for lines in filter(None, _notes(plan, results)):
            yield "\n".join(map(escaped, lines))
    yield _count(job, results)


def _count(job: Job, results: Sequence[Result]) -> str:
    held = sum(not isinstance(result, Failed) for result in results)
    if job.prove:
        return f"{held} of {len(results)} laws are proved."
    count = f"{held} of {len(results)} laws hold."
    empty_passes = sum(isinstance(each, Passed) and each.met_premise == 0 for each in results)
    if empty_passes and job.spec is not None:
        return f"{count} Of those, {empty_passes} could not really be tried."
    return count


def _notes(plan: Plan, results: Sequence[Result]) -> Iterator[list[str]]:
    left_out = []
    if plan.lacking:
        left_out.append(f"Not checked, for lack of methods: {', '.join(plan.lacking)}")
    if plan.advice is not None:
        left_out.append(plan.advice)
    left_out += [f"Not checked: {family_and_reason}" for family_and_reason in plan.refused]
    if plan.on_request:
        options = ", ".join(f"--family {name}" for name in plan.on_request)
        left_out.append(f"Checked only on request: {options}")
    yield left_out

    counts: list[str] = []
    untried: list[str] = []
    for law, result in zip(plan.laws, results, strict=True):
        if isinstance(result, Passed):
            untried += result.untried
            if result.met_premise:
                counts.append(f"{law.family} {law.name}: {result.met_premise:,}")
    yield _listed("Sets of distinct values that met a law's premise:", counts)
    yield _listed("Not tried:", untried)


def _listed(heading: str, items: Sequence[str]) -> list[str]:
    if not items:
        return []
    return [heading, *(f"  {item}" for item in dict.fromkeys(items))]


def tables(plan: Plan, results: Sequence[Result]) -> Iterator[str]:
    """Instances down, families across, and in each cell how many of the laws hold."""
    from rich.console import Console  # Slow to import, and `--help` has no need of it.
    from rich.table import Table
    from rich.text import Text

    verdicts: dict[str, dict[str, list[bool]]] = {}
    for law, result in zip(plan.laws, results, strict=True):
        by_family = verdicts.setdefault(law.subject, {})
        by_family.setdefault(law.family, []).append(not isinstance(result, Failed))

    def cell(holds: Sequence[bool]) -> Text:
        if not holds:
            return Text("-", "dim")
        count = f"{sum(holds)}/{len(holds)}"
        return Text(count, "green") if all(holds) else Text(f"{count} FAIL", "bold red")

    def draw(families: Sequence[str]) -> str:
        table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False)
        for head in ["Instance", *families]:
            table.add_column(Text(escaped(head)))
        for name, by_family in verdicts.items():
            row = [by_family.get(family, []) for family in families]
            if any(row):
                table.add_row(Text(escaped(name)), *map(cell, row))
        with console.capture() as drawn:
            console.print(table)
        return "\n".join(line.rstrip() for line in drawn.get().splitlines())

    on_terminal = sys.stdout.isatty()
    console = Console(force_terminal=on_terminal, width=None if on_terminal else 250)
    is_wide = console.width >= _WIDE_TERMINAL
    across = len(plan.families) if is_wide else _FAMILIES_IN_A_NARROW_TABLE
    for start in range(0, len(plan.families), across):
        yield draw(plan.families[start : start + across])
