"""The options that several commands share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., int])

_A_YEAR = 365 * 86_400

# A puzzle may start with a dash, and so does a negative number.
DASHES_ARE_TEXT = {"ignore_unknown_options": True}

jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Work in N processes."
)


def amount_options(command: Command) -> Command:
    """``--all``, ``--limit`` and ``--count``."""
    every = click.option("--all", "every", is_flag=True, help="Show every solution.")
    limit = click.option(
        "--limit", type=click.IntRange(1, 10**18), metavar="N", help="Show the first N solutions."
    )
    count = click.option("--count", is_flag=True, help="Show only how many solutions there are.")
    return every(limit(count(command)))


def format_option(names: Iterable[str]) -> Callable[[Command], Command]:
    """``--format``. The first name is the default."""
    choices = list(names)
    return click.option(
        "--format", "style", type=click.Choice(choices), default=choices[0], show_default=True
    )


def wanted(every: bool, limit: int | None, count: bool, style: str) -> int | None:
    """How many solutions to look for; ``None`` is all."""
    if every + count + (limit is not None) > 1:
        raise click.UsageError("give only one of --all, --limit and --count")
    if count and style == "svg":
        raise click.UsageError("--count gives a number, which --format svg cannot draw")
    if every or count:
        return None
    return limit or 1


def check_seconds(
    _context: click.Context, _option: click.Parameter, seconds: float | None
) -> float | None:
    """For each ``--timeout``. The system's timers have no setting for never, so a year must do."""
    if seconds is None:
        return None
    if not seconds > 0:  # Nor is NaN.
        raise click.BadParameter(f"{seconds:g} is not a number of seconds above 0")
    return min(seconds, _A_YEAR)


def refuse_unknown_options(arguments: Iterable[str]) -> None:
    """With ``DASHES_ARE_TEXT``, a mistyped option arrives as an argument."""
    for argument in arguments:
        if re.fullmatch(r"--?[a-z]{2}[a-z-]*(=.*)?|-[a-z]", argument) and "xx" not in argument:
            raise click.UsageError(f"no such option: {argument}; see --help")
