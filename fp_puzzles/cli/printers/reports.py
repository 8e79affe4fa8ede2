"""What ``fp-puzzles compare`` prints as the reports come, and its exit status."""

from __future__ import annotations

import os
from collections import Counter

from fp_puzzles.cli.system.terminal import BAD_INPUT, DONE, FAILED, complain
from fp_puzzles.compare.reports.data import CSV_HEADER, as_csv, as_gradescope, as_json
from fp_puzzles.compare.reports.report import Report
from fp_puzzles.compare.reports.text import as_text, for_the_student, headline

_CHECK_THE_REST = "Next: leave out --only, to see what is left to do."


class Printer:
    """For ``total`` submissions. If each report ``is_saved``, its text is only a headline."""

    def __init__(self, form: str, total: int, *, full: bool, is_saved: bool) -> None:
        self._form, self._total, self._full, self._is_saved = form, total, full, is_saved
        self._statuses = Counter[str]()
        self._has_bad_path = False
        if form == "csv":
            print(CSV_HEADER)

    def count(self, status: str) -> None:
        self._statuses[status] += 1

    def print(self, report: Report, *, is_a_path: bool) -> None:
        """A path on the command line is the user's own mistake. A student's entry is not."""
        self.count(report.status)
        if is_a_path and report.unreadable:
            self._has_bad_path = True
            verdict = "not marked: " if os.path.lexists(report.submission) else ""
            complain(f"{report.submission}: {verdict}{report.error}")
        if (text := self._text(report, is_a_path)) is not None:
            print(text, flush=True)

    def _text(self, report: Report, is_a_path: bool) -> str | None:
        match self._form:
            case "json":
                return as_json(report)
            case "csv":
                return as_csv(report)
            case "gradescope":
                return as_gradescope(report, full=self._full)
            case _ if self._is_saved:
                return headline(report)
            case _ if self._total > 1:
                return as_text(report, full=self._full) + "\n"
            case _ if not is_a_path:  # A class of one.
                return as_text(report, full=self._full)
            case _:
                return None if report.unreadable else self._student_s_text(report)

    def _student_s_text(self, report: Report) -> str:
        """If ``--only`` left nothing to mend, the next part is among those that it left out."""
        text = for_the_student(report, full=self._full)
        has_work = report.error or report.compile_errors or report.next_part
        if has_work or report.has_every_item:
            return text
        return f"{text}\n\n{_CHECK_THE_REST}"

    def finish(self) -> int:
        """Print the summary, and give the exit status."""
        passed, unmarked = self._statuses["pass"], self._statuses["error"]
        if self._form == "text" and self._total > 1:
            summary = f"{passed} of {self._total} submissions pass."
            print(f"{summary} Not marked: {unmarked}." if unmarked else summary)
        if self._has_bad_path:
            return BAD_INPUT
        return DONE if passed == self._total else FAILED
