"""One law, tried on one set of inputs. Nothing here is random."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from typing import TypeAlias

from fp_puzzles.laws.equation import Equation, Sides
from fp_puzzles.laws.observer import Observer, equal
from fp_puzzles.laws.report import Finding, cannot_compare, describe, place
from fp_puzzles.laws.sampling import CONTROL
from fp_puzzles.laws.show import show
from fp_puzzles.laws.tables import steady_text

_CHANGED = """A method must not change its container, or use it up; nor must observe.
If only a cache has changed, give the Subject an observe that leaves it out."""
_READ_ONCE = """A result must read the same each time. It may wrap an iterator, which is used up;
or share state with another result, which a later call has changed."""
_IMPURE = "The same expression gave two results. A method keeps state between calls."


class LawViolation(AssertionError):
    """A law does not hold. If the instance raised an exception, that is the ``__cause__``."""


@dataclass(frozen=True)
class Origin:
    """A container that an operation made, and an equal one to read in its stead."""

    container: object
    double: object
    how: str


Origins: TypeAlias = Mapping[int, Origin]
"""By the ``id`` of the container."""


class _Snapshot:
    """A container among the inputs, as it was before the trial."""

    def __init__(self, container: object, observe: Observer, origin: Origin | None) -> None:
        self.container, self._observe, self._origin = container, observe, origin
        self._seen = observe.look(container if origin is None else origin.double)
        self._text = steady_text(self._seen)
        self._kept = None if origin is None else self._seen.value
        if self._seen.value is container:  # Its text may show a cache, which its == leaves out.
            with suppress(Exception):
                self._kept = deepcopy(container)

    def changed(self) -> str | None:
        now = self._observe.look(self.container)
        if (text := steady_text(now)) == self._text:
            return None
        has_copy = self._kept is not None and self._kept is not now.value
        return None if has_copy and equal(now, self._kept) else text

    def __str__(self) -> str:
        text = show(self._seen) if steady_text(self._seen) == self._text else self._text
        return text if self._origin is None else f"{text} (made by {self._origin.how})"


class Trial:
    """Call ``run`` once. It raises a ``TypeError`` if the sides cannot be compared."""

    def __init__(
        self, equation: Equation, observe: Observer, values: Mapping[str, object], origins: Origins
    ) -> None:
        self._equation, self._observe, self._values = equation, observe, values
        self._before = {
            name: {
                id(part): _Snapshot(part, observe, origins.get(id(part)))
                for part in draw.parts(values[name])
            }
            for name, draw in equation.variables.items()
        }

    def run(self) -> Finding | None:
        try:
            outcome = self._compare()
        except CONTROL:
            raise
        except BaseException as error:
            raised = {"raised": describe(error), "at": place(error)}
            return self._finding(raised, self._equation.hint, error)
        if isinstance(outcome, TypeError):
            raise outcome
        return outcome

    def _compare(self) -> Finding | TypeError | None:
        sides = self._equation.sides(**self._values)
        if not isinstance(sides, Sides):
            return TypeError(f"{self._equation.name} must return Sides(left, right)")
        left, right = self._read(sides)
        holds = bool(left == right)
        first = {"left": show(left), "right": show(right)}
        # A method that works in place and returns `self` makes both sides the same object.
        if changed := self._changed():
            return self._finding(changed, _CHANGED)
        if not holds:
            return self._unstable(first) or self._finding(first, self._equation.hint)
        self._disturb()
        again = self._read(sides)
        for side, then, now in zip(first, (left, right), again, strict=True):
            # The text alone may show a cache, and `then` alone may have changed with the result.
            if show(now) != first[side] and (now != then or again[0] != again[1]):
                return self._finding({side: first[side], "read again": show(now)}, _READ_ONCE)
        return None

    def _read(self, sides: Sides[object]) -> tuple[object, object]:
        view = self._equation.view
        return view(sides.left, self._observe), view(sides.right, self._observe)

    def _changed(self) -> dict[str, str]:
        return {
            f"{name}, after" if self._values[name] is each.container else f"in {name}, after": now
            for name, snapshots in self._before.items()
            for each in snapshots.values()
            if (now := each.changed()) is not None
        }

    def _disturb(self) -> None:
        """Use the inputs again, with the last two of each kind swapped: x + z, after x + y."""
        values, kinds = dict(self._values), dict[object, list[str]]()
        for name, draw in self._equation.variables.items():
            kinds.setdefault(draw, []).append(name)
        for *_, one, other in (names for names in kinds.values() if len(names) > 1):
            values[one], values[other] = values[other], values[one]
        if any(len(names) > 1 for names in kinds.values()):
            with suppress(Exception):  # Other trials look for that.
                self._equation.sides(**values)

    def _unstable(self, first: Mapping[str, str]) -> Finding | TypeError | None:
        """Sides that differ mean nothing if one side, computed twice, differs from itself."""
        one, other = (self._read(self._equation.sides(**self._values)) for _ in range(2))
        for side, a, b in zip(first, one, other, strict=True):
            if a != b and show(a) == show(b):
                return cannot_compare(self._observe.subject.name, show(a), show(b))
            if a != b or (show(a) != first[side] and one[0] == one[1]):
                return self._finding({side: first[side], "and then": show(b)}, _IMPURE)
        return None

    def _finding(
        self, outcomes: Mapping[str, str], hint: str | None, cause: BaseException | None = None
    ) -> Finding:
        return Finding(self.inputs(), outcomes, hint, cause)

    def inputs(self) -> dict[str, str]:
        """As text, and as they were before the trial."""

        def as_before(name: str) -> Callable[[object], str]:
            return lambda container: str(self._before[name][id(container)])

        return {
            name: draw.shown(self._values[name], as_before(name))
            for name, draw in self._equation.variables.items()
            if draw.text
        }
