"""A report for a program to read: JSON, CSV, or Gradescope's ``results.json``."""

from __future__ import annotations

import csv
import io
import json

from fp_puzzles.compare.reports.report import Report, Result
from fp_puzzles.compare.reports.text import as_text, item_text, name_of, printable
from fp_puzzles.compare.scheme import MARKS

CSV_HEADER = ",".join(
    ["submission", "status", "marks", *MARKS, "problems", "differences", "maximum", "notes", "ghc"]
)


def as_json(report: Report) -> str:
    """One line. A submission that was not marked has the reason under every item."""
    unloaded = {item: [Result(item, "load", "error", actual=report.error)] for item in MARKS}
    checks = [
        {
            "item": item,
            "name": _title(result) if result.part != item else result.name,
            "status": result.status,
            "input": result.input or None,
            "expected": result.expected or None,
            "actual": printable("\n-- ".join([result.actual, *result.notes])) or None,
            "cause": printable(result.cause) or None,
        }
        for item in report.weights
        for result in report.results_for(item) or unloaded[item]
    ]
    items = {
        item: {"score": None if report.error else report.score(item), "maximum": report.worth(item)}
        for item in report.weights
    }
    return json.dumps(
        {
            "submission": report.submission,
            "status": report.status,
            "marks": report.marks,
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


def as_csv(report: Report) -> str:
    """One row, on one line. A mark that was not given is an empty cell."""
    if report.error:
        marks: list[object] = [""] * (1 + len(MARKS))
        problems = [f"not marked: {report.error}"]
    else:
        marks = [report.marks, *(report.score(i) if i in report.weights else "" for i in MARKS)]
        causes = {each.part: each.cause for each in reversed(report.results) if not each.earned}
        problems = [f"{part} {cause}" for part, cause in reversed(causes.items())]
        problems += report.compile_errors[:1]
    row = io.StringIO()
    csv.writer(row).writerow(
        [
            *(_inert(name_of(report)), report.status, *marks),
            *(_cell(*problems), _cell(*report.differences)),
            *(report.maximum, _cell(*report.notes), report.ghc),
        ]
    )
    return row.getvalue().removesuffix("\r\n")


def as_gradescope(report: Report, *, full: bool) -> str:
    """The format has no way to withhold a score, so one that was not given is 0, and says so."""
    output = as_text(report, full=full)
    if report.error:
        output += "\n\nThe score of 0 stands in for a mark. Hand in again, or ask your teacher."
    tests = [
        {
            "name": item,
            "score": report.score(item),
            "max_score": report.worth(item),
            "output": "not marked" if report.error else item_text(report, item),
        }
        for item in report.weights
    ]
    return json.dumps({"score": report.marks, "output": output, "tests": tests})


def _title(result: Result) -> str:
    return f"{result.part}: {result.name}"


def _cell(*sentences: str) -> str:
    return _inert(" ".join(printable("; ".join(sentences)).split()))


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, but not after an apostrophe.

    >>> _inert("=1+1.hs"), _inert("a=1.hs")
    ("'=1+1.hs", 'a=1.hs')
    """
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
