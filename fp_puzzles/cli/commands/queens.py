"""``fp-puzzles queens``"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice

import click

from fp_puzzles.cli.commands import options
from fp_puzzles.cli.printers.placements import FORMATS, write
from fp_puzzles.cli.system.terminal import DONE, FAILED, Tally, complain, flushing, progress
from fp_puzzles.queens import Placement, fast, generate_placements, is_good, queens

_LARGEST = {"permutations": 11, "logic": 25, "fast": 100_000}
_LARGEST_FOR_THE_POST = 9  # By default. Past it, there are millions of permutations.
_LARGEST_FOR_MANY = 18
_LARGEST_PICTURE = 100


@click.command("queens", context_settings=options.DASHES_ARE_TEXT)
@click.argument("size", default="8", metavar="[N]")
@options.amount_options
@options.format_option(FORMATS)
@click.option(
    "--method",
    type=click.Choice(list(_LARGEST)),
    help="By default, the post's permutations up to N = 9, and fast above.",
)
@options.jobs_option
def command(
    size: str,
    every: bool,
    limit: int | None,
    count: bool,
    style: str,
    method: str | None,
    jobs: int,
) -> int:
    """Place N queens so that none attacks another.

    N is 8 unless given. --jobs speeds up --count with the fast method.

    \b
    Examples:
      fp-puzzles queens
      fp-puzzles queens 8 --all --format haskell
      fp-puzzles queens 13 --count --jobs 2
      fp-puzzles queens 100000 --format json
    """
    options.refuse_unknown_options([size])
    if not (size.isdecimal() and len(size) < 100):
        raise click.UsageError(f"N must be a whole number, 0 or more, not {size[:100]!r}")
    n, limit = int(size), options.wanted(every, limit, count, style)
    if method is None:
        method = "permutations" if n <= _LARGEST_FOR_THE_POST else "fast"
    _check_size(n, method, many=limit != 1, drawn=not count and style in ("pretty", "svg"))
    if count and method == "fast":
        print(_count_fast(n, jobs))
        return DONE
    with flushing(), progress("placements") as tally:
        placements = _tallied(islice(_placements(n, method, limit), limit), tally)
        if count:
            print(sum(1 for _ in placements))
        else:
            write(placements, style)
    if count or tally.done:
        return DONE
    complain(f"no solution: {n} queens cannot be placed")
    return FAILED


def _check_size(n: int, method: str, many: bool, drawn: bool) -> None:
    if many and n > _LARGEST_FOR_MANY:
        raise click.UsageError(f"counts and lists of placements go up to N = {_LARGEST_FOR_MANY}")
    if n > _LARGEST[method]:
        advice = "" if method == "fast" else "; use --method fast"
        raise click.UsageError(f"the {method} method goes up to N = {_LARGEST[method]:,}{advice}")
    if drawn and n > _LARGEST_PICTURE:
        advice = "use --format json or --format haskell"
        raise click.UsageError(f"pictures go up to N = {_LARGEST_PICTURE}; {advice}")


def _count_fast(n: int, jobs: int) -> int:
    openings = fast.openings(n)
    with ExitStack() as stack:
        counts: Iterator[int] = map(fast.count_opening, openings)
        if jobs > 1:
            from fp_puzzles.cli.system.workers import in_workers

            work = stack.enter_context(in_workers(fast.count_opening, openings, jobs))
            counts = (found for _, found in work)
        tally = stack.enter_context(progress("openings", len(openings)))
        for found in counts:
            tally.done += 1
            tally.solutions += found
    return tally.solutions


def _placements(n: int, method: str, limit: int | None) -> Iterable[Placement]:
    if method == "permutations":
        return filter(is_good, generate_placements(n))
    if method == "logic":
        return queens(n)
    if limit == 1:
        return fast.one_placement(n).map(lambda placement: [placement]).value_or([])
    return fast.all_placements(n)


def _tallied(placements: Iterable[Placement], tally: Tally) -> Iterator[Placement]:
    for placement in placements:
        tally.done += 1
        yield placement
