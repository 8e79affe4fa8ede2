"""What is found out about a submission, and the marks that follow."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from fp_puzzles.compare.scheme import INSTANCES, MARKS, item_of, marks_for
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
    remarks: Sequence[str] = ()  # Differences of the file as a whole.
    notes: Sequence[str] = ()  # For the person who marks.

    @property
    def status(self) -> Literal["pass", "fail", "error"]:
        if self.error:
            return "error"
        passed = all(result.status == "pass" for result in self.results)
        return "pass" if passed and not self.compile_errors else "fail"

    @property
    def marks(self) -> float:
        return _tidy(sum(map(self.score, self.weights)))

    @property
    def maximum(self) -> float:
        return _tidy(sum(self.weights.values()))

    def results_for(self, item: str) -> list[Result]:
        return [result for result in self.results if item_of(result.part) == item]

    def score(self, item: str) -> float:
        """An item's marks in the scheme, scaled to its weight."""
        return _tidy(marks_for(item, self._share(item)) * self.weights[item] / MARKS[item])

    def worth(self, item: str) -> float:
        return _tidy(self.weights[item])

    def _share(self, item: str) -> float:
        """How much is right: of a function's cases, or of the twelve instances."""
        if not (results := self.results_for(item)):
            return 0
        if item == "instances":
            return 1 - len({result.part for result in results if not result.earned}) / len(
                INSTANCES
            )
        if all(result.earned for result in results):
            return 1
        return sum(each.credit for each in results) / sum(each.counted for each in results)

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


def _tidy(marks: float) -> float:
    """To two places, and an ``int`` if it is whole."""
    rounded = round(marks, 2)
    return int(rounded) if rounded == int(rounded) else rounded
