"""A record or a column of a dataset: which of its values are puzzles, and which are not.

::

    {"id": 17, "puzzle": "4...2..3..1.1..4", "solution": "4321214334121234"}
    {"puzzle": {"0": "4...2..3..1.1..4", "1": "...434........2."}, "level": {"0": 1, "1": 3}}
"""

import re

from fp_puzzles.grids.reading.cells import SHORTEST_PUZZLE, USUAL_SIDE, counts_up
from fp_puzzles.grids.reading.forms import lost_zeros
from fp_puzzles.grids.reading.forms.lists.entries import (
    Entry,
    cell_of,
    cells_in,
    has_cells,
    is_sure,
)
from fp_puzzles.grids.reading.forms.lists.syntax import Group, Value
from fp_puzzles.grids.reading.items import Break, Item, Written
from fp_puzzles.grids.reading.records import ReadError
from fp_puzzles.sudoku.tokens import NO_GIVEN

_SAYS_SOLUTION = re.compile("(?i)sol[uv]|answer")


def without_other_columns(entries: list[Entry]) -> list[Entry]:
    """In a dataset by columns, the ids and the ratings are as many as the puzzles."""
    heights = {len(_column(entry.value)) for entry in entries if _is_a_column_of_puzzles(entry)}

    def is_another_column(entry: Entry) -> bool:
        return len(_column(entry.value)) in heights and bool(cells_in(entry.value))

    return [entry for entry in entries if not is_another_column(entry)]


def _is_a_column_of_puzzles(entry: Entry) -> bool:
    """Its members are puzzles, and are not the cells of one row."""
    return isinstance(entry.value, Group) and has_cells(entry) and not cells_in(entry.value)


def puzzles_of_an_object(entries: list[Entry]) -> list[Entry]:
    if all(entry.key.isdecimal() for entry in entries):
        entries = _column_with_lost_zeros(entries)
    else:
        entries = _record_with_lost_zeros(entries)
    entries = [entry for entry in entries if not _is_a_detail(entry)]
    entries = _without_solutions(entries)
    if any(map(has_cells, entries)):
        entries = [entry for entry in entries if not _is_a_long_id(entry)]
    return entries


def puzzles_of_a_list(entries: list[Entry]) -> list[Entry]:
    """A list of strings and numbers may be a record without its keys."""
    if len(entries) <= 1 or any(isinstance(entry.value, Group) for entry in entries):
        return entries
    return _without_solutions(_record_with_lost_zeros(entries))


def _column_with_lost_zeros(entries: list[Entry]) -> list[Entry]:
    """A number among puzzles is a puzzle too."""
    puzzles = [cell_of(entry.value) for entry in entries if has_cells(entry)]
    longest = max(puzzles, key=len, default="")
    return [_or_error(entry, lost_zeros.under(*_number(entry), longest)) for entry in entries]


def _record_with_lost_zeros(entries: list[Entry]) -> list[Entry]:
    """A number that the record's solution solves gets an error. The solution is then dropped."""
    full = [entry for entry in entries if _is_full(entry)]
    others = [entry for entry in entries if not _is_full(entry)]
    solutions = [cell_of(entry.value) for entry in full] if len(full) == 1 else []
    has_a_puzzle = any(has_cells(entry) and not _is_a_detail(entry) for entry in others)

    def error_for(entry: Entry) -> ReadError | None:
        line, digits = _number(entry)
        if has_a_puzzle and len(digits) < SHORTEST_PUZZLE:  # It is that puzzle's id.
            return None
        error = lost_zeros.solved_by(line, digits, solutions)
        return error or lost_zeros.under(line, digits, entry.key)

    errors = list(map(error_for, others))
    return list(map(_or_error, others, errors)) if any(errors) else entries


def _number(entry: Entry) -> tuple[int, str]:
    """Its line, and its digits if it is a whole number."""
    text = cell_of(entry.value)
    return entry.value.line, text if text.isdecimal() else ""


def _or_error(entry: Entry, error: ReadError | None) -> Entry:
    return entry._replace(items=[error]) if error else entry


def _is_a_detail(entry: Entry) -> bool:
    """``"id": "12345"``, ``"box": [3, 3, 3]`` and ``"columns": [0, 1, 2, ...]`` are no rows."""
    match entry.items:
        case [Written(cells=cells)] if isinstance(entry.value, Group):
            return len(cells) < USUAL_SIDE or counts_up(cells)
        case [Written(cells=cells)]:
            return len(cells) < SHORTEST_PUZZLE
        case _:
            return False


def _without_solutions(entries: list[Entry]) -> list[Entry]:
    """Full grids are solutions if their key says so, or if they solve the object's puzzles."""
    unfinished = [entry for entry in entries if _gives_something(entry) and not _is_full(entry)]

    def is_a_solution(entry: Entry) -> bool:
        if not _is_full(entry):
            return False
        if _SAYS_SOLUTION.search(entry.key):
            return True
        if entry.key.isdecimal():  # It is a record of its own.
            return False
        return len(unfinished) == 1 and _solves(entry, unfinished[0])

    others = [entry for entry in entries if not is_a_solution(entry)]
    return others if any(map(_gives_something, others)) else entries


def _gives_something(entry: Entry) -> bool:
    """Will it end in a puzzle or an error?"""
    return any(map(is_sure, entry.items))


def _is_full(entry: Entry) -> bool:
    """Does it hold full grids, and nothing else?"""
    grids = [item for item in entry.items if not isinstance(item, Break)]
    return bool(grids) and all(map(_has_no_blank, grids))


def _has_no_blank(item: Item) -> bool:
    """Is it cells, with no blank among them?"""
    return isinstance(item, Written) and NO_GIVEN.isdisjoint(item.cells)


def _solves(solutions: Entry, puzzles: Entry) -> bool:
    """Each holds one grid on a line, or a column of them."""
    full, unfinished = _column(solutions.value), _column(puzzles.value)
    if len(full) != len(unfinished):
        return False
    return all(map(lost_zeros.fits, map(cell_of, unfinished), map(cell_of, full)))


def _column(value: Value) -> list[Value]:
    return [member.value for member in value.members] if isinstance(value, Group) else [value]


def _is_a_long_id(entry: Entry) -> bool:
    """Beside a puzzle, a number under a name is no puzzle that has lost its zeros."""
    if entry.key.isdecimal() or has_cells(entry):
        return False
    return any(map(lost_zeros.is_reported, entry.items))
