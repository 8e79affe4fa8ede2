"""Answer every record in order, here or in workers, and write the answers."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import chain, islice, repeat
from typing import TypeAlias

from fp_puzzles.cli.printers.pictures import MOST_PICTURES, check_pictures
from fp_puzzles.cli.sudoku_runs.answers import Message, Output, Request, answer
from fp_puzzles.cli.sudoku_runs.formats import heading
from fp_puzzles.cli.system.terminal import DONE, Tally, complain, flushing, progress
from fp_puzzles.pictures import Picture, svg
from fp_puzzles.reading.records import Puzzle, Record
from fp_puzzles.sizes import Box

_MOST_FROM_A_WORKER = 1000

Placed: TypeAlias = tuple[str, Record]
"""A record, with the name of its place."""

Work: TypeAlias = Iterable[tuple[Placed, list[Output] | None]]
"""Each record, with its answer if a worker has made it."""


def run(request: Request, records: Iterator[Placed], jobs: int) -> int:
    """Gives the exit status."""
    has_headings = False
    if request.format.has_headings and not request.counting:
        first_two = list(islice(records, 2))
        has_headings = len(first_two) > 1
        records = chain(first_two, records)
    with _work(request, records, jobs) as work, flushing(), progress("puzzles") as tally:
        return write(_outputs(request, work, has_headings, tally))


def _work(request: Request, records: Iterable[Placed], jobs: int) -> AbstractContextManager[Work]:
    if jobs == 1:
        return nullcontext(zip(records, repeat(None)))
    from fp_puzzles.cli.system.workers import in_workers

    return in_workers(partial(_answer_in_full, request), records, jobs)


def _answer_in_full(request: Request, placed: Placed) -> list[Output] | None:
    """A worker's job. An answer that is too long to hold is left for the main process to stream."""
    outputs = list(islice(answer(request, *placed), _MOST_FROM_A_WORKER))
    return outputs if len(outputs) < _MOST_FROM_A_WORKER else None


def _outputs(request: Request, work: Work, has_headings: bool, tally: Tally) -> Iterator[Output]:
    def tick() -> None:
        tally.solutions += 1

    mentioned: set[Box] = set()
    for (place, record), outputs in work:
        if isinstance(record, Puzzle):
            if record.box_assumed and record.box not in mentioned:
                mentioned.add(record.box)
                yield _assumed_box(place, record.box)
            if has_headings:
                yield heading(place, is_first=tally.done == 0)
        yield from answer(request, place, record, tick) if outputs is None else outputs
        tally.done += 1
        tally.solutions = 0


def _assumed_box(place: str, box: Box) -> Message:
    high, wide = box
    note = f"taking boxes to be {high}x{wide}; --box {wide}x{high} turns them"
    return Message(DONE, f"{place}: {note}")


def write(outputs: Iterable[Output]) -> int:
    """Gives the worst status of any message."""
    status = DONE
    pictures: list[Picture] = []
    try:
        for output in outputs:
            if isinstance(output, str):
                sys.stdout.write(output)
            elif isinstance(output, Message):
                status = max(status, output.status)
                if output.text:
                    complain(output.text)
            else:
                pictures.append(output)
                check_pictures(len(pictures))
    finally:  # Even after Ctrl-C, the finished pictures make a whole document.
        if 0 < len(pictures) <= MOST_PICTURES:
            sys.stdout.write(svg(pictures))
    return status
