"""``--overwrite``: remove what we wrote for the earlier class, and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from fp_puzzles.compare.folder.feedback import FeedbackFiles
from fp_puzzles.compare.folder.files import BadFolder
from fp_puzzles.compare.folder.gradebook import GRADEBOOK, plain, read_rows
from fp_puzzles.compare.folder.migration import old_feedback
from fp_puzzles.compare.folder.record import read_records


def clear(folder: Path, say: Callable[[str], None]) -> None:
    files = FeedbackFiles(folder)
    records = read_records(folder)
    recorded = {record.feedback_file: record.written for record in records if not record.migrated}
    for name, written in recorded.items():
        if files.was_edited(name, written.feedback):
            say(f"{files.path(name)} has been edited, so it is left")
        else:
            files.path(name).unlink(missing_ok=True)
    if not records or any(record.migrated for record in records):
        for name in _of_an_old_version(folder) - recorded.keys():
            files.path(name).unlink()
    (folder / GRADEBOOK).unlink(missing_ok=True)
    for record in records:
        record.path(folder).unlink()


def _of_an_old_version(folder: Path) -> set[str]:
    """The feedback of each row. With no record, only its name and its headline show whose it is."""
    try:
        students = {plain(row["submission"]) for row in read_rows(folder / GRADEBOOK)}
    except BadFolder:  # It is no gradebook, so it names no feedback.
        return set()
    return {each.file for student, each in old_feedback(folder).items() if student in students}
