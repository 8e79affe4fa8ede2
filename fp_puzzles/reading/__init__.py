"""Read puzzles as people save, paste or type them.

One rule: a puzzle is N² cells in one field, or N rows of N cells. Cells that do not add up are an
error. Only titles, notes, comments, ids and solutions are passed over.

=============  ==================================================================
``text``       A file becomes plain lines
``plain``      The commonest lines take a short cut
``passages``   JSON and lists, which may take several lines, become rows
``lines``      Any other line, alone, is whole puzzles, a row, a gap or words
``tables``     Rows that follow one another are a whole number of squares
``symbols``    The cells of a square become a puzzle
=============  ==================================================================
"""

from collections.abc import Iterator
from functools import partial

from fp_puzzles.reading import plain, tables
from fp_puzzles.reading.items import Item
from fp_puzzles.reading.records import ReadError, Record, Refusal
from fp_puzzles.reading.text import Lines, Source
from fp_puzzles.sizes import Box

__all__: list[str] = []

NO_PUZZLE = ReadError(1, "no puzzle found")


def read_records(source: Source, box: Box | None) -> Iterator[Record]:
    """Each puzzle, and each error. A source with no puzzle at all gets just one error."""
    records = tables.stream(_items(source, box), box)
    errors: list[ReadError] = []
    for record in records:
        if not isinstance(record, ReadError):
            yield from errors
            yield record
            yield from records
            return
        errors.append(record)
    yield _as_one(errors)


def _items(source: Source, box: Box | None) -> Iterator[Item]:
    lines = Lines(source)
    try:
        for number, text in lines:
            if box is None and (item := plain.read(number, text)):
                yield item
            else:
                from fp_puzzles.reading import passages  # It is slow to import.

                walk = passages.Walk(box, read_text=partial(_items, box=box))
                yield from passages.read((number, text), lines, walk)
    except Refusal as refusal:  # The rest cannot be read.
        yield refusal.error


def _as_one(errors: list[ReadError]) -> ReadError:
    if len(errors) <= 1:
        return errors[0] if errors else NO_PUZZLE
    more = f"{len(errors) - 1:,} more, up to line {errors[-1].line}"
    return ReadError(
        errors[0].line, f"{errors[0].cause}; no puzzle found, only this fault and {more}"
    )
