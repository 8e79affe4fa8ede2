"""``fp-puzzles explain``"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

import click

from fp_puzzles.cli.commands import options
from fp_puzzles.cli.sudoku_runs import sources
from fp_puzzles.cli.system.terminal import DONE, FAILED
from fp_puzzles.grids import ReadError, to_cell
from fp_puzzles.grids.reading import to_grid
from fp_puzzles.reading import read_records
from fp_puzzles.reading.records import Refusal
from fp_puzzles.reading.square import read_square
from fp_puzzles.reading.text import Lines
from fp_puzzles.sudoku import Board, Cell, Four, numbering
from fp_puzzles.sudoku.explain import Problem, as_dot, as_text
from fp_puzzles.sudoku.trace import Event, trace

_MOST_LINES = 1000


@click.command("explain", context_settings=options.DASHES_ARE_TEXT)
@click.argument("words", nargs=-1, required=True, metavar="PUZZLE")
@options.format_option(["text", "dot"])
@click.option("--limit", type=click.IntRange(1, 10**18), metavar="N", help="Stop after N steps.")
@click.option(
    "--numbering",
    "shows_numbering",
    is_flag=True,
    help="Show how traverse numbers the unknown cells, in place of the search.",
)
def command(words: tuple[str, ...], style: str, limit: int | None, shows_numbering: bool) -> int:
    """Follow the solver through a 4×4 board or a single square.

    PUZZLE is text, a file, or - for standard input.

    \b
    Examples:
      fp-puzzles explain 4X2Y
      fp-puzzles explain 4X2Y --numbering
      fp-puzzles explain 4...2..3..1.1..4 --limit 20
      fp-puzzles explain 4X2Y --format dot | dot -Tsvg > tree.svg
    """
    options.refuse_unknown_options(words)
    puzzle = _read(" ".join(words))
    if shows_numbering:
        return _show_numbering(puzzle, style, limit)
    return _show_search(puzzle, style, limit)


def _show_numbering(puzzle: Board[Cell] | Four[Cell], style: str, limit: int | None) -> int:
    steps = numbering.watch(puzzle)
    shown = steps[:limit]
    render = numbering.as_text if style == "text" else numbering.as_dot
    for line in render(shown):
        print(line)
    stopped = len(shown) < len(steps)
    ending = f"{_stopped(limit)} Variables so far" if stopped else "Variables"
    _print_ending(f"{ending}: {shown[-1].after}", style)
    return DONE


def _show_search(puzzle: Board[Cell] | Four[Cell], style: str, limit: int | None) -> int:
    problem = Problem.of(puzzle)
    events, found = iter(trace(problem.constraints, problem.board)), 0

    def shown() -> Iterator[Event]:
        nonlocal found
        for event in islice(events, limit):
            found += isinstance(event, Board)
            yield event

    for line in (as_text if style == "text" else as_dot)(problem, shown()):
        print(line)
    stopped = next(events, None) is not None
    ending = f"{_stopped(limit)} Solutions so far" if stopped else "Solutions"
    _print_ending(f"{ending}: {found}", style)
    return DONE if found or stopped else FAILED


def _stopped(limit: int | None) -> str:
    return "Stopped after 1 step." if limit == 1 else f"Stopped after {limit} steps."


def _print_ending(text: str, style: str) -> None:
    """A paragraph of its own, or a comment that Graphviz passes over."""
    print(f"\n{text}" if style == "text" else f"// {text}")


def _read(argument: str) -> Board[Cell] | Four[Cell]:
    """The text may be a square or a board, so it is held, to be read both ways."""
    origin = sources.source(argument)
    try:
        lines = [text for _, text in islice(Lines(origin), _MOST_LINES + 1)]
        square = read_square(lines)
    except OSError as error:
        raise click.UsageError(f"{argument}: {error.strerror}") from None
    except Refusal as refusal:
        raise click.UsageError(f"{argument}: {refusal.error.cause}") from None
    if square:
        return Four(*square).map(to_cell)

    records = read_records("\n".join(lines), None)
    (place, record), *others = islice(sources.placed(argument, 1, origin, records), 2)
    if isinstance(record, ReadError):
        raise click.UsageError(f"{place}: {record.cause}")
    may_have_more = bool(others) or len(lines) > _MOST_LINES  # The rest was not read.
    if may_have_more or record.box != (2, 2):
        raise click.UsageError(f"{place}: explain takes one 4×4 puzzle, or one square such as 4X2Y")
    return to_grid(record).map(to_cell).to_board()
