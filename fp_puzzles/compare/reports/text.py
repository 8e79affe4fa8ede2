"""A report for a person to read. Whatever came from a submission is made safe to print."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from textwrap import TextWrapper, wrap

from fp_puzzles.compare.checks.cases import by_rows
from fp_puzzles.compare.reports.report import NOT_WRITTEN, Report, Result, note_on_unused
from fp_puzzles.compare.scheme import INSTANCES, PARTS_IN_ORDER
from fp_puzzles.escaping import escaped
from fp_puzzles.sudoku import pretty_board

WIDTH, HEIGHT = 100, 40  # Of the screen that the short report fits.

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_DEEPEST = 4  # The most notes on one failure, and the most errors, in the short report.
_MOST_ITEMS_NAMED = 3
_LABEL = len("  expected  ")
_MORE = "Add --full for every failure and difference, with whole inputs."


def headline(report: Report) -> str:
    """It never says "fail", which a student would take for a grade."""
    name, marks = name_of(report), f"{report.marks} of {report.maximum} marks"
    if report.error:
        return f"{name}: not marked"
    if not report.weights:
        return f"{name}: {_verdict(report)}"
    if report.status == "pass":
        return f"{name}: pass, {marks}"
    return f"{name}: {marks}; {_verdict(report)}"


def _verdict(report: Report) -> str:
    if report.status == "pass":
        return "pass"
    items = [item for item in report.asked if not all(r.earned for r in report.results_for(item))]
    if len(items) > _MOST_ITEMS_NAMED:
        return f"{len(items)} items need work"
    if items:
        return f"needs work on {', '.join(items)}"
    if report.compile_errors:
        return "needs work on its compile errors"
    return "needs work on a part that these items use"


def for_the_student(report: Report, *, full: bool) -> str:
    return as_text(replace(report, notes=()), full=full)


def as_text(report: Report, *, full: bool) -> str:
    """The marks and their causes. Unless it is to be full, with what else there is room for."""
    if report.error:
        lines = [*report.error.splitlines(), f"Checked with GHC {report.ghc}."]
        reason = [headline(report), *_wrapped(lines, "  ")]
        return _joined([reason, _unused(report), _notes(report)])
    if full:
        return _joined([*_sections(report, depth=None), _next_step(report)])
    for depth in range(_DEEPEST, -1, -1):
        has_more = depth < _DEEPEST or _failures(report.results) or report.compile_errors
        more = [_MORE] if has_more else []
        text = _joined([*_sections(report, depth), [*more, *_next_step(report)]])
        if text.count("\n") < HEIGHT:
            break
    return text


def item_text(report: Report, item: str) -> str:
    """One item's outcome, and its first failure."""
    results = report.results_for(item)
    unwritten = [f"{part} {NOT_WRITTEN}" for part in _unwritten(results)]
    first = [_failure(result, _DEEPEST) for result in _failures(results)[:1]]
    return _joined([unwritten, *first]) or _summary(report, item)


def name_of(report: Report) -> str:
    """Control characters are escaped here, not dropped, so that two names stay apart."""
    return escaped(report.submission)


def printable(text: str) -> str:
    text = _ESCAPE_SEQUENCE.sub("", text).expandtabs()
    return "".join(c for c in text if c.isprintable() or c == "\n")


def _joined(sections: Iterable[Sequence[str]]) -> str:
    return printable("\n\n".join("\n".join(lines) for lines in sections if lines))


def _sections(report: Report, depth: int | None) -> Iterator[list[str]]:
    """Everything, or with a depth only the first failure of each item, in less and less detail."""
    yield [headline(report), *_table(report)]
    yield _listed("About the whole program:", report.findings)
    yield _unused(report)
    errors = [_wrapped(error.splitlines(), "  ") for error in report.compile_errors]
    if depth is not None:  # The first, as far as there is room, and where some others are.
        errors = [first[: 3 + 3 * depth] for first in errors[:1]] + [
            [_clipped("  " + " ".join(" ".join(lines).split()))] for lines in errors[1:depth]
        ]
    if errors:
        title = f"It does not compile as it is (errors: {len(report.compile_errors)}):"
        yield [title, *(line for lines in errors for line in lines)]
    if depth is None:
        yield from (_failure(result, None) for result in _failures(report.results))
    else:
        firsts = [each for item in report.asked for each in _failures(report.results_for(item))[:1]]
        shown = [_failure(result, depth) for result in _in_order(firsts)]
        yield from shown if depth else [[line for lines in shown for line in lines]]
    yield _notes(report)
    yield _listed("Differences, which cost no marks:", _differences(report, depth))


def _next_step(report: Report) -> list[str]:
    if part := report.next_part:
        is_written = part not in _unwritten(report.results)
        is_misspelt = any(
            part in error and "Defined at" in error for error in report.compile_errors
        )
        verb = "mend" if is_written or is_misspelt else "write"
        return [f"Next: {verb} {part}."]
    if report.compile_errors:
        return ["Next: mend the compile errors."]
    return []


def _unused(report: Report) -> list[str]:
    names = ", ".join(map(escaped, report.unused))
    return _listed("Handed in, but not used:", [names] if names else [])


def _notes(report: Report) -> list[str]:
    """But for the one on unused files, which have a section of their own."""
    notes = [note for note in report.notes if note != note_on_unused(report.unused)]
    return _listed("Notes for the marker:", notes)


def _differences(report: Report, depth: int | None) -> Sequence[str]:
    if depth is None:
        return report.differences
    return report.differences_but_order if depth == _DEEPEST else report.remarks


def _table(report: Report) -> Iterator[str]:
    marks = {item: f"{report.score(item)}/{report.worth(item)}" for item in report.weights}
    marks |= dict.fromkeys(report.instances, "-")
    width = max(map(len, marks.values()))
    for item in report.asked:
        yield _clipped(f"  {item:<20}{marks[item]:<{width}}  {_summary(report, item)}")
    if report.has_every_item:
        unmarked = f"needs a person, and is not among the {report.maximum}"
        yield f"  {'design':<20}{'-/4':<{width}}  {unmarked}"
    yield f"  Checked with GHC {report.ghc}."


def _summary(report: Report, item: str) -> str:
    results = report.results_for(item)
    failed = list(dict.fromkeys(result.part for result in _failures(results)))
    unwritten = _unwritten(results)
    if item != "instances" and (failed or unwritten):
        return "needs work" if failed else "not written"
    counts = [f"{len(unwritten)} not written"] if unwritten else []
    words = "; ".join(counts + [f"{part} needs work" for part in failed])
    return words or next((result.cause for result in results if result.cause), "passes")


def _unwritten(results: Sequence[Result]) -> list[str]:
    return list(dict.fromkeys(result.part for result in results if result.cause == NOT_WRITTEN))


def _failures(results: Sequence[Result]) -> list[Result]:
    return _in_order(each for each in results if not each.earned and each.cause != NOT_WRITTEN)


def _in_order(results: Iterable[Result]) -> list[Result]:
    """As in the starter, so that the failure of the next part to mend comes first."""
    return sorted(results, key=lambda result: PARTS_IN_ORDER.index(result.part))


def _failure(result: Result, depth: int | None) -> list[str]:
    title = f"{result.status.upper()} {result.part} {result.cause}"
    heading = wrap(title, WIDTH, subsequent_indent="  ", max_lines=3, placeholder=" ...")
    if depth is None:
        drawing = pretty_board(str, result.board).splitlines() if result.board else []
        return [
            *heading,
            *_labelled("check", [result.name]),
            *_labelled("input", [result.input, *drawing]),  # On one line, to be pasted.
            *_values(result),
            *_labelled("", result.notes),
        ]
    if result.actual.startswith("does not compile"):
        return heading
    # An instance's input has no board to stand for it, so it may take a second line.
    most_lines = 2 if depth and result.part in INSTANCES else 1
    pieces = wrap(result.input, WIDTH - _LABEL)
    given = [*_labelled("input", [*pieces[: most_lines - 1], " ".join(pieces[most_lines - 1 :])])]
    given = [line for line in given if line.strip()]
    board = [*_labelled("board", [by_rows(result.board)] if result.board else [])]
    values = list(_values(result)) if result.has_value else []
    if len(values) > 3:  # Notes say more than the start of a long value.
        values = [] if result.notes else _side_by_side(result)
    more = [f"and {len(result.notes) - depth} more"] if len(result.notes) > depth + 1 else []
    notes = [*_labelled("", [*result.notes[:depth], *more] if more else result.notes)]
    if not depth:
        least = [
            *(board or given),
            *(_labelled("", result.notes[:1]) if result.notes else values[1:2]),
        ]
        return heading + [_clipped(line) for line in least]
    return heading + [_clipped(line) for line in given + board + values + notes]


def _side_by_side(result: Result) -> list[str]:
    return [*_labelled("expected", [result.expected]), *_labelled("actual", [result.actual])]


def _values(result: Result) -> Iterator[str]:
    yield from _labelled("expected", expected := wrap(result.expected, WIDTH - _LABEL))
    actual = [piece for line in result.actual.splitlines() for piece in wrap(line, WIDTH - _LABEL)]
    yield from _labelled("actual", actual)
    is_law = result.name == "laws"
    if result.has_value and not (result.notes or is_law) and len(expected) == len(actual) == 1:
        yield from _labelled("", filter(None, [_carets(result.expected, result.actual)]))


def _listed(title: str, lines: Sequence[str]) -> list[str]:
    return [title, *_wrapped(lines, "  ")] if lines else []


def _wrapped(lines: Iterable[str], margin: str) -> list[str]:
    wrapper = TextWrapper(WIDTH, margin, subsequent_indent=margin * 2, break_on_hyphens=False)
    return [piece for line in lines for piece in wrapper.wrap(line)]


def _clipped(line: str, width: int = WIDTH) -> str:
    return line if len(line) <= width else line[: width - 3] + "..."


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
