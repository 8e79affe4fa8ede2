"""Make a container deep. By itself, a recursive strategy seldom nests more than five times.

Record how a small value is drawn. If ``Node(Leaf, Leaf)`` goes ``(node (leaf) (leaf))``, then the
steps before its last leaf are ``(node (leaf)``, and those after it are ``)``. Repeat both, and the
strategy itself makes ``Node(Leaf, Node(Leaf, Leaf))``, or a tree of any depth that it allows.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from random import Random
from typing import TypeAlias

from hypothesis import strategies as st

from fp_puzzles.laws.draw import Strategy
from fp_puzzles.laws.sampling import steered
from fp_puzzles.laws.sampling.choices import Choice, Chooser
from fp_puzzles.laws.sampling.neighbours import Answer
from fp_puzzles.laws.user_code import attempt

_LONGEST_RECORD = 200  # A value that takes more steps is not small, and may never end.
_SPREAD = 4


class Bracket(Enum):
    """Where a part of the value begins or ends."""

    OPEN = "("
    CLOSE = ")"


Step: TypeAlias = Answer | Bracket


class _GaveUp(Exception):
    """Ends a draw that has gone on too long, or has left its script."""


@dataclass(frozen=True)
class Recipe:
    """The steps of one draw, cut at both ends of a part and of a like part inside it."""

    start: Sequence[Step]
    way_in: Sequence[Step]
    core: Sequence[Step]
    way_out: Sequence[Step]
    end: Sequence[Step]

    def script(self, depth: int) -> list[Step]:
        ways_in, ways_out = [*self.way_in] * depth, [*self.way_out] * depth
        return [*self.start, *ways_in, *self.core, *ways_out, *self.end]


class Scripted(Chooser):
    """Answers at random, except while it records a draw or follows a script."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)
        self._record: list[Step] | None = None
        self._script: Sequence[Step] | None = None

    def record(self, data: st.DataObject, strategy: Strategy) -> list[Step] | None:
        """The steps of a random draw, if it is small."""
        _, steps = self._draw(data, strategy, None)
        return steps

    def follow(
        self, data: st.DataObject, strategy: Strategy, script: Sequence[Step]
    ) -> list[object]:
        """The one value that a script makes; or none, if the strategy goes another way."""
        value, steps = self._draw(data, strategy, script)
        if steps is None or outline(steps) != outline(script):
            return []
        return [value]

    def _draw(
        self, data: st.DataObject, strategy: Strategy, script: Sequence[Step] | None
    ) -> tuple[object, list[Step] | None]:
        # The import may fail: see `is_available`.
        from fp_puzzles.laws.sampling.depth_limits import draw_without_limits

        steps: list[Step] = []
        self._record, self._script = steps, script
        try:
            drawn = attempt(lambda: (draw_without_limits(data, strategy), steps))
        finally:
            self._record = None
        return drawn.value_or((None, None))

    def choose(self, choice: Choice) -> object:
        if self._record is None:
            return choice.pick(self._random, _SPREAD)
        answer = self._next_answer(choice, len(self._record))
        self._record.append(Answer(choice, answer))
        return answer

    def _next_answer(self, choice: Choice, place: int) -> object:
        if self._script is None:
            if place > _LONGEST_RECORD:
                raise _GaveUp
            return choice.pick(self._random, _SPREAD)
        match self._script[place : place + 1]:
            case [Answer(value=value)]:
                return value
            case _:
                raise _GaveUp

    def enter(self) -> None:
        if self._record is not None:
            self._record.append(Bracket.OPEN)

    def leave(self, discarded: bool) -> None:
        if self._record is None:
            return
        self._record.append(Bracket.CLOSE)
        if discarded:  # However deep it is, it is no part of the value.
            *_, refused = _parts(self._record)
            del self._record[refused]


def outline(steps: Sequence[Step]) -> str:
    """Such as ``(.(.)(.))``, with a dot for each answer."""
    return "".join("." if isinstance(step, Answer) else step.value for step in steps)


def recipes_in(steps: Sequence[Step]) -> Iterator[Recipe]:
    """One for each part that begins as one around it does. Only a trial tells if it recurs."""
    parts = list(_parts(steps))
    for inner in parts:
        around = [part for part in parts if part.start < inner.start and inner.stop < part.stop]
        for outer in around:
            if _begin_alike(steps[outer], steps[inner]):
                yield Recipe(
                    start=steps[: outer.start],
                    way_in=steps[outer.start : inner.start],
                    core=steps[inner],
                    way_out=steps[inner.stop : outer.stop],
                    end=steps[outer.stop :],
                )


def _parts(steps: Sequence[Step]) -> Iterator[slice]:
    starts = []
    for place, step in enumerate(steps):
        if step is Bracket.OPEN:
            starts.append(place)
        elif step is Bracket.CLOSE and starts:
            yield slice(starts.pop(), place + 1)


def _begin_alike(outer: Sequence[Step], inner: Sequence[Step]) -> bool:
    """Do both open as many parts, and then make a choice of one kind?"""
    for one, other in zip(outer, inner, strict=False):
        if isinstance(one, Answer) and isinstance(other, Answer):
            return type(one.choice) is type(other.choice)
        if one is not other:
            return False
    return False


@cache
def is_available() -> bool:
    """Can the kit still steer Hypothesis, and draw with the limits on depth lifted?"""
    numbers = st.recursive(st.just(0), lambda inner: inner.map(abs))

    def record(data: st.DataObject, chooser: Scripted) -> list[Step] | None:
        return chooser.record(data, numbers)

    return bool(attempt(lambda: steered.sample(record, [Scripted("")])).value_or([]))
