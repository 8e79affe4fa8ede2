"""The limit on ``--format svg``, which ``sudoku`` keeps to as well."""

import click

MOST_PICTURES = 1000


def check_pictures(count: int) -> None:
    if count > MOST_PICTURES:
        raise click.UsageError(f"an SVG holds at most {MOST_PICTURES:,} pictures; use --limit")
