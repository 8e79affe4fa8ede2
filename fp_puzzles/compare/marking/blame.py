"""Check each part of a loaded program, and charge each failure to the part that has the bug.

Say that ``instantiate`` is wrong, so ``solver`` fails too. Then ``solver`` is tried again, with the
reference's ``instantiate``. If it passes, it is cleared, and keeps its marks.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import reduce

from fp_puzzles.compare.checks.cases import Check
from fp_puzzles.compare.checks.solving import BY_THE_RULES, Numbering, solver_checks
from fp_puzzles.compare.ghc.messages import Rejected
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.marking import numbering
from fp_puzzles.compare.marking.checking import (
    MAY_BE_SLOW,
    Answer,
    first_failure,
    is_constant,
    run_check,
)
from fp_puzzles.compare.marking.loading import Loaded, load
from fp_puzzles.compare.marking.notes import is_brute_force
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.reports.report import NOT_WRITTEN, Result
from fp_puzzles.compare.scheme import INSTANCES, MAY_USE, item_of

_CONSTANT = "has an answer that is always the same, whatever its input"


class Checker:
    """Call ``results`` once. ``notes`` then has what the person who marks should know."""

    def __init__(self, session: Session, loaded: Loaded, wrong_types: Sequence[str]) -> None:
        self.notes: list[str] = []
        self._session, self._wrong_types = session, wrong_types
        self._as_handed_in = self._now_loaded = loaded.program
        self._old_errors = {error.span for error in loaded.errors}
        self._has_new_errors = False
        self._first_failures: dict[Check, Answer | None] = {}  # Of the program as handed in.

    def results(self, checks: Sequence[Check], items: Collection[str]) -> list[Result]:
        # 1. Find what fails: of what was asked for, and of the parts that those failures may use.
        asked = [check for check in checks if item_of(check.part) in items]
        used = {part for check in filter(self._fails, asked) for part in MAY_USE[check.part]}
        needed = [check for check in checks if check in asked or check.part in used]
        failed = list(filter(self._fails, needed))
        suspects = _parts(failed)

        # 2. Score what passes.
        results = {check: self._run(check) for check in needed if check not in failed}
        for part in _parts(asked):
            if part not in suspects:
                self._note_brute_force(part)

        # 3. Try each suspect again, with the reference's version of the other suspects that it may
        #    use. One that is cleared stays in place for the parts after it.
        for part in _parts(failed):
            its_checks = [check for check in failed if check.part == part]
            others = [other for other in suspects if other != part and other in MAY_USE[part]]
            retried = self._retry(part, its_checks, others)
            if self._ignores_its_input(retried, [check for check in checks if check.part == part]):
                retried = [replace(result, cause=_CONSTANT) for result in retried]
            results |= zip(its_checks, retried, strict=True)
            if all(result.status == "pass" for result in retried):
                suspects.remove(part)

        for check in failed:
            if results[check].status == "pass":
                results[check] = self._cleared(results[check], suspects)
        return [results[check] for check in asked]

    def _fails(self, check: Check) -> bool:
        if self._is_stub(check.part):  # It is not run: an instance with no methods would loop.
            return True
        if check not in self._first_failures:
            self._first_failures[check] = first_failure(self._session, check)
        return self._first_failures[check] is not None

    def _run(self, check: Check) -> Result:
        return run_check(self._session, check, self._wrong_types)

    def _passes(self, check: Check) -> bool:
        return first_failure(self._session, check) is None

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
        if not self._load_with_references(others, checks):
            self.notes.append(f"{part} could not be checked apart from {_in_brief(others)}")
            self._load(self._as_handed_in)

        results = [self._run_beside(others, check) for check in checks]
        if any(result.credit for result in results):
            self._note_brute_force(part)
        if part == "solver":
            results = self._on_its_own_numbering(results)
        if any(MAY_BE_SLOW in result.notes for result in results):
            self.notes.append(f"{part} ran out of time; {MAY_BE_SLOW}")
        return results

    def _ignores_its_input(self, results: Sequence[Result], checks: Sequence[Check]) -> bool:
        is_a_function = checks[0].part not in INSTANCES
        gave_wrong_values = all(result.has_value for result in results)
        return is_a_function and gave_wrong_values and is_constant(self._session, checks)

    def _load_with_references(self, parts: Sequence[str], checks: Sequence[Check]) -> bool:
        """Is the result a fair test? Not if the reference's parts bring errors that may be met."""
        try:
            self._load(reduce(Program.with_reference, parts, self._as_handed_in))
        except Rejected:
            return False
        return not self._has_new_errors or all(map(self._passes, checks))

    def _load(self, program: Program) -> None:
        if program != self._now_loaded:
            self._now_loaded = program
            places = {error.span for error in load(self._session, program)}
            self._has_new_errors = program != self._as_handed_in and bool(places - self._old_errors)

    def _run_beside(self, references: Sequence[str], check: Check) -> Result:
        """A failure that the student cannot repeat says why."""
        result = self._run(check)
        if result.earned or first_failure(self._session, check) == self._first_failures[check]:
            return result
        note = f"tried with the reference's version of {_in_brief(references, 'and')}"
        return replace(result, notes=[*result.notes, note])

    def _on_its_own_numbering(self, results: list[Result]) -> list[Result]:
        failing = [result.name for result in results if not result.earned]
        if not failing:
            return results
        own = self._own_numbering() if BY_THE_RULES in failing else numbering.from_zero
        if own is None:
            return results
        twins = {check.name: check for check in solver_checks(own)}
        if BY_THE_RULES in failing and not self._passes(twins[BY_THE_RULES]):
            return results
        excused = [name for name in failing if name == BY_THE_RULES or self._passes(twins[name])]
        return numbering.credited(results, excused, numbering.assumption(own))

    def _own_numbering(self) -> Numbering | None:
        """How its ``sudoku`` numbers a puzzle, if that is not as the reference does."""
        if self._is_unwritten("sudoku"):
            return None
        program = self._now_loaded
        try:
            self._load(program.replacing("solver", numbering.SPY))
            own = numbering.spied_numbering(self._session)
        except Rejected:
            return None
        finally:
            self._load(program)
        return None if numbering.is_the_references(own) else own

    def _note_brute_force(self, part: str) -> None:
        is_noted = any("brute force" in note for note in self.notes)
        if not is_noted and is_brute_force(self._session, part):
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
