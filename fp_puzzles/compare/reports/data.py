"""A report for a program to read: JSON, CSV, or Gradescope's ``results.json``."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Iterable
from typing import TypeAlias

from fp_puzzles.compare.intake.submission import Student
from fp_puzzles.compare.reports.report import Report, Result
from fp_puzzles.compare.reports.text import for_the_student, item_text, printable
from fp_puzzles.compare.scheme import MARKS
from fp_puzzles.escaping import escaped

COLUMNS = [
    *("submission", "status", "marks", *MARKS),
    *("problems", "differences", "maximum", "notes", "ghc", "name", "id"),
]
CSV_HEADER = ",".join(COLUMNS)

Row: TypeAlias = dict[str, str]
"""A row of the gradebook, by column."""


def as_json(report: Report) -> str:
    """One line. A submission that was not marked has no marks and no checks, but a reason."""
    checks = [_check(item, each) for item in report.weights for each in report.results_for(item)]
    items = {
        item: {"score": None if report.error else report.score(item), "maximum": report.worth(item)}
        for item in report.weights
    }
    return json.dumps(
        {
            "submission": report.submission,
            "status": report.status,
            "marks": None if report.error else report.marks,
            "differences": report.differences,
            "checks": checks,
            "marked": not report.error,
            "reason": f"not marked: {printable(report.error)}" if report.error else None,
            "maximum": report.maximum,
            "items": items,
            "compile_errors": [*map(printable, report.compile_errors)],
            "notes": report.notes,
            "ghc": report.ghc,
            "isolated": report.is_isolated,
        }
    )


def _check(item: str, result: Result) -> dict[str, str | None]:
    """One entry of ``checks``. Where there is no text, it has ``None``."""
    name = result.name if result.part == item else _title(result)
    actual = printable("\n-- ".join([result.actual, *result.notes]))
    return {
        "item": item,
        "name": name,
        "status": result.status,
        "input": result.input or None,
        "expected": result.expected or None,
        "actual": actual or None,
        "cause": printable(result.cause) or None,
    }


def as_csv(report: Report) -> str:
    return csv_line(as_row(report).values())


def csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue().removesuffix("\r\n")


def as_row(report: Report) -> Row:
    """A mark that was not given is an empty cell."""
    row = dict.fromkeys(COLUMNS, "")
    row |= identity(report.submission, report.student)
    row |= {
        "status": report.status,
        "problems": as_cell(*_problems(report)),
        "differences": as_cell(*report.differences),
        "maximum": str(report.maximum),
        "notes": as_cell(*report.notes),
        "ghc": report.ghc,
    }
    if not report.error:
        row["marks"] = str(report.marks)
        row |= {item: str(report.score(item)) for item in report.weights}
    return row


def identity(submission: str, student: Student) -> Row:
    """The cells that say whose row it is."""
    cells = {"submission": submission, "name": student.name, "id": student.id}
    return {column: inert(escaped(text)) for column, text in cells.items()}


def _problems(report: Report) -> list[str]:
    """The first cause of each broken part, and the first compile error."""
    if report.error:
        return [f"not marked: {report.error}"]
    causes: dict[str, str] = {}
    for result in report.results:
        if not result.earned:
            causes.setdefault(result.part, result.cause)
    return [*(f"{part} {cause}" for part, cause in causes.items()), *report.compile_errors[:1]]


def as_gradescope(report: Report, *, full: bool) -> str:
    """The format has no way to withhold a score, so one that was not given is 0, and says so."""
    output = for_the_student(report, full=full)
    if report.error:
        output += "\n\nThe score of 0 stands in for a mark. Hand in again, or ask your teacher."
    tests = [
        {
            "name": item,
            "score": report.score(item),
            "max_score": report.worth(item),
            "output": "not marked" if report.error else item_text(report, item),
            "output_format": "text",
        }
        for item in report.weights
    ]
    return json.dumps(
        {
            "score": report.marks,
            "output": output,
            "tests": tests,
            "output_format": "text",  # Otherwise `<*>` would be taken for a tag.
            "test_output_format": "text",
            "extra_data": {"notes": report.notes},  # Students are not shown this.
        }
    )


def _title(result: Result) -> str:
    return f"{result.part}: {result.name}"


def as_cell(*sentences: str) -> str:
    return inert(" ".join(printable("; ".join(sentences)).split()))


def inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, but not after an apostrophe.

    >>> inert("=1+1.hs"), inert("a=1.hs")
    ("'=1+1.hs", 'a=1.hs')
    """
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
