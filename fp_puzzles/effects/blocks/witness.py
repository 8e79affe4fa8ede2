"""Whether a replay did as the first run did.

The generator that made a step is a witness: a replay must arrive with the variables that it had.
If one does not, something was used up, was drawn at random, or has been changed.
"""

from __future__ import annotations

import dis

from fp_puzzles.effects.blocks import refusals
from fp_puzzles.effects.blocks.body import Body
from fp_puzzles.effects.blocks.caches import names_a_cache
from fp_puzzles.effects.blocks.contents import (
    MISSING,
    can_be_used_up,
    is_code,
    is_plain,
)
from fp_puzzles.effects.blocks.snapshots import Snapshot
from fp_puzzles.effects.blocks.variables import Variable, helpers_variables, quoted, variables

_END_OF_YIELD_FROM = ("RESUME", "JUMP_BACKWARD_NO_INTERRUPT", "END_SEND", "EXTENDED_ARG")


class Witness:
    """What a block held when it made a step."""

    __slots__ = ("_body", "_has_helpers", "_plain", "_replays", "_snapshots", "_state", "_unnamed")

    def __init__(self, body: Body, state: object) -> None:
        self._body = body
        self._replays = 0
        self._state = None if is_plain(state) else Snapshot(state)
        self._unnamed = _numbers_and_texts(body)
        of_helpers = helpers_variables(body)
        self._has_helpers = bool(of_helpers)
        self._plain: dict[Variable, object] = {}
        self._snapshots: dict[Variable, Snapshot] = {}
        for variable, value in (variables(body) | of_helpers).items():
            if names_a_cache(variable[1]):
                continue
            if is_plain(value):
                self._plain[variable] = value
            else:
                self._snapshots[variable] = Snapshot(value)

    def check(self, replay: Body) -> None:
        """Raise an error if anything has been changed, or if the replay holds something else.

        A change may come in any branch, so it is looked for each time. What is random or used up
        shows at once, so that is looked for in the 1st, 2nd, 4th, 8th... replay.
        """
        self._replays += 1
        if self._replays.bit_count() == 1:
            self._check_that_it_holds_the_same(replay)
        if self._replays > 1:
            self._check_that_nothing_has_changed(replay)

    def _check_that_nothing_has_changed(self, replay: Body) -> None:
        for variable, snapshot in self._snapshots.items():
            if not snapshot.matches(snapshot.value):
                raise refusals.changed(replay, quoted(variable))
        if self._state is not None and not self._state.matches(self._state.value):
            raise refusals.changed(replay, "its state")

    def _check_that_it_holds_the_same(self, replay: Body) -> None:
        now = variables(replay)
        if self._has_helpers:
            now |= helpers_variables(replay)
        twins: dict[int, object] = {}
        for variable, snapshot in self._snapshots.items():
            value = now.get(variable)
            counterparts = snapshot.counterparts(value)
            if counterparts is None and value is snapshot.value:
                raise refusals.changed(replay, quoted(variable))
            if counterparts is None:
                raise refusals.another_value(replay, quoted(variable))
            for part, counterpart in zip(snapshot.parts, counterparts, strict=True):
                if counterpart is part and can_be_used_up(part):
                    raise refusals.used_up(replay, quoted(variable))
                twin = twins.setdefault(id(part), counterpart)
                if twin is not counterpart and _mixes_two_runs(part, twin, counterpart):
                    raise refusals.made_anew(replay, quoted(variable))
        for variable, value in self._plain.items():
            if now.get(variable, MISSING) != value:
                raise refusals.another_value(replay, quoted(variable))
        if _numbers_and_texts(replay) != self._unnamed:
            raise refusals.another_value(replay, f"a part of the statement at {replay.line()}")

    def another_path(self, new: Body) -> RuntimeError:
        """The error for a replay that did not arrive. ``new`` has yet to run its first line."""
        given = variables(new) | helpers_variables(new)
        iterators, shared = [], []
        for variable, snapshot in self._snapshots.items():
            if any(map(can_be_used_up, snapshot.parts)):
                iterators.append(quoted(variable))
            if variable in given and not is_code(snapshot.value):
                shared.append(quoted(variable))
        return refusals.another_path(new, self._body.line(), iterators, shared)


def _numbers_and_texts(body: Body) -> list[object]:
    held = body.everything_held()
    return [value for value in held if type(value) in (int, float, str) and value == value]


def _mixes_two_runs(part: object, one: object, other: object) -> bool:
    """Whether a replay has the first run's object in one place, and its own in another."""
    if isinstance(part, (tuple, float)):
        return False
    return one is part or other is part


class Watch:
    """A step's value, which the block must not change: other branches may be given it too."""

    __slots__ = ("_body", "_code", "_instruction", "_line", "_snapshot")

    def __init__(self, body: Body, value: object) -> None:
        frame = body.frames()[-1]
        self._body = body
        self._code = frame.f_code
        self._instruction = frame.f_lasti
        self._line = frame.f_lineno
        self._snapshot = Snapshot(value)

    def check(self) -> None:
        if not self._snapshot.matches(self._snapshot.value):
            raise refusals.changed(self._body, self._name())

    def _name(self) -> str:
        """The variable in which the value was put, if there is one."""
        instructions = dis.get_instructions(self._code)
        later = [each for each in instructions if each.offset > self._instruction]
        use = next(each for each in later if each.opname not in _END_OF_YIELD_FROM)
        if not use.opname.startswith("STORE_"):
            return f"the value of the step at line {self._line}"
        name = use.argrepr.partition(",")[0]
        return f"a step's value, `{name}`,"
