"""``--overwrite``: remove what we wrote for the earlier class, and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from pathlib import Path

from fp_puzzles.compare.folder.feedback import FeedbackFiles
from fp_puzzles.compare.folder.files import BadFolder
from fp_puzzles.compare.folder.gradebook import GRADEBOOK, read_rows
from fp_puzzles.compare.folder.migration import old_feedback, records_for
from fp_puzzles.compare.folder.record import Record, read_records


def clear(folder: Path, say: Callable[[str], None]) -> None:
    """A feedback file is removed only if it is known to hold just what we wrote."""
    files = FeedbackFiles(folder)
    records = read_records(folder)
    for record in records or _of_an_old_version(folder):
        if not record.feedback_file:
            continue
        path = files.path(record.feedback_file)
        if not files.was_edited(record.feedback_file, record.written.feedback):
            path.unlink(missing_ok=True)
        elif record.migrated:
            say(f"{path} is from an older version and may have been edited, so it is left")
        else:
            say(f"{path} has been edited, so it is left")
    (folder / GRADEBOOK).unlink(missing_ok=True)
    for record in records:
        record.path(folder).unlink()


def _of_an_old_version(folder: Path) -> list[Record]:
    """It kept no records, so these are made from its gradebook."""
    try:
        rows = read_rows(folder / GRADEBOOK)
    except BadFolder:  # It is no gradebook, so it names no feedback.
        return []
    return records_for(rows, old_feedback(folder), weights={}, numbers=count(1))
