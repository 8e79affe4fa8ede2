"""Check a whole submission, and charge each failure to the part that has the bug."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fp_puzzles.compare import constraints, holes, instances, solving
from fp_puzzles.compare.cases import Check
from fp_puzzles.compare.ghci import Settings
from fp_puzzles.compare.repair import (
    allow_warnings,
    not_written,
    stub_unwritten,
    unwritten,
    with_spare,
)
from fp_puzzles.compare.report import Report, Result
from fp_puzzles.compare.scheme import MAY_USE
from fp_puzzles.compare.session import CompileError, Session
from fp_puzzles.compare.source import Source
from fp_puzzles.compare.submission import BadSubmission, read_submission
from fp_puzzles.compare.trial import run_check


@cache
def all_checks() -> list[Check]:
    """Every check, with a part's after those of the parts that it usually builds on."""
    return [*instances.checks(), *constraints.checks(), *holes.checks(), *solving.checks()]


def mark(path: str, checks: Sequence[Check], settings: Settings) -> Report:
    """Check the submission at a path. What is wrong with it goes in the report."""
    try:
        sources = read_submission(Path(path))
        with (
            TemporaryDirectory(prefix="fp-puzzles-", ignore_cleanup_errors=True) as folder,
            closing(Session(settings, Path(folder))) as session,
        ):
            sources, report = _load(session, sources, Report(path))
            results = {check: run_check(session, check) for check in checks}
            return replace(report, results=_assign_blame(session, sources, results))
    except BadSubmission as error:
        return Report(path, error=str(error), unreadable=True)
    except CompileError as error:
        return Report(path, error=str(error))


def _load(session: Session, sources: list[Source], report: Report) -> tuple[list[Source], Report]:
    """Load the modules as they are, or else with stubs for what is not yet written."""
    try:
        session.load(sources)
    except CompileError as error:
        message = str(error)
        missing = [name for name in unwritten(message) if name not in report.stubs]
        if "-Werror" in message and allow_warnings(sources) != sources:
            sources, remark = allow_warnings(sources), "the file compiles only without -Werror"
        elif missing:
            sources = stub_unwritten(allow_warnings(sources), message)
            remark = f"the file compiles only with a stub for {', '.join(missing)}"
            report = replace(report, stubs=[*report.stubs, *missing])
        else:
            raise
        return _load(session, sources, replace(report, remarks=[*report.remarks, remark]))
    return sources, report


def _assign_blame(
    session: Session, sources: list[Source], results: Mapping[Check, Result]
) -> list[Result]:
    """Try each failing part again, with spares for the other failing parts that it may use.

    A part that then passes is cleared, and stays in place for the parts after it.
    """
    failed = {check: result for check, result in results.items() if not result.earned}
    absent = {r.part for r in failed.values() if r.actual == not_written(r.part)}
    suspects = list(dict.fromkeys(check.part for check in failed))
    retried: dict[Check, Result] = {}
    for part in [part for part in suspects if part not in absent]:
        others = [other for other in suspects if other != part and other in MAY_USE[part]]
        own = [check for check in failed if check.part == part]
        if not others:
            continue
        mended = sources
        for other in others:
            mended = with_spare(mended, other, absent=other in absent)
        try:
            session.load(mended)
        except CompileError:
            # The benefit of the doubt goes to the later part, but the marks do not.
            if earlier := [
                other for other in others if suspects.index(other) < suspects.index(part)
            ]:
                retried |= {check: _skip(failed[check], earlier, earned=False) for check in own}
            continue
        retried |= {check: run_check(session, check) for check in own}
        if all(retried[check].earned for check in own):
            suspects.remove(part)
    return list(_merge(results, retried, suspects))


def _merge(
    results: Mapping[Check, Result], retried: Mapping[Check, Result], charged: list[str]
) -> Iterator[Result]:
    for check, first in results.items():
        second = retried.get(check, first)
        needs = [part for part in charged if part != check.part and part in MAY_USE[check.part]]
        if second == first or second.status == "skip":
            yield second
        elif not needs:
            yield first
        elif second.earned:
            yield _skip(second, needs, earned=True)
        else:
            note = f"with the reference's {', '.join(needs)} in place of the submission's"
            yield replace(second, notes=[*second.notes, note])


def _skip(result: Result, needs: list[str], *, earned: bool) -> Result:
    outcome = "passes with the reference's" if earned else "could not be checked by itself"
    actual = f"needs {' or '.join(needs)}; {outcome}"
    return Result(
        result.part, result.name, "skip", earned, actual=actual, differences=result.differences
    )
