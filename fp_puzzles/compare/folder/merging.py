"""Put new cells into a row, and lose nothing that the teacher has typed there."""

from __future__ import annotations

from fp_puzzles.compare.folder.gradebook import plain
from fp_puzzles.compare.reports.data import Row, as_cell, inert
from fp_puzzles.compare.scheme import MARKS

_MARKS = ["marks", *MARKS]
_SENTENCES = ["problems", "differences", "notes"]


def was_edited(cell: str, ours: str) -> bool:
    """Whether a cell holds something, and not what we wrote."""
    return plain(cell) not in ("", plain(ours))


def typed_marks(row: Row, ours: Row, typed_before: list[str]) -> list[str]:
    """The columns that hold the teacher's marks. One stays so, even if ours comes to agree."""
    changed = [column for column in _MARKS if was_edited(row[column], ours.get(column, ""))]
    return [column for column in _MARKS if row[column] and column in changed + typed_before]


def is_from_an_old_sheet(row: Row, earlier: Row, latest: Row) -> bool:
    """Whether a row is again as we wrote it the time before: a spreadsheet was open all along."""

    def is_as(ours: Row) -> bool:
        columns = ["status", "problems", *_MARKS]
        return all(plain(row[column]) == plain(ours.get(column, "")) for column in columns)

    return bool(earlier) and is_as(earlier) and not is_as(latest)


def with_note(cells: Row, note: str) -> Row:
    if note in cells["notes"]:
        return cells
    return cells | {"notes": as_cell(*filter(None, [cells["notes"].removeprefix("'"), note]))}


def noting_kept_marks(row: Row, old: Row, new: Row) -> Row:
    """The new cells. Where the teacher's mark will stay, a note gives ours."""
    kept = [
        column
        for column in _MARKS
        if was_edited(row[column], old.get(column, "")) and was_edited(row[column], new[column])
    ]
    if not kept:
        return new
    ours = ", ".join(f"{column} {new[column] or 'none'}" for column in kept)
    return with_note(new, f"your mark is kept, but the work as it is now would get: {ours}")


def merged(row: Row, old: Row, new: Row) -> Row:
    """``row`` is in the gradebook. We once wrote ``old`` there, and would now write ``new``.

    >>> old = {"marks": "3", "solver": "3", "notes": "slow"}
    >>> row = {"marks": "4", "solver": "3", "notes": "slow; saw her"}
    >>> merged(row, old, {"marks": "5", "solver": "5", "notes": "brute force"})
    {'marks': '4', 'solver': '5', 'notes': 'brute force; saw her'}
    """
    result = dict(row)
    for column, cell in new.items():
        before = old.get(column, "")
        if not was_edited(row[column], before):
            result[column] = cell
        elif column in _SENTENCES:
            result[column] = _both(row[column], before, cell)
    return result


def _both(cell: str, old: str, new: str) -> str:
    """Our new sentences, and then whatever the teacher added to our old ones."""
    cell, old, new = (text.removeprefix("'") for text in (cell, old, new))
    ours = new if new and new in cell else old
    added = cell.replace(ours, "", 1).strip("; ")
    both = "; ".join(filter(None, [new, added]))
    return inert(both)
