"""What is found out about a submission, and the marks that follow."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from fp_puzzles.compare.intake.submission import Student
from fp_puzzles.compare.scheme import INSTANCES, MARKS, PARTS_IN_ORDER, item_of, marks_for
from fp_puzzles.sudoku import Board

NOT_WRITTEN = "is not written"


@dataclass(frozen=True)
class Result:
    """The outcome of one check.

    ``fail`` is a wrong answer or an exception, ``error`` a broken limit, and ``skip`` a failure
    that is put down to another part.
    """

    part: str
    name: str
    status: Literal["pass", "fail", "skip", "error"]
    credit: float = 0  # How many of the cases that count are right, in whole or in part.
    counted: int = 1
    cause: str = ""  # It reads on from the name of the part.
    input: str = ""
    board: Board[str] | None = None
    expected: str = ""
    actual: str = ""
    has_value: bool = False  # Whether `actual` is a value, and not a fault.
    notes: Sequence[str] = ()
    differences: Sequence[str] = ()
    arrangements: Sequence[str] = ()  # Differences of order or repetition alone.

    @property
    def earned(self) -> bool:
        return self.status in ("pass", "skip")


@dataclass(frozen=True)
class Report:
    """A submission's results, or else the error that kept it from being marked."""

    submission: str
    weights: Mapping[str, float]  # The items that were asked for, and what each is worth.
    ghc: str
    is_isolated: bool
    results: Sequence[Result] = ()
    error: str = ""
    unreadable: bool = False  # The error is in the path, not in the Haskell.
    compile_errors: Sequence[str] = ()
    findings: Sequence[str] = ()  # Of the program as a whole, for the student and the marker.
    remarks: Sequence[str] = ()  # Differences of the file as a whole.
    notes: Sequence[str] = ()  # For the person who marks.
    student: Student = field(default_factory=Student)
    used: Sequence[str] = ()  # The files that the marks are for, as the student named them.
    unused: Sequence[str] = ()  # The other Haskell files and archives that were handed in.
    instances: Sequence[str] = ()  # Those that were asked for by name. They have no marks.

    @property
    def asked(self) -> list[str]:
        """The rows of its table: the items, and any single instances."""
        return [*self.weights, *self.instances]

    @property
    def has_every_item(self) -> bool:
        return len(self.weights) == len(MARKS)

    @property
    def next_part(self) -> str | None:
        """Of the parts that were checked and need work, the first in the starter."""
        broken = {result.part for result in self.results if not result.earned}
        return next((part for part in PARTS_IN_ORDER if part in broken), None)

    @property
    def status(self) -> Literal["pass", "fail", "error"]:
        if self.error:
            return "error"
        passed = all(result.status == "pass" for result in self.results)
        return "pass" if passed and not self.compile_errors else "fail"

    @property
    def marks(self) -> float:
        return rounded(sum(map(self.score, self.weights)))

    @property
    def maximum(self) -> float:
        return rounded(sum(self.weights.values()))

    def results_for(self, item: str) -> list[Result]:
        """Those of an item, or of a single instance."""
        return [result for result in self.results if item in (result.part, item_of(result.part))]

    def score(self, item: str) -> float:
        """An item's marks in the scheme, scaled to its weight."""
        return rounded(self.marks_in_scheme(item) * self.weights[item] / MARKS[item])

    def marks_in_scheme(self, item: str) -> int:
        return marks_for(item, self._share(item))

    def worth(self, item: str) -> float:
        return rounded(self.weights[item])

    def _share(self, item: str) -> float:
        """How much is right: of a function's cases, or of the twelve instances."""
        if not (results := self.results_for(item)):
            return 0
        if item == "instances":
            broken = {result.part for result in results if not result.earned}
            return 1 - len(broken) / len(INSTANCES)
        if all(result.earned for result in results):
            return 1
        return sum(each.credit for each in results) / sum(each.counted for each in results)

    @property
    def differences(self) -> list[str]:
        """What is not as in the reference, but costs no marks."""
        return self._listed(lambda result: [*result.differences, *result.arrangements])

    @property
    def differences_but_order(self) -> list[str]:
        return self._listed(lambda result: result.differences)

    def _listed(self, differences_of: Callable[[Result], Sequence[str]]) -> list[str]:
        """A broken part's are left out."""
        broken = {result.part for result in self.results if not result.earned}
        sound = [result for result in self.results if result.part not in broken]
        found = [f"{result.part} {text}" for result in sound for text in differences_of(result)]
        return [*self.remarks, *dict.fromkeys(found)]


def note_on_unused(unused: Sequence[str]) -> str:
    return f"handed in, but not used: {', '.join(unused)}"


def rounded(marks: float) -> float:
    """To two places, and an ``int`` if it is whole."""
    near = round(marks, 2)
    return int(near) if near == int(near) else near
