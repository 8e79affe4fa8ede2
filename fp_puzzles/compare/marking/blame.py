"""Check each part of a loaded program, and charge each failure to the part that has the bug."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import reduce

from fp_puzzles.compare.checks.cases import Check
from fp_puzzles.compare.ghc.messages import Rejected
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.marking.loading import Loaded, load
from fp_puzzles.compare.marking.notes import is_brute_force
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.marking.trial import MAY_BE_SLOW, first_failure, run_check
from fp_puzzles.compare.reports.report import NOT_WRITTEN, Result
from fp_puzzles.compare.scheme import INSTANCES, MAY_USE, item_of


class Inquiry:
    """Tries each failing part again, with spares for the other failing parts that it may use.

    A part that then passes is cleared, and stays in place for the parts after it.
    """

    def __init__(self, session: Session, loaded: Loaded, misfits: Sequence[str]) -> None:
        self.notes: list[str] = []
        self._session, self._misfits = session, misfits
        self._own = self._current = loaded.program
        self._old_errors = {error.span for error in loaded.errors}
        self._spares_fit = True
        self._first: dict[Check, object] = {}  # How each check went with no spares.

    def results(self, checks: Sequence[Check], items: Collection[str]) -> list[Result]:
        asked = [check for check in checks if item_of(check.part) in items]
        used = {part for check in asked if self._fails(check) for part in MAY_USE[check.part]}
        needed = [check for check in checks if check in asked or check.part in used]
        failed = [check for check in needed if self._fails(check)]
        found = {check: self._run(check) for check in needed if check not in failed}
        suspects = list(dict.fromkeys(check.part for check in failed))
        for part in dict.fromkeys(check.part for check in asked if check.part not in suspects):
            self._note_brute_force(part)
        for part in list(suspects):
            own = [check for check in failed if check.part == part]
            others = [other for other in suspects if other != part and other in MAY_USE[part]]
            found |= zip(own, self._retry(part, own, others), strict=True)
            if all(found[check].status == "pass" for check in own):
                suspects.remove(part)
        return [self._told(found[c], suspects) if c in failed else found[c] for c in asked]

    def _fails(self, check: Check) -> bool:
        if check not in self._first:
            self._first[check] = self._is_stub(check.part) or first_failure(self._session, check)
        return bool(self._first[check])

    def _run(self, check: Check) -> Result:
        return run_check(self._session, check, self._misfits)

    def _is_stub(self, part: str) -> bool:
        """Such a part is not run: an instance with no methods would loop."""
        definitions = self._own.definitions(part)
        return bool(definitions) and all(each.is_stub for each in definitions)

    def _is_unwritten(self, part: str) -> bool:
        declared = self._own.definitions(part) or part in self._own.derived
        generated = any(module.uses_templates for module in self._own.modules)
        return self._is_stub(part) or not (declared or generated)

    def _retry(self, part: str, own: Sequence[Check], others: Sequence[str]) -> list[Result]:
        if self._is_unwritten(part):
            words = f"{part} {NOT_WRITTEN}"
            return [Result(part, c.name, "fail", cause=NOT_WRITTEN, actual=words) for c in own]
        try:
            self._use(reduce(Program.with_spare, others, self._own))
            is_fair = self._spares_fit or not any(first_failure(self._session, c) for c in own)
        except Rejected:
            is_fair = False
        if not is_fair:
            self.notes.append(f"{part} could not be checked apart from {_either(others)}")
            self._use(self._own)
        results = [self._run_beside(others, check) for check in own]
        if any(MAY_BE_SLOW in result.notes for result in results):
            self.notes.append(f"{part} ran out of time; {MAY_BE_SLOW}")
        if any(result.credit for result in results):
            self._note_brute_force(part)
        return results

    def _run_beside(self, spares: Sequence[str], check: Check) -> Result:
        """A failure that the student cannot repeat says why."""
        result = self._run(check)
        if result.earned or first_failure(self._session, check) == self._first[check]:
            return result
        note = f"tried with the reference's version of {_either(spares, 'and')}"
        return replace(result, notes=[*result.notes, note])

    def _use(self, program: Program) -> None:
        if program != self._current:
            self._current = program
            errors = load(self._session, program)
            self._spares_fit = program == self._own or {e.span for e in errors} <= self._old_errors

    def _note_brute_force(self, part: str) -> None:
        noted = any("brute force" in note for note in self.notes)
        if not noted and is_brute_force(self._session, part):
            self.notes.append(
                f"{part} looks like brute force: it fills all blanks before it checks"
            )

    def _told(self, retried: Result, charged: Sequence[str]) -> Result:
        """A second try that passed says what the first one lacked."""
        if retried.status != "pass":
            return retried
        needs = [part for part in charged if part != retried.part and part in MAY_USE[retried.part]]
        called = self._own.reached_from(retried.part)
        needs = [part for part in needs if part in called or part in INSTANCES] or needs
        cause = f"needs {_either(needs)}; passes with the reference's"
        return replace(retried, status="skip", cause=cause, actual=cause)


def _either(parts: Sequence[str], word: str = "or") -> str:
    """Some parts in a few words.

    >>> _either(["Functor Four", "Monad Logic", "substitute"])
    'some instances or substitute'
    """
    many = sum(part in INSTANCES for part in parts) > 1
    names = dict.fromkeys(
        "some instances" if many and part in INSTANCES else part for part in parts
    )
    return f" {word} ".join(names) if 0 < len(names) < 3 else "other parts"
