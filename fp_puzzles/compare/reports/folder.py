"""The gradebook and each student's feedback, saved as each report is finished."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from fp_puzzles.compare.intake.submission import Submission
from fp_puzzles.compare.reports import gradebook
from fp_puzzles.compare.reports.data import COLUMNS, Row, as_row, csv_line, identity
from fp_puzzles.compare.reports.gradebook import BadFolder
from fp_puzzles.compare.reports.report import Report
from fp_puzzles.compare.reports.text import for_the_student

_LONGEST_NAME = 200  # Bytes. File systems allow 255.


class Folder:
    """Where a run's files go. A student's place is that in ``submissions``.

    After ``resume``, ``finished`` has the rows that need no marking, by place. ``strays`` has those
    that are nobody's in this run: they are kept, at the end.
    """

    def __init__(self, path: Path, submissions: Sequence[Submission], *, full: bool) -> None:
        self._path, self._submissions, self._full = path, submissions, full
        self._gradebook = path / "marks.csv"
        self._feedback = [path / name for name in _file_names([each.name for each in submissions])]
        self._rows: dict[int, Row] = {}
        self.finished: dict[int, Row] = {}
        self.strays: list[Row] = []

    def earlier_files(self) -> list[Path]:
        """Those that saving would replace."""
        return [path for path in [self._gradebook, *self._feedback] if os.path.lexists(path)]

    def resume(self, weights: Mapping[str, float]) -> None:
        """Take up the rows of an earlier run, if there was one. Nothing is written yet."""
        if not self._gradebook.exists():
            return
        rows = gradebook.read_rows(self._gradebook)
        for row in rows:
            if row["marks"] and row["status"] != "error":  # Otherwise a person gave the mark.
                gradebook.require_same_items(self._gradebook, row, weights)

        for place, submission in enumerate(self._submissions):
            cells = identity(submission.name, submission.student)
            names = (cells["submission"], submission.name)  # A spreadsheet may drop an apostrophe.
            if own := [row for row in rows if row["submission"] in names]:
                rows.remove(own[0])
                filled = {key: own[0].get(key) or cells[key] for key in ("name", "id")}
                self._rows[place] = own[0] | filled
        self.finished = {place: row for place, row in self._rows.items() if row["marks"]}
        self.strays = [row for row in rows if _is_worth_keeping(row)]
        self._require_same_weights(weights)

    def outdated(self) -> Iterator[tuple[str, str]]:
        """Kept rows that lack a note which a new run would give, such as that of a new attempt."""
        for place, row in self.finished.items():
            for note in self._submissions[place].notes:
                if note not in row["notes"]:
                    yield row["submission"], note

    def _require_same_weights(self, weights: Mapping[str, float]) -> None:
        marked = [place for place, row in self.finished.items() if row["status"] != "error"]
        files = [self._feedback[place] for place in marked]
        if present := [file for file in files if file.exists()]:
            gradebook.require_same_weights(present[0], weights)
        elif files:
            raise BadFolder(
                f"cannot tell the earlier weights, since {files[0]} is gone; put it back"
            )

    def save(self, place: int, report: Report) -> None:
        """The gradebook is whole and in order after each call, so a run may stop at any time."""
        self._write(self._feedback[place], for_the_student(report, full=self._full))
        self._rows[place] = self._rows.get(place, {}) | as_row(report)
        self.save_gradebook()

    def save_gradebook(self) -> None:
        rows = [*(self._rows[place] for place in sorted(self._rows)), *self.strays]
        columns = list(dict.fromkeys([*COLUMNS, *(column for row in rows for column in row)]))
        lines = [csv_line(row.get(column, "") for column in columns) for row in rows]
        self._write(self._gradebook, "\n".join([csv_line(columns), *lines]))

    def _write(self, path: Path, text: str) -> None:
        unfinished = self._path / f".fp-puzzles-{os.getpid()}"
        try:
            unfinished.write_text(text + "\n", "utf-8")
            unfinished.replace(path)
        except OSError as error:
            raise BadFolder(
                f"cannot write {path}: {error.strerror}. Mend that, and go on with --resume"
            ) from error
        finally:
            with suppress(OSError):
                unfinished.unlink()


def _is_worth_keeping(row: Row) -> bool:
    """A row that was not marked holds nothing, unless the teacher has added to it."""
    added = [cell for column, cell in row.items() if column not in COLUMNS]
    return bool(row["marks"]) or any(added) or row["status"] != "error"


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
        yield os.fsdecode(f"{name}.txt".encode())  # In UTF-8, whatever the locale.
