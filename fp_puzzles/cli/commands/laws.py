"""``fp-puzzles laws``: hold this package's instances, or a user's, to their laws."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from fp_puzzles.cli.commands import options
from fp_puzzles.cli.law_runs import summary, supervisor
from fp_puzzles.cli.law_runs.messages import Failed, Job
from fp_puzzles.cli.system.terminal import DONE, FAILED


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
    help="Inputs to try for each law.  [default: for your class 500, or as a Hypothesis profile"
    " that MODULE loads says; for the built-in ones 20]",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Try other inputs.")
@click.option(
    "--timeout",
    type=float,
    default=10,
    show_default=True,
    callback=options.check_seconds,
    metavar="SECONDS",
    help="Stop a law that takes this long on one set of inputs, and go on to the next.",
)
@click.option(
    "--prove",
    is_flag=True,
    help="Prove each law, by running it on unknown values as well. Your Subject needs shapes=."
    " With no subject, prove the laws of Logic, State, Four and Board.",
)
def command(
    spec: str | None,
    names: Sequence[str],
    examples: int | None,
    seed: int,
    timeout: float,
    prove: bool,
) -> int:
    """Check the laws of the built-in instances, or of your own class.

    SUBJECT is the name of a fp_puzzles.laws.Subject in MODULE, which may be in the current
    directory. The families are Functor, Applicative, Monad, Alternative, MonadPlus, Foldable,
    Traversable, Semigroup, Monoid, State, Logic, Bifunctor, MonadError, Eq, Ord, Hash and
    StackSafe, and any Family in MODULE.

    \b
    Examples:
      fp-puzzles laws
      fp-puzzles laws --prove
      fp-puzzles laws mylist:subject
      fp-puzzles laws mylist:subject --family Monad --examples 1000

    Exit status: 0 all the laws hold; 1 a law is broken, did not finish or has no proof;
    2 bad input or usage.
    """
    with TemporaryDirectory(prefix="fp-puzzles-") as scratch:
        # Hypothesis keeps caches in the current directory, unless it is given another.
        os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", scratch)
        watchdog_file = Path(scratch, "watchdog")
        job = Job(spec, list(names), examples, seed, timeout, prove, watchdog_file)
        plan, results = supervisor.run(job)
    print(*summary.paragraphs(job, plan, results), sep="\n\n")
    return FAILED if any(isinstance(result, Failed) for result in results) else DONE
