"""Mark one submission. Whatever goes wrong ends in its report, and never in a mark."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace

from fp_puzzles.compare.checks.cases import Check
from fp_puzzles.compare.ghc.messages import Message, Rejected, quoted
from fp_puzzles.compare.ghc.process import Disturbed, Settings, Stopped
from fp_puzzles.compare.ghc.session import Session, new_session
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.submission import Sources, Submission
from fp_puzzles.compare.marking.blame import Checker
from fp_puzzles.compare.marking.choosing import choose_modules, used_and_unused
from fp_puzzles.compare.marking.faults import wrong_types_in
from fp_puzzles.compare.marking.loading import load_with_repairs
from fp_puzzles.compare.marking.notes import notes_on_zeros, source_notes
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.marking.versions import notes_on_names, refuse_if_ghc_lacks
from fp_puzzles.compare.reports.report import Report, note_on_unused
from fp_puzzles.compare.scheme import TYPES, NotMarked

_FEWEST_TYPES = 2  # Of the assignment's eight, in a file that is an attempt at it.
_CURLY_QUOTES = tuple("“”„‘’")  # noqa: RUF001  # As a word processor or a PDF has them.
_OTHER_WORK = (
    "it does not look like this assignment, whose types it lacks. Check that it is the right file;"
    " 'fp-puzzles starter' prints the types"
)


def mark(
    submission: Submission,
    checks: Sequence[Check],
    weights: Mapping[str, float],
    settings: Settings,
    instances: Sequence[str] = (),
) -> Report:
    """The report on the items that have a weight, and on some single instances."""
    report = Report(submission.name, weights, settings.toolchain.version, bool(settings.bwrap))
    report = replace(
        report, student=submission.student, notes=submission.notes, instances=instances
    )
    try:
        try:
            sources = submission.read()
        except OSError as error:
            raise BadSubmission(_unreadable(error, submission.name)) from error
        with new_session(settings) as session:
            with _explaining_rejection(sources, report.ghc):
                program = choose_modules(session, sources)
            report = _with_files(report, program, sources)
            return _mark(session, program, sources, checks, report)
    except Disturbed as error:
        return replace(report, error=f"{error}. Mark it again")
    except NotMarked as error:
        return replace(report, error=str(error), unreadable=isinstance(error, BadSubmission))
    except Stopped as error:
        return replace(report, error=f"GHC could not load it: {error}. Mark it by hand")
    except CancelledError:
        raise
    except Exception as error:  # The rest of the class is still to be marked.
        return replace(report, error=f"fp-puzzles failed on it, with {error!r}. Mark it by hand")


@contextmanager
def _explaining_rejection(sources: Sources, ghc: str) -> Iterator[None]:
    try:
        yield
    except Rejected as rejection:
        refuse_if_ghc_lacks(rejection.errors, ghc, program=None)
        raise NotMarked(_does_not_compile(rejection.errors[0], sources)) from rejection


def _with_files(report: Report, program: Program, sources: Sources) -> Report:
    used, unused = used_and_unused(program, sources)
    notes = [*report.notes, note_on_unused(unused)] if unused else report.notes
    return replace(report, used=used, unused=unused, notes=notes)


def _mark(
    session: Session, program: Program, sources: Sources, checks: Sequence[Check], report: Report
) -> Report:
    with _explaining_rejection(sources, report.ghc):
        loaded = load_with_repairs(session, program)
    wrong_types = wrong_types_in(session)
    if len(TYPES) - len(wrong_types) < _FEWEST_TYPES:
        raise NotMarked(_OTHER_WORK)

    checker = Checker(session, loaded, wrong_types)
    report = replace(
        report,
        results=checker.results(checks, report.asked),
        compile_errors=_quoted(loaded.errors, sources),
        findings=checker.findings,
        remarks=loaded.remarks,
    )
    notes = [
        *report.notes,
        *notes_on_names(loaded.errors, report.ghc, loaded.program),
        *checker.findings,
        *checker.notes,
        *notes_on_zeros(report),
        *source_notes(loaded.program, wrong_types),
    ]
    return replace(report, notes=list(dict.fromkeys(notes)))


def _does_not_compile(error: Message, sources: Sources) -> str:
    advice = "Mend this and mark it again"
    if (character := _character_at(error, sources)) in _CURLY_QUOTES:
        advice = f"It has curly quotes, such as {character}. Make them straight and mark it again"
    return f"it does not compile. {advice}\n{quoted(error, sources.texts)}"


def _character_at(error: Message, sources: Sources) -> str | None:
    if error.span is None:
        return None
    row, column = error.span.start
    lines = sources.texts.get(error.span.file, "").split("\n")
    return "".join(lines[row - 1 : row])[column - 1 : column]


def _quoted(errors: Sequence[Message], sources: Sources) -> list[str]:
    return list(dict.fromkeys(quoted(error, sources.texts) for error in errors))


def _unreadable(error: OSError, name: str) -> str:
    place = "" if error.filename in (None, name) else f"{error.filename}: "
    return f"{place}{error.strerror or error}"
