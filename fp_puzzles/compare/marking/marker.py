"""Mark one submission. Whatever goes wrong ends in its report, and never in a mark."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace

from fp_puzzles.compare.checks.cases import Check
from fp_puzzles.compare.ghc.language import is_older
from fp_puzzles.compare.ghc.messages import Message, Rejected, quoted
from fp_puzzles.compare.ghc.process import Settings, Stopped
from fp_puzzles.compare.ghc.session import Session, new_session
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.submission import Submission, Work
from fp_puzzles.compare.marking.blame import Inquiry
from fp_puzzles.compare.marking.causes import misfit_types
from fp_puzzles.compare.marking.choosing import choose
from fp_puzzles.compare.marking.loading import load_mended, refuse_what_is_lacking
from fp_puzzles.compare.marking.notes import source_notes
from fp_puzzles.compare.reports.report import Report
from fp_puzzles.compare.scheme import TYPES, NotMarked

_FEWEST_TYPES = 2  # Of the assignment's eight, in a file that is an attempt at it.
_OTHER_WORK = (
    "it does not look like this assignment, whose types it lacks. Check that it is the right file;"
    " 'fp-puzzles starter' prints the types"
)


def mark(
    submission: Submission,
    checks: Sequence[Check],
    weights: Mapping[str, float],
    settings: Settings,
) -> Report:
    """The report on the items that have a weight."""
    report = Report(submission.name, weights, settings.toolchain.version, bool(settings.bwrap))
    try:
        try:
            work = submission.read()
        except OSError as error:
            raise BadSubmission(_unreadable(error, submission.name)) from error
        with new_session(settings) as session:
            return _mark(session, work, checks, report)
    except NotMarked as error:
        return replace(report, error=str(error), unreadable=isinstance(error, BadSubmission))
    except Stopped as error:
        return replace(report, error=f"GHC could not load it: {error}. Mark it by hand")
    except CancelledError:
        raise
    except Exception as error:  # The rest of the class is still to be marked.
        return replace(report, error=f"fp-puzzles failed on it, with {error!r}. Mark it by hand")


def _mark(session: Session, work: Work, checks: Sequence[Check], report: Report) -> Report:
    try:
        loaded = load_mended(session, choose(session, work))
    except Rejected as rejection:
        refuse_what_is_lacking(rejection.errors, report.ghc)
        advice = "Mend this and mark it again"
        if is_older(report.ghc, "9.10"):
            advice += ". If it compiles with a newer GHC, give that as --ghc"
        error = _quoted(rejection.errors, work)[0]
        raise NotMarked(f"it does not compile. {advice}\n{error}") from rejection
    misfits = misfit_types(session)
    if len(TYPES) - len(misfits) < _FEWEST_TYPES:
        raise NotMarked(_OTHER_WORK)
    inquiry = Inquiry(session, loaded, misfits)
    return replace(
        report,
        results=inquiry.results(checks, report.weights),
        compile_errors=_quoted(loaded.errors, work),
        remarks=loaded.remarks,
        notes=[*inquiry.notes, *source_notes(loaded.program, misfits)],
    )


def _quoted(errors: Sequence[Message], work: Work) -> list[str]:
    return list(dict.fromkeys(quoted(error, work.texts) for error in errors))


def _unreadable(error: OSError, name: str) -> str:
    place = "" if error.filename in (None, name) else f"{error.filename}: "
    return f"{place}{error.strerror or error}"
