"""A report as text, JSON or CSV. Whatever came from a submission is made safe to print."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from textwrap import indent

from fp_puzzles.compare.report import Report, Result
from fp_puzzles.compare.scheme import MARKS, TOTAL, item_of

CSV_HEADER = ",".join(["submission", "status", "marks", *MARKS, "problems", "differences"])

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_LABEL = len("  expected  ")


def as_text(report: Report) -> str:
    """The marks, then each failure, then the differences."""
    title = f"{_name(report)}: {report.status}, {report.marks} of {TOTAL} marks"
    if report.error:
        return _printable(f"{title}\n\n{indent(report.error, '  ')}")
    table = [
        f"  {item:<20}{report.marks_for(item)}/{marks}  {_summary(report.results_for(item))}"
        for item, marks in MARKS.items()
    ]
    design = f"  {'design':<20}-/4  needs a person, and is not among the {TOTAL}"
    sections = ["\n".join([title, *table, design])]
    sections += ["\n".join(_failure(result)) for result in report.results if _is_charged(result)]
    if report.differences:
        listed = "\n".join(f"  {difference}" for difference in report.differences)
        sections.append(f"Differences, which cost no marks:\n{listed}")
    return _printable("\n\n".join(sections))


def as_json(report: Report) -> str:
    """One line. A submission that did not load has the error under every item."""
    unloaded = [Result(item, "load", "error", actual=report.error) for item in MARKS]
    checks = [
        {
            "item": item,
            "name": _title(result) if result.part != item else result.name,
            "status": result.status,
            "input": result.input or None,
            "expected": result.expected or None,
            "actual": _printable("\n-- ".join([result.actual, *result.notes])) or None,
        }
        for item in MARKS
        for result in report.results or unloaded
        if item_of(result.part) == item
    ]
    fields = {"submission": report.submission, "status": report.status, "marks": report.marks}
    return json.dumps(fields | {"differences": report.differences, "checks": checks})


def as_csv(report: Report) -> str:
    """One row, on one line."""
    problems = report.error or "; ".join(_title(r) for r in report.results if _is_charged(r))
    marks = [report.marks, *map(report.marks_for, MARKS)]
    notes = [
        " ".join(_printable(text).split()) for text in (problems, "; ".join(report.differences))
    ]
    row = io.StringIO()
    csv.writer(row).writerow([_inert(_name(report)), report.status, *marks, *map(_inert, notes)])
    return row.getvalue().removesuffix("\r\n")


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, but not after an apostrophe.

    >>> _inert("=1+1.hs"), _inert("a=1.hs")
    ("'=1+1.hs", 'a=1.hs')
    """
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _name(report: Report) -> str:
    """Control characters are escaped here, not dropped, so that two names stay apart."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in report.submission)


def _printable(text: str) -> str:
    text = _ESCAPE_SEQUENCE.sub("", text).expandtabs()
    return "".join(c for c in text if c.isprintable() or c == "\n")


def _is_charged(result: Result) -> bool:
    return result.status in ("fail", "error")


def _title(result: Result) -> str:
    return f"{result.part}: {result.name}"


def _summary(results: list[Result]) -> str:
    def named(result: Result, text: str) -> str:
        return text if result.part in MARKS else f"{result.part} {text}"

    failed = [named(result, "fails") for result in results if _is_charged(result)]
    skipped = [named(result, result.actual) for result in results if result.status == "skip"]
    return ("\n" + " " * 27).join(dict.fromkeys(failed + skipped)) or "passes"


def _failure(result: Result) -> Iterator[str]:
    yield f"{result.status.upper()} {_title(result)}"
    yield from _labelled("input", [result.input, *result.drawing.splitlines()])
    yield from _labelled("expected", [result.expected])
    yield from _labelled("actual", result.actual.splitlines())
    marks = [_carets(result.expected, result.actual)] if result.comparable else []
    yield from _labelled("", [*marks, *result.notes])


def _labelled(label: str, lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines):
        yield f"  {label if number == 0 else ''}".ljust(_LABEL) + line


def _carets(expected: str, actual: str) -> str:
    """A line to go under ``actual``, which marks each token that is not the expected one.

    >>> _carets("[1,20,3]", "[1,30,3,4]")
    '   ^^  ^^^'
    """
    wanted, got = (re.findall(r"\w+|\W", text) for text in (expected, actual))
    tokens = zip_longest(wanted[: len(got)], got)
    return "".join((" " if one == other else "^") * len(other) for one, other in tokens).rstrip()
