"""One law, tried on one set of inputs. Nothing here is random."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from hypothesis.errors import UnsatisfiedAssumption
from returns.pipeline import is_successful

from fp_puzzles.laws.definition.equation import Equation, Sides
from fp_puzzles.laws.definition.observer import Observer
from fp_puzzles.laws.definition.sameness import exceptions_in, same
from fp_puzzles.laws.report.errors import describe, place
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.report.text import cannot_compare
from fp_puzzles.laws.run.results import Finding
from fp_puzzles.laws.run.side_effects import Origins, Snapshot
from fp_puzzles.laws.user_code import attempt

_CHANGED = """A method must not change its container, or use it up; nor must observe.
If only a cache has changed, give the Subject an observe that leaves it out."""
_READ_ONCE = """A result must read the same each time. It may wrap an iterator, which is used up;
or share state with another result, which a later call has changed."""
_IMPURE = "The same expression gave two results. A method keeps state between calls."


class _Reading(NamedTuple):
    """Both sides of a law as observed, and their text at that moment, by ``left`` and ``right``."""

    views: dict[str, object]
    texts: dict[str, str]
    sides_agree: bool


def _told_apart(reading: _Reading) -> dict[str, str]:
    """The texts of sides that differ. ``Failure`` prints an exception without its class."""
    texts = dict(reading.texts)
    if texts["left"] == texts["right"]:
        for side, view in reading.views.items():
            if errors := exceptions_in(view):
                texts[side] += f", which holds {', '.join(map(show, errors))}"
    return texts


class Trial:
    """Call ``run`` once. It raises a ``TypeError`` if the sides cannot be compared."""

    def __init__(
        self, equation: Equation, observe: Observer, values: Mapping[str, object], origins: Origins
    ) -> None:
        self._equation, self._observe, self._values = equation, observe, values
        self._snapshots = {
            name: {
                id(container): Snapshot(container, observe, origins.get(id(container)))
                for container in variable.parts(values[name])
            }
            for name, variable in equation.variables.items()
        }

    def run(self) -> Finding | None:
        result = attempt(self._compare)
        if not is_successful(result):
            error = result.failure()
            raised = {"raised": describe(error), "at": place(error)}
            return Finding(self.inputs(), raised, self._equation.hint, error)
        outcome = result.unwrap()
        if isinstance(outcome, TypeError):
            raise outcome
        return outcome

    def _compare(self) -> Finding | TypeError | None:
        """A ``TypeError`` of the kit's own is returned, to keep it apart from one of the user's."""
        # 1. Compute both sides.
        sides = self._equation.sides(**self._values)
        if not isinstance(sides, Sides):
            return TypeError(f"{self._equation.name} must return Sides(left, right)")
        first = self._read(sides)

        # 2. A method that works in place and returns `self` would make both sides one object.
        if changes := self._changes():
            return self._finding(changes, _CHANGED)

        # 3. Sides that differ break the law, unless even one side differs from itself.
        if not first.sides_agree:
            return self._impurity(first) or self._finding(_told_apart(first), self._equation.hint)

        # 4. Sides that agree must stay as they are.
        self._use_inputs_again()
        return self._read_differently(first, self._read(sides))

    def _read(self, sides: Sides[object]) -> _Reading:
        left = self._equation.view(sides.left, self._observe)
        right = self._equation.view(sides.right, self._observe)
        sides_agree = same(left, right)
        texts = {"left": show(left), "right": show(right)}
        return _Reading({"left": left, "right": right}, texts, sides_agree)

    def _changes(self) -> dict[str, str]:
        changes = {}
        for name, snapshots in self._snapshots.items():
            for snapshot in snapshots.values():
                if (now := snapshot.text_if_changed()) is not None:
                    is_whole = snapshot.container is self._values[name]
                    changes[f"{name}, after" if is_whole else f"in {name}, after"] = now
        return changes

    def _impurity(self, first: _Reading) -> Finding | TypeError | None:
        """Compute both sides twice more, and hold each side against itself."""
        second = self._read(self._equation.sides(**self._values))
        third = self._read(self._equation.sides(**self._values))
        for side in first.views:
            differs = not same(second.views[side], third.views[side])
            if differs and second.texts[side] == third.texts[side]:
                name = self._observe.subject.name
                return cannot_compare(name, second.texts[side], third.texts[side])
            failed_only_once = second.sides_agree and second.texts[side] != first.texts[side]
            if differs or failed_only_once:
                outcomes = {side: first.texts[side], "and then": third.texts[side]}
                return self._finding(outcomes, _IMPURE)
        return None

    def _use_inputs_again(self) -> None:
        """With the last two of each kind swapped: x + z may overwrite what x + y shares."""
        names_by_kind: dict[object, list[str]] = {}
        for name, variable in self._equation.variables.items():
            names_by_kind.setdefault(variable, []).append(name)
        pairs = [names[-2:] for names in names_by_kind.values() if len(names) > 1]
        values = dict(self._values)
        for one, other in pairs:
            values[one], values[other] = values[other], values[one]
        if pairs:
            with suppress(UnsatisfiedAssumption):
                attempt(lambda: self._equation.sides(**values))  # Other trials see what it raises.

    def _read_differently(self, first: _Reading, again: _Reading) -> Finding | None:
        for side in first.views:
            if again.texts[side] == first.texts[side]:
                continue
            # The text alone may show a cache, and the first view may have changed with the result.
            if not same(again.views[side], first.views[side]) or not again.sides_agree:
                outcomes = {side: first.texts[side], "read again": again.texts[side]}
                return self._finding(outcomes, _READ_ONCE)
        return None

    def _finding(self, outcomes: Mapping[str, str], hint: str | None) -> Finding:
        return Finding(self.inputs(), outcomes, hint)

    def inputs(self) -> dict[str, str]:
        """As text, and as they were before the trial."""

        def as_before(name: str) -> Callable[[object], str]:
            return lambda container: str(self._snapshots[name][id(container)])

        return {
            name: variable.shown(self._values[name], as_before(name))
            for name, variable in self._equation.variables.items()
            if variable.text
        }
