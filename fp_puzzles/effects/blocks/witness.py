"""Whether a replay did as the first run did.

The generator that made a step is a witness: a replay must arrive with the variables that it had.
If one does not, something was used up, was drawn at random, or has been changed.
"""

from __future__ import annotations

import dis

from fp_puzzles.effects.blocks import refusals
from fp_puzzles.effects.blocks.body import Body
from fp_puzzles.effects.blocks.contents import is_code, is_plain
from fp_puzzles.effects.blocks.reach import Reach
from fp_puzzles.effects.blocks.snapshots import snapshot_of
from fp_puzzles.effects.blocks.twins import Comparison, Place, compare
from fp_puzzles.effects.blocks.variables import quoted, uses_is, variables

_END_OF_YIELD_FROM = ("RESUME", "JUMP_BACKWARD_NO_INTERRUPT", "END_SEND", "EXTENDED_ARG")


class Witness:
    """What a block held when it made a step."""

    __slots__ = ("_body", "_is_first_replay", "_reach", "_state", "_unnamed", "_variables")

    def __init__(self, body: Body, state: object) -> None:
        self._body = body
        self._is_first_replay = True
        self._state = None if is_plain(state) else snapshot_of(state)
        self._unnamed = _numbers_and_texts(body)
        self._variables = variables(body)
        self._reach = Reach((name, value) for (_, name), value in self._variables.items())

    def check(self, replay: Body) -> list[Place]:
        """Raise an error if anything has been changed, or if the replay holds something else.

        Give the places of the objects that the first run made.
        """
        if name := self._reach.changed():
            raise refusals.changed(replay, f"`{name}`", self._reach.parts_of(name))
        if self._state is not None and self._state.has_changed():
            raise refusals.changed(replay, "its state", self._state.parts.values())
        found = compare(self._variables, variables(replay), with_plain=uses_is(replay.code))
        if found.unlike:
            raise refusals.another_value(replay, quoted(found.unlike))
        if _numbers_and_texts(replay) != self._unnamed:
            raise refusals.another_value(replay, f"a part of the statement at {replay.line()}")
        if self._is_first_replay:  # Every replay shares the same things.
            _check_what_is_shared(replay, found)
            self._is_first_replay = False
        return found.own

    def another_path(self, new: Body) -> RuntimeError:
        """The error for a replay that did not arrive. ``new`` has yet to run its first line."""
        given = Reach((name, value) for (_, name), value in variables(new).items())
        iterators = [f"`{name}`" for name, each in self._reach.snapshots if each.iterators]
        shared = [f"`{name}`" for name, _ in given.snapshots]
        if name := self._reach.changed():
            shared = [f"`{name}`"]
        return refusals.another_path(new, self._body.line(), iterators, shared)


def _check_what_is_shared(replay: Body, found: Comparison) -> None:
    """It must hold no iterator, and nothing of which the replay has a twin somewhere else."""
    own = {id(place.part): place for place in found.own if _has_an_identity(place.part)}
    shared = Reach((place.variable[1], place.part) for place in found.shared)
    for name, snapshot in shared.snapshots:
        if snapshot.iterators:
            raise refusals.used_up(replay, f"`{name}`")
        for mixed in own.keys() & snapshot.parts.keys():
            raise refusals.made_anew(replay, quoted(own[mixed].variable))


def _has_an_identity(part: object) -> bool:
    """Whether it matters which of two twins a block holds."""
    return not (is_plain(part) or is_code(part) or isinstance(part, (tuple, float)))


def _numbers_and_texts(body: Body) -> list[object]:
    held = body.everything_held()
    return [value for value in held if type(value) in (int, float, str) and value == value]


class Watch:
    """A step's value, which the block must not change: other branches may be given it too."""

    __slots__ = ("_body", "_code", "_instruction", "_line", "_snapshot")

    def __init__(self, body: Body, value: object) -> None:
        frame = body.frames()[-1]
        self._body = body
        self._code = frame.f_code
        self._instruction = frame.f_lasti
        self._line = frame.f_lineno
        self._snapshot = snapshot_of(value)

    def check(self) -> None:
        if self._snapshot.has_changed():
            raise refusals.changed(self._body, self._name(), self._snapshot.parts.values())

    def _name(self) -> str:
        """The variable in which the value was put, if there is one."""
        instructions = dis.get_instructions(self._code)
        later = [each for each in instructions if each.offset > self._instruction]
        use = next(each for each in later if each.opname not in _END_OF_YIELD_FROM)
        if not use.opname.startswith("STORE_"):
            return f"the value of the step at line {self._line}"
        name = use.argrepr.partition(",")[0]
        return f"a step's value, `{name}`,"
