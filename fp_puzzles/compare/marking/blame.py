"""Check each part of a loaded program, and charge each failure to the part that has the bug.

Say that ``instantiate`` is wrong, so ``solver`` fails too. Then ``solver`` is tried again, with the
reference's ``instantiate``. If it passes, it is cleared, and keeps its marks.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from fp_puzzles.compare.checks.cases import Check
from fp_puzzles.compare.checks.instances import goes_by_rows
from fp_puzzles.compare.checks.solving import WITH_BLANKS
from fp_puzzles.compare.ghc.process import Disturbed
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.marking import findings, numbering
from fp_puzzles.compare.marking.benches import Bench, Benches
from fp_puzzles.compare.marking.checking import (
    MAY_BE_SLOW,
    Answer,
    ShowFailure,
    first_answer,
    first_failure,
    gives_the_same,
    is_constant,
    run_check,
    showing,
    soon_loops,
    withholding,
)
from fp_puzzles.compare.marking.loading import Loaded
from fp_puzzles.compare.marking.notes import is_brute_force
from fp_puzzles.compare.marking.program import IN_AN_ORDER
from fp_puzzles.compare.reports.report import NOT_WRITTEN, Result
from fp_puzzles.compare.scheme import INSTANCES, MAY_USE, item_of

_CONSTANT = "has an answer that is always the same, whatever its input"


class Checker:
    """Call ``results`` once. Then ``findings`` are for everybody, and ``notes`` for the marker."""

    def __init__(self, session: Session, loaded: Loaded, wrong_types: Sequence[str]) -> None:
        self.notes: list[str] = []
        self.findings: list[str] = []
        self._session = session
        self._stack = ExitStack()
        self._benches = Benches(session, loaded, self._stack)
        self._show = partial(showing, session, wrong_types)
        self._as_handed_in = loaded.program
        self._old_errors = {error.span for error in loaded.errors}
        self._first_failures: dict[Check, Answer | None] = {}  # Of the program as handed in.
        self._is_brute_force = False
        self._checks: Sequence[Check] = []

    def results(self, checks: Sequence[Check], items: Collection[str]) -> list[Result]:
        self._checks = checks
        asked = [check for check in checks if {check.part, item_of(check.part)} & {*items}]
        with self._stack:
            every = self._results_needed_for(asked)
            amended = findings.with_full_board_note(list(every.values()))
            by_check = dict(zip(every, amended, strict=True))
            results = [by_check[check] for check in asked]
            self._find_what_concerns_the_whole(asked, results)
        unasked = [result for check, result in by_check.items() if check not in asked]
        self.findings += findings.stand_ins(results, unasked)
        return results

    def _results_needed_for(self, asked: Sequence[Check]) -> dict[Check, Result]:
        # 1. Find what fails: of what was asked for, and of the parts that those failures may use.
        used = {part for check in filter(self._fails, asked) for part in MAY_USE[check.part]}
        needed = [check for check in self._checks if check in asked or check.part in used]
        failed = list(filter(self._fails, needed))
        suspects = _parts(failed)

        # 2. Score what passes.
        session = self._session
        passing = [check for check in needed if check not in failed]
        results = {check: run_check(session, check, self._show) for check in passing}
        for part in _parts(asked):
            if part not in suspects:
                self._note_brute_force(session, part)

        # 3. Try each suspect again, with the reference's version of the other suspects that it may
        #    use. One that is cleared stays in place for the parts after it.
        for part in _parts(failed):
            its_checks = [check for check in failed if check.part == part]
            others = [other for other in suspects if other != part and other in MAY_USE[part]]
            retried = self._retry(part, its_checks, others)
            results |= zip(its_checks, retried, strict=True)
            if all(result.status == "pass" for result in retried):
                suspects.remove(part)

        for check in failed:
            if results[check].status == "pass":
                results[check] = self._cleared(results[check], suspects)
        return results

    def _find_what_concerns_the_whole(
        self, asked: Sequence[Check], results: Sequence[Result]
    ) -> None:
        for check, result in zip(asked, results, strict=True):
            is_wrong = result.status != "pass" and result.cause != NOT_WRITTEN
            if check.name == WITH_BLANKS and is_wrong:
                self.findings.append(findings.DOES_NOT_WORK)
        session = self._benches.clean().session
        self.findings += findings.other_names(session, self._as_handed_in, results)
        self.findings += findings.shared_helpers(self._as_handed_in, results)

    def _fails(self, check: Check) -> bool:
        if self._is_stub(check.part):  # It is not run: an instance with no methods would loop.
            return True
        if check not in self._first_failures:
            # A part that calls a looping method would use up a whole time limit for each check.
            failure = soon_loops(self._session, check) if self._may_use_a_loop(check) else None
            self._first_failures[check] = failure or first_failure(self._session, check)
        return self._first_failures[check] is not None

    def _may_use_a_loop(self, check: Check) -> bool:
        if check.part in INSTANCES:
            return False
        failures = self._first_failures.items()
        looping = {each.part for each, failure in failures if failure and failure.kind == "loop"}
        return bool(looping & set(MAY_USE[check.part]) & set(INSTANCES))

    def _is_stub(self, part: str) -> bool:
        definitions = self._as_handed_in.definitions(part)
        return bool(definitions) and all(each.is_stub for each in definitions)

    def _is_unwritten(self, part: str) -> bool:
        program = self._as_handed_in
        if program.definitions(part):
            return self._is_stub(part)
        may_be_generated = any(module.uses_templates for module in program.modules)
        return part not in program.derived and not may_be_generated

    def _retry(self, part: str, checks: Sequence[Check], others: Sequence[str]) -> list[Result]:
        if self._is_unwritten(part):
            words = f"{part} {NOT_WRITTEN}"
            return [Result(part, c.name, "fail", cause=NOT_WRITTEN, actual=words) for c in checks]
        tries = []
        for by_rows in self._orders_to_try(others) if others else []:
            if results := self._with_references(checks, others, by_rows):
                tries.append(results)
                if all(result.earned for result in results):
                    break
        if tries:
            results = max(tries, key=lambda results: sum(each.credit for each in results))
        else:
            if others:
                self.notes.append(f"{part} could not be checked apart from {_in_brief(others)}")
            results = self._run(self._benches.clean(), checks, self._show, is_clean=True)
        if any(MAY_BE_SLOW in result.notes for result in results):
            self.notes.append(f"{part} ran out of time; {MAY_BE_SLOW}")
            if self._is_brute_force:
                results = [_with_advice_on_brute_force(result) for result in results]
        return results

    def _orders_to_try(self, others: Sequence[str]) -> list[bool]:
        """Whether our Board is to go by rows: as the student's does, or else each way in turn."""
        if not set(others) & set(IN_AN_ORDER):
            return [False]
        for check in self._checks:
            shows_the_order = check.part in IN_AN_ORDER and check.name == "behaviour"
            if shows_the_order and not self._is_stub(check.part):
                outcome = first_answer(self._benches.clean().session, check).outcome
                visited = outcome[0] if isinstance(outcome, tuple) else outcome
                if isinstance(visited, list) and (by_rows := goes_by_rows(visited)) is not None:
                    return [by_rows]
        return [False, True]

    def _with_references(
        self, checks: Sequence[Check], others: Sequence[str], by_rows: bool
    ) -> list[Result]:
        """The results; or none, if the reference's parts make it no fair test."""
        program = self._as_handed_in
        for other in others:
            program = program.with_reference(other, by_rows=by_rows)
        failures: dict[str, Answer] = {}

        def withhold(result: Result, failure: Answer) -> Result:
            failures[result.name] = failure
            return withholding(result, failure)

        try:
            bench = self._benches.helped(program)
            has_new_errors = bool(bench.errors - self._old_errors)
            if has_new_errors and any(first_failure(bench.session, check) for check in checks):
                return []
            results = self._run(bench, checks, withhold, is_clean=False)
        except (Disturbed, CancelledError):
            raise
        except Exception:  # Its message may hold the program's words, so it goes no further.
            return []
        return [self._with_safe_details(each, failures.get(each.name), others) for each in results]

    def _with_safe_details(
        self, result: Result, failure: Answer | None, others: Sequence[str]
    ) -> Result:
        """A failure's details are shown only if the program gives them as it was handed in too."""
        result = replace(
            result,
            differences=_without_numbers(result.differences),
            arrangements=_without_numbers(result.arrangements),
        )
        if failure is None:
            return result
        if gives_the_same(self._benches.clean().session, failure):
            shown = self._show(result, failure)
            has_a_diagnosis = result.cause != withholding(result, failure).cause
            return replace(shown, cause=result.cause) if has_a_diagnosis else shown
        note = f"tried with the reference's version of {_in_brief(others, 'and')}; mend yours first"
        return replace(result, notes=[*result.notes, note])

    def _run(
        self, bench: Bench, checks: Sequence[Check], show: ShowFailure, *, is_clean: bool
    ) -> list[Result]:
        """All of one part's failing checks."""
        part = checks[0].part
        results = [run_check(bench.session, check, show) for check in checks]
        if any(result.credit for result in results):
            self._note_brute_force(bench.session, part)
        if self._ignores_its_input(bench.session, part, results):
            return [replace(result, cause=_CONSTANT) for result in results]
        if part == "solver":
            may_spy = not self._is_unwritten("sudoku")
            return numbering.with_its_own_numbering(
                bench, results, may_spy=may_spy, may_quote=is_clean
            )
        return results

    def _ignores_its_input(self, session: Session, part: str, results: Sequence[Result]) -> bool:
        if part in INSTANCES or any(result.status != "fail" for result in results):
            return False
        return is_constant(session, [check for check in self._checks if check.part == part])

    def _note_brute_force(self, session: Session, part: str) -> None:
        if not self._is_brute_force and is_brute_force(session, part):
            self._is_brute_force = True
            self.notes.append(
                f"{part} looks like brute force: its work grows with the ways to fill the blanks"
            )

    def _cleared(self, result: Result, suspects: Sequence[str]) -> Result:
        """A second try that passed keeps its credit. Its status, "skip", says that it had help."""
        others = [part for part in suspects if part != result.part]
        may_need = [part for part in others if part in MAY_USE[result.part]]
        called = self._as_handed_in.reached_from(result.part)
        needs = [part for part in may_need if part in called or part in INSTANCES]
        cause = f"needs {_in_brief(needs or may_need)}; passes with the reference's"
        return replace(result, status="skip", cause=cause, actual=cause)


def _with_advice_on_brute_force(result: Result) -> Result:
    advice = "it seems to try every way to fill the board: drop a guess once it breaks a constraint"
    return replace(result, notes=[advice if note == MAY_BE_SLOW else note for note in result.notes])


def _without_numbers(sentences: Sequence[str]) -> list[str]:
    """A number in one of these is the program's own."""
    return [sentence for sentence in sentences if not any(map(str.isdigit, sentence))]


def _parts(checks: Sequence[Check]) -> list[str]:
    return list(dict.fromkeys(check.part for check in checks))


def _in_brief(parts: Sequence[str], word: str = "or") -> str:
    """Some parts in a few words.

    >>> _in_brief(["Functor Four", "Monad Logic", "substitute"])
    'some instances or substitute'
    """
    instances = [part for part in parts if part in INSTANCES]
    functions = [part for part in parts if part not in INSTANCES]
    names = (["some instances"] if len(instances) > 1 else instances) + functions
    return f" {word} ".join(names) if len(names) in (1, 2) else "other parts"
