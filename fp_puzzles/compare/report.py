"""What is found out about a submission, and the marks that follow."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fp_puzzles.compare.scheme import INSTANCES, MARKS, item_of


@dataclass(frozen=True)
class Result:
    """The outcome of one check.

    ``fail`` is a wrong answer or an exception, ``error`` a broken limit, and ``skip`` a failure
    that is put down to another part.
    """

    part: str
    name: str
    status: Literal["pass", "fail", "skip", "error"]
    earned: bool = False
    input: str = ""
    drawing: str = ""
    expected: str = ""
    actual: str = ""
    notes: Sequence[str] = ()
    comparable: bool = False  # Whether `expected` and `actual` are two values of one shape.
    differences: Sequence[str] = ()


@dataclass(frozen=True)
class Report:
    """A submission's results, or else the error that kept it from having any."""

    submission: str
    results: Sequence[Result] = ()
    error: str = ""
    unreadable: bool = False  # The error is in the path, not in the Haskell.
    stubs: Sequence[str] = ()  # What had to be filled in before GHC would load it.
    remarks: Sequence[str] = ()

    @property
    def status(self) -> Literal["pass", "fail", "error"]:
        if self.error:
            return "error"
        passed = not self.stubs and all(result.status == "pass" for result in self.results)
        return "pass" if passed else "fail"

    @property
    def marks(self) -> int:
        return sum(map(self.marks_for, MARKS))

    def results_for(self, item: str) -> list[Result]:
        return [result for result in self.results if item_of(result.part) == item]

    def marks_for(self, item: str) -> int:
        """An item's marks times the share of its checks, or of the instances, rounded down."""
        results = self.results_for(item)
        if not results:
            return 0
        earned = [result.earned for result in results]
        if item == "instances":
            earned = [all(r.earned for r in results if r.part == part) for part in INSTANCES]
        return MARKS[item] * sum(earned) // len(earned)

    @property
    def differences(self) -> list[str]:
        """What is not as in the reference, but costs no marks. A broken part's are left out."""
        broken = {result.part for result in self.results if not result.earned}
        found = [
            f"{result.part} {difference}"
            for result in self.results
            for difference in result.differences
            if result.part not in broken
        ]
        return [*self.remarks, *dict.fromkeys(found)]
