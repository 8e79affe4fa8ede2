"""A line that makes a monad and drops it: ``State.put(0)`` for ``yield from State.put(0).step()``.

Only a profile function is shown what a call returns. That slows Python down, so one is set only
until each such call of a block has been seen once, to give something else.
"""

from __future__ import annotations

import dis
import sys
from functools import lru_cache
from itertools import pairwise
from types import CodeType, FrameType, GeneratorType

from fp_puzzles.effects.blocks.steps import dropped_steps
from fp_puzzles.typeclasses.sequencing import StackSafe

_CALLS = ("CALL", "CALL_KW", "CALL_FUNCTION_EX")
_NAMES_FROM_OUTSIDE = ("LOAD_GLOBAL", "LOAD_DEREF")


class Statements:
    """Those of a block's statements that are just a call or a name, and are yet to be checked."""

    def __init__(self, code: CodeType) -> None:
        self.calls: list[range] = []  # The offsets of each one's instruction.
        self.names: list[dis.Instruction] = []
        for instruction, following in pairwise(dis.get_instructions(code)):
            if following.opname != "POP_TOP":
                continue
            if instruction.opname in _CALLS:
                self.calls.append(range(instruction.offset, following.offset))
            elif instruction.opname in _NAMES_FROM_OUTSIDE:
                self.names.append(instruction)

    def run(self, generator: GeneratorType[object, object, object], answer: object) -> object:
        """Send an answer in. A monad that is dropped is noted as a step that is never taken."""
        frame = generator.gi_frame if self.calls or self.names else None
        if frame is None:
            return generator.send(answer)
        for name in self.names:
            if isinstance(_value_of(name.argval, frame), StackSafe):
                _note(frame, name.positions.lineno if name.positions else None)
        other = sys.getprofile()
        if not self.calls or not (other is None or isinstance(other, _Profile)):
            return generator.send(answer)
        sys.setprofile(_Profile(self, frame))
        try:
            return generator.send(answer)
        finally:
            sys.setprofile(other)


statements_of = lru_cache(maxsize=1024)(Statements)
"""All runs of a block share what has been checked."""


class _Profile:
    def __init__(self, statements: Statements, frame: FrameType) -> None:
        self._statements = statements
        self._frame = frame

    def __call__(self, frame: FrameType, event: str, result: object) -> None:
        if event == "return" and frame.f_back is self._frame:
            self._call_gave(result)
        elif event == "c_call" and frame is self._frame:  # Such as `print` or `list.append`.
            self._call_gave(None)

    def _call_gave(self, result: object) -> None:
        calls = self._statements.calls
        others = [call for call in calls if self._frame.f_lasti not in call]
        if others == calls:  # The result of this call is used.
            return
        if isinstance(result, StackSafe):
            _note(self._frame, self._frame.f_lineno)
        else:
            self._statements.calls = others


def _value_of(name: str, frame: FrameType) -> object:
    return frame.f_locals.get(name, frame.f_globals.get(name))


def _note(frame: FrameType, line: int | None) -> None:
    dropped = dropped_steps.get()
    if dropped is not None:
        dropped.append(f"{frame.f_code.co_filename}, line {line}")
