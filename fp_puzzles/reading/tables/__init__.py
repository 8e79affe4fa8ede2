"""Rows that follow one another are a table, which is a whole number of squares or an error."""

from collections.abc import Iterable, Iterator

from fp_puzzles.reading.items import Form, Item, Row, Words
from fp_puzzles.reading.records import Puzzle, ReadError, Record, Refusal
from fp_puzzles.reading.solutions import without_solutions
from fp_puzzles.reading.tables import (
    errors,
    gathering,
    labels,
    parting,
    puzzle_lines,
    squares,
    widths,
)
from fp_puzzles.sizes import Box


def records(items: Iterable[Item], box: Box | None) -> list[Record]:
    return list(stream(items, box))


def stream(items: Iterable[Item], box: Box | None) -> Iterator[Record]:
    return without_solutions(_settled(gathering.tables(items), box))


def _settled(
    found: Iterable[list[Row] | Words | Record], box: Box | None
) -> Iterator[Record | Words]:
    """Tables that fail one after another are most likely one broken grid, so they get one error."""
    failed: list[errors.Failed] = []

    def report() -> Iterator[Record]:
        yield from errors.unless_titles(failed, box)
        failed.clear()

    for each in found:
        if not isinstance(each, list):
            if failed:
                yield from report()
            yield each
            continue
        for result in _results(each, box):
            if isinstance(result, errors.Failed):
                failed.append(result)
                continue
            if failed and not isinstance(result, Words):  # A grid may have a word for a typo.
                yield from report()
            yield result
    yield from report()


def _results(rows: list[Row], box: Box | None) -> Iterator[Record | Words | errors.Failed]:
    for table in parting.parts(rows):
        if not isinstance(table, list):
            yield table
            continue
        try:
            yield from _with_or_without_labels(table, box)
        except Refusal as refusal:
            yield errors.Failed(table, refusal.error)


def _with_or_without_labels(table: list[Row], box: Box | None) -> list[Record]:
    """A first row that counts up may be labels or cells. Only one of those may add up."""
    if table[0].form is Form.UNEVEN:
        raise table[0].refusal("the cells here are in groups of different lengths")
    if _are_lines_with_slips(table):
        return puzzle_lines.records(table, box)
    readings: list[list[Record]] = []
    refusals: list[Refusal] = []
    for rows in labels.readings(widths.of_one_width(table)):
        try:
            readings.append(squares.puzzles(rows, box))
        except Refusal as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]

    sound = [found for found in readings if found and not _has_an_error(found)]
    if len(sound) > 1 and _are_rivals(sound[0], sound[1]):
        cause = "1, 2, 3 and so on could be labels or cells; write blanks as 0, or take labels out"
        raise table[0].refusal(cause)
    return (sound or readings)[0]


def _are_lines_with_slips(table: list[Row]) -> bool:
    if all(row.width == table[0].width for row in table):
        return False
    has_empty_cells = any("" in list(row.cells) for row in table)
    return not has_empty_cells and puzzle_lines.are_whole_puzzles(table)


def _has_an_error(found: list[Record]) -> bool:
    return any(isinstance(record, ReadError) for record in found)


def _are_rivals(one: list[Record], other: list[Record]) -> bool:
    """Labels beside ten 9×9s also add up to nine 10×10s, but those are no rival."""
    boxes = {record.box for record in (one[0], other[0]) if isinstance(record, Puzzle)}
    return len(boxes) == 1 and one != other
