"""One run's use of the folder: start it or go on with it, save each report, and finish."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from fp_puzzles.compare.folder import migration
from fp_puzzles.compare.folder.feedback import FeedbackFiles, names_in, usual_name
from fp_puzzles.compare.folder.files import BadFolder
from fp_puzzles.compare.folder.gradebook import GRADEBOOK, read_rows, write_rows
from fp_puzzles.compare.folder.matching import matched
from fp_puzzles.compare.folder.merging import (
    is_from_an_old_sheet,
    merged,
    noting_kept_marks,
    typed_marks,
    was_edited,
    with_note,
)
from fp_puzzles.compare.folder.record import RECORDS, Record, Written, fingerprint, read_records
from fp_puzzles.compare.folder.weights import require_same_items, require_same_worth
from fp_puzzles.compare.intake.submission import Sources, Submission
from fp_puzzles.compare.reports.data import COLUMNS, Row, as_row, identity
from fp_puzzles.compare.reports.report import Report
from fp_puzzles.compare.reports.text import for_the_student

_WORK_PER_REWRITE = 20
"""The gradebook is written whole. So that time stays linear, it waits until the run has worked
this many times as long as that took. With real work to mark, that is after every student."""


class Folder:
    """A student's *place* is that in ``submissions``. Nothing is written before ``begin``.

    After ``resume``, ``kept`` has the rows that need no marking, by place.
    """

    def __init__(
        self, path: Path, submissions: Sequence[Submission], say: Callable[[str], None], full: bool
    ) -> None:
        self._path, self._submissions, self._say, self._full = path, submissions, say, full
        self._gradebook = path / GRADEBOOK
        self._feedback = FeedbackFiles(path)
        self._records: dict[int, Record] = {}  # By place.
        self._strays: list[Record] = []  # Those that are nobody's in this run.
        self._unsaved: list[Record] = []  # Those that a migration made.
        self._rows: dict[int, Row] = {}  # As the gradebook was last written.
        self._new_names: dict[int, str] = {}
        self._fingerprints: dict[int, str] = {}
        self._numbers = count(1)
        self._next_rewrite = 0.0
        self.kept: dict[int, Row] = {}

    # Before the run

    def earlier_files(self) -> list[Path]:
        """Those that show an earlier run."""
        feedback = [self._feedback.path(usual_name(each.name)) for each in self._submissions]
        records = sorted((self._path / RECORDS).glob("*.json"))[:1]
        return [path for path in [self._gradebook, *feedback, *records] if os.path.lexists(path)]

    def resume(self, weights: Mapping[str, float]) -> None:
        """Take up an earlier run, if there was one, unless its items or weights were others."""
        rows = read_rows(self._gradebook)
        records = read_records(self._path)
        for record in records:
            if record.written.cells.get("marks"):
                require_same_items(self._gradebook, record.written.cells, record.weights, weights)
                require_same_worth(self._gradebook, record.weights, weights)
        self._numbers = count(max((record.number for record in records), default=0) + 1)

        has_a_record = set(_rows_of(records, rows).values())
        without = [row for n, row in enumerate(rows) if n not in has_a_record]
        if without:
            feedback = migration.old_feedback(self._path)
            if not records:
                migration.require_same_weights(self._gradebook, without, feedback, weights)
            self._unsaved = migration.records_for(without, feedback, weights, self._numbers)
            records += self._unsaved

        students = [identity(each.name, each.student) for each in self._submissions]
        own = matched(students, [record.written.cells for record in records])
        self._records = {place: records[n] for place, n in own.items()}
        taken = set(own.values())
        self._strays = [record for n, record in enumerate(records) if n not in taken]

        current, _ = self._caught_up(rows)
        for place, row in current.items():
            if row["marks"] and not self._may_have_changed(place, students[place]):
                self.kept[place] = row
        self._say(f"rows kept from the earlier run: {len(self.kept)}")

    def _may_have_changed(self, place: int, student: Row) -> bool:
        earlier = self._records[place].fingerprint
        if not earlier:  # The row is from before there were records.
            self._say(f"the work of {student['submission']} has no record, so it is checked again")
            return True
        with suppress(Exception):  # Its fingerprint is taken even so.
            self._read(place)
        has_changed = earlier != self._fingerprints[place]
        if has_changed:
            self._say(f"the work of {student['submission']} has changed, so it is marked again")
        return has_changed

    def begin(self) -> dict[int, Submission]:
        """Finish what an earlier run left undone, and give the submissions to mark."""
        for record in self._unsaved:
            record.save(self._path)
        records = [*self._records.values(), *self._strays]
        for record in records:
            if record.replaces is not None:
                self._write_feedback(record, record.replaces)
        self._feedback.reserve(names_in(self._path))
        self._feedback.reserve(record.feedback_file for record in records)
        if records:
            self._drop_empty_strays()
            self.write_gradebook()

        to_mark = {}
        for place, submission in enumerate(self._submissions):
            if place not in self.kept:
                to_mark[place] = replace(submission, read=partial(self._read, place))
                if place not in self._records:
                    self._new_names[place] = self._feedback.new_name(submission.name)
        return to_mark

    def _drop_empty_strays(self) -> None:
        """A row that is nobody's is kept, unless it has no mark and nothing of the teacher's."""
        rows = read_rows(self._gradebook)
        own_rows = _rows_of([*self._strays, *self._records.values()], rows)
        strays, dropped_rows = [], set()
        for n, record in enumerate(self._strays):
            row = rows[own_rows[n]] if n in own_rows else None
            if row is None or _is_worth_keeping(row, record.written.cells):
                strays.append(record)
                if row is not None:
                    self._say(f"the row of {row['submission']} is nobody's in this run; it is kept")
            else:
                dropped_rows.add(own_rows[n])
                if not self._feedback.was_edited(record.feedback_file, record.written.feedback):
                    self._remove_feedback(record)
                record.path(self._path).unlink()
        self._strays = strays
        if dropped_rows:
            write_rows(self._gradebook, [r for n, r in enumerate(rows) if n not in dropped_rows])

    def _remove_feedback(self, record: Record) -> None:
        if record.feedback_file:
            self._feedback.path(record.feedback_file).unlink(missing_ok=True)

    # During the run

    def _read(self, place: int) -> Sources:
        """The fingerprint is of the very texts that are marked."""
        try:
            sources = self._submissions[place].read()
        except Exception as error:
            self._fingerprints[place] = fingerprint(error)
            raise
        self._fingerprints[place] = fingerprint(sources)
        return sources

    def save(self, place: int, report: Report) -> None:
        earlier = self._records.get(place)
        cells = as_row(report)
        if earlier and not earlier.fingerprint and self._rows[place]["marks"]:
            old = self._rows[place] | earlier.written.cells
            if migration.confirms(cells, old):
                earlier.fingerprint = self._fingerprints[place]
                earlier.save(self._path)
                return
            cells = with_note(cells, f"the earlier mark was {old['marks']}")
        replaces, typed = Written(), []
        if earlier:
            typed = typed_marks(self._rows[place], earlier.written.cells, earlier.typed)
            replaces = Written(
                earlier.written.cells | dict.fromkeys(typed, ""), earlier.written.feedback
            )
        name = earlier.feedback_file if earlier else self._new_names[place]
        if not name or self._feedback.was_edited(name, replaces.feedback):
            name = self._feedback.new_name(report.submission)
        if name != usual_name(report.submission):
            cells = with_note(cells, f"the feedback is in {name}")
        record = Record(
            number=earlier.number if earlier else next(self._numbers),
            fingerprint=self._fingerprints[place],
            used=list(report.used),
            unused=list(report.unused),
            weights=dict(report.weights),
            ghc=report.ghc,
            isolated=report.is_isolated,
            feedback_file=name,
            written=Written(cells, for_the_student(report, full=self._full) + "\n"),
            replaces=replaces,
            typed=typed,
            earlier_cells=replaces.cells,
        )
        record.save(self._path)
        self._write_feedback(record, replaces)
        self._records[place] = record
        if time.monotonic() >= self._next_rewrite:
            with suppress(BadFolder):  # A spreadsheet may be saving it. The last try will say.
                self.write_gradebook()

    def _write_feedback(self, record: Record, replaces: Written) -> None:
        if not self._feedback.was_edited(record.feedback_file, replaces.feedback):
            self._feedback.write(record.feedback_file, record.written.feedback)

    def write_gradebook(self) -> None:
        """It is read again first, since the teacher may be at work in it."""
        began = time.monotonic()
        students, others = self._caught_up(read_rows(self._gradebook))
        write_rows(self._gradebook, [*(students[place] for place in sorted(students)), *others])
        self._rows = students
        took = time.monotonic() - began
        for record in [*self._records.values(), *self._strays]:
            if record.replaces is not None:
                record.replaces = None
                record.save(self._path)
        self._next_rewrite = time.monotonic() + _WORK_PER_REWRITE * took

    def _caught_up(self, rows: Sequence[Row]) -> tuple[dict[int, Row], list[Row]]:
        """The gradebook as it should be: each student's row by place, and then any others."""
        records = [*self._records.values(), *self._strays]
        own_rows = _rows_of(records, rows)
        updated = [rows[own_rows[n]] if n in own_rows else None for n in range(len(records))]
        students = {}
        for place, record, row in zip(self._records, records, updated, strict=False):
            student = identity(self._submissions[place].name, self._submissions[place].student)
            row = _catch_up(record, row)
            students[place] = row | {key: row[key] or student[key] for key in ("name", "id")}
        strays = zip(self._strays, updated[len(students) :], strict=True)
        others = [_catch_up(record, row) for record, row in strays if row or record.replaces]
        known = set(own_rows.values())
        return students, others + [row for n, row in enumerate(rows) if n not in known]


def _rows_of(records: Sequence[Record], rows: Sequence[Row]) -> dict[int, int]:
    """For the index of each record that has a row, the index of that."""
    return matched([record.written.cells for record in records], rows)


def _catch_up(record: Record, row: Row | None) -> Row:
    """A row that has gone is put back. One that is behind its record gets the new cells.

    Any note that this adds is ours, so the record gains it too.
    """
    if row is None:
        return dict.fromkeys(COLUMNS, "") | record.written.cells
    if record.replaces is not None:
        old = record.replaces.cells
    elif is_from_an_old_sheet(row, record.earlier_cells, record.written.cells):
        old = record.earlier_cells
        note = f"an older sheet was saved over this row, with marks {row['marks'] or 'empty'}"
        record.written.cells = with_note(record.written.cells, note)
    else:
        return row
    record.replaces = record.replaces or Written(old, record.written.feedback)
    record.written.cells = noting_kept_marks(row, old, record.written.cells)
    return merged(row, old, record.written.cells)


def _is_worth_keeping(row: Row, ours: Row) -> bool:
    typed = [column for column, cell in row.items() if was_edited(cell, ours.get(column, ""))]
    return bool(row["marks"] or typed)
