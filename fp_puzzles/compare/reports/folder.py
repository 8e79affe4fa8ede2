"""The gradebook and each student's feedback, saved as each report is finished."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from fp_puzzles.compare.reports.data import CSV_HEADER, as_csv
from fp_puzzles.compare.reports.report import Report
from fp_puzzles.compare.reports.text import as_text

GRADEBOOK = "marks.csv"
_LONGEST_NAME = 200  # Bytes. File systems allow 255.


class Folder:
    """Where a run's files go. Nothing is written until the first report is saved."""

    def __init__(self, path: Path, students: Sequence[str], *, full: bool) -> None:
        self._path, self._full = path, full
        self._feedback = [path / name for name in _file_names(students)]
        self._rows: dict[int, str] = {}

    def earlier_files(self) -> list[Path]:
        """Those that saving would replace."""
        return [path for path in [self._path / GRADEBOOK, *self._feedback] if os.path.lexists(path)]

    def save(self, place: int, report: Report) -> None:
        """The gradebook is whole and in order after each call, so a run may stop at any time."""
        self._rows[place] = as_csv(report)
        self._write(self._feedback[place], as_text(report, full=self._full))
        rows = [self._rows[place] for place in sorted(self._rows)]
        self._write(self._path / GRADEBOOK, "\n".join([CSV_HEADER, *rows]))

    def _write(self, path: Path, text: str) -> None:
        unfinished = self._path / f".fp-puzzles-{os.getpid()}"
        try:
            unfinished.write_text(text + "\n", "utf-8")
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)


def _file_names(students: Sequence[str]) -> Iterator[str]:
    """One each, even where the file system ignores case.

    >>> list(_file_names(["Zoë K", "../a/b.hs", "zoë k"]))
    ['Zoë K.txt', 'a_b.hs.txt', 'zoë k-2.txt']
    """
    taken: set[str] = set()
    for student in students:
        plain = re.sub(r"[^\w .,()@+'-]", "_", student).lstrip("._ -").rstrip("_ ") or "student"
        stem = plain.encode()[-_LONGEST_NAME:].decode(errors="ignore")
        names = (f"{stem}-{n}" if n > 1 else stem for n in range(1, len(students) + 1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        yield f"{name}.txt"
