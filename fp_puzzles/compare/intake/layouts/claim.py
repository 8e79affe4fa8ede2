"""What a platform's name for an entry says about it."""

from __future__ import annotations

from dataclasses import dataclass

from fp_puzzles.compare.intake.export import Entry
from fp_puzzles.compare.intake.submission import Student


@dataclass(frozen=True)
class Claim:
    """This entry is that student's.

    - ``prefix`` is the part of its name that all of the student's entries share. It joins them.
    - ``path`` is where it goes among the student's files: for a file, its name as handed in.
    - ``attempt`` is its time, if the platform keeps several. It is sorted as text, and shown.
    - ``is_work`` is false for what the platform adds, such as a receipt.
    """

    entry: Entry
    prefix: str
    student: Student
    path: str = ""
    attempt: str = ""
    is_work: bool = True
