"""Watch a method as it runs, for what an unknown cannot notice by itself.

Python calls a *trace function* at each call, instruction and exception. Ours tells the witness of
a silent look, of a call that a ``try`` surrounds, and of anything else that rules out a proof.
"""

from __future__ import annotations

import gc
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType, TracebackType
from typing import TYPE_CHECKING, Any

from fp_puzzles.laws.definition.subclasses import is_standard
from fp_puzzles.laws.proof import purity
from fp_puzzles.laws.proof.free import LOOKS_AT_AN_EFFECT, Free
from fp_puzzles.laws.proof.objects import attributes_of, has_hidden_parts, items_of
from fp_puzzles.laws.proof.silent_looks import is_silent, looked_at
from fp_puzzles.laws.proof.source import UNSEEN
from fp_puzzles.laws.proof.unknown import Looked, Obstacle, Unknown, Witness, is_unknown, term_of

if TYPE_CHECKING:
    from _typeshed import TraceFunction

_UNSEEN = """This line uses `is`, `type`, `id` or `callable`, on a value that the proof cannot see.
Define the class in a file or a notebook. Put the value in a variable, and test that directly."""
_CATCHES = """A `try`, `with` or `next` around this call may catch what the function raises.
A function that raises would then break the law, as it does for Try."""
_SAME_OBJECT = "This line asks if two containers are one object. They may be, but never are here."
_CHANCE = "This line reads a clock, or draws at random, so one run does not speak for all."
_EFFECT = "traverse looks at an effect, so it may treat one applicative unlike the others."


@contextmanager
def watching(witness: Witness, outside: purity.Outside) -> Iterator[None]:
    before = sys.gettrace()
    was_collecting = gc.isenabled()
    gc.disable()  # Its callbacks would be taken for a part of the method.
    sys._getframe().f_trace_opcodes = True  # Python 3.12 reports no instruction without this.
    sys.settrace(_Tracer(witness, outside).on_call)
    try:
        yield
    finally:
        sys.settrace(before)
        if was_collecting:
            gc.enable()


class _Tracer:
    def __init__(self, witness: Witness, outside: purity.Outside) -> None:
        self._witness = witness
        self._outside = outside
        self._watched: set[FrameType] = set()

    def on_call(self, frame: FrameType, _event: str, _details: object) -> TraceFunction | None:
        if frame.f_code is Unknown.__call__.__code__:
            self._note_a_catch(frame)
        if frame.f_code in LOOKS_AT_AN_EFFECT:
            self._note_a_look_at_an_effect(frame.f_back)
        if not self._is_to_be_watched(frame):
            return None
        if purity.is_users_module(_module(frame)):
            self._outside.note_globals(frame)
        self._watched.add(frame)
        frame.f_trace = self.on_event  # Python 3.13 wants this first.
        frame.f_trace_opcodes = True
        return self.on_event

    def _is_to_be_watched(self, frame: FrameType) -> bool:
        """All but the kit's own code, and the standard library's work for it."""
        if _module(frame).startswith("fp_puzzles.laws"):
            return False
        return frame.f_back in self._watched or not _is_standard(frame)

    def on_event(self, frame: FrameType, event: str, details: Any) -> TraceFunction:  # noqa: ANN401
        if event == "opcode" and not _is_generated(frame):
            self._note_silent_looks(frame)
            if purity.uses_clock_or_random(frame):
                self._note(Obstacle(_CHANCE), frame)
        if event == "return" and is_silent(details) and not _is_standard(frame):
            self._note(Obstacle(_UNSEEN), frame)  # As in `pick()(a)`, where `pick` gives `type`.
        if event == "exception" and not _is_standard(frame):
            # `re.match` never touches an unknown. It just refuses it, and a method may catch that.
            _, error, where = details
            if isinstance(error, TypeError):
                self._witness.obstacles.append(error.with_traceback(where))
        return self.on_event

    def _note_silent_looks(self, frame: FrameType) -> None:
        values = looked_at(frame)
        if len({id(value) for value in values if _directly_holds_an_unknown(value)}) > 1:
            self._note(Obstacle(_SAME_OBJECT), frame)
        for value in values:
            if value is UNSEEN and _may_have_an_unknown(frame):
                self._note(Obstacle(_UNSEEN), frame)
            elif is_unknown(value):
                self._note(Looked(term_of(value)), frame)
            elif type(value) is Free:
                self._note_a_look_at_an_effect(frame)

    def _note_a_look_at_an_effect(self, frame: FrameType | None) -> None:
        """Our own ``lift`` and its kin may look, to stop early. A user's code may not."""
        while frame is not None and _is_standard(frame):  # `isinstance` may go through `abc`.
            frame = frame.f_back
        if frame is not None and purity.is_users_module(_module(frame)):
            self._note(Obstacle(_EFFECT), frame)

    def _note_a_catch(self, call: FrameType) -> None:
        for frame, _ in traceback.walk_stack(call):
            if frame in self._watched and purity.may_catch(frame):
                self._note(Obstacle(_CATCHES), frame)

    def _note(self, look: BaseException, frame: FrameType) -> None:
        """Keep it, with a traceback that leads to the frame, as if it had been raised there."""
        where = None
        for each, line in traceback.walk_stack(frame):
            if each in self._watched:
                where = TracebackType(where, each, each.f_lasti, line or each.f_code.co_firstlineno)
        self._witness.obstacles.append(look.with_traceback(where))


def _may_have_an_unknown(frame: FrameType) -> bool:
    """The standard library does much that has no part in a method's work, as for ``Box[A]``."""
    if not _is_standard(frame):
        return True
    return any(
        is_unknown(value) or _directly_holds_an_unknown(value) for value in frame.f_locals.values()
    )


def _directly_holds_an_unknown(value: object) -> bool:
    if is_unknown(value) or has_hidden_parts(value):
        return False
    return any(map(is_unknown, [*items_of(value), *attributes_of(value).values()]))


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", ""))


def _is_standard(frame: FrameType) -> bool:
    return is_standard(_module(frame))


def _is_generated(frame: FrameType) -> bool:
    """The methods that ``dataclass`` and ``namedtuple`` write have no source, and only pass on."""
    by_dataclass = frame.f_code.co_qualname.startswith("__create_fn__")
    return by_dataclass or _module(frame).startswith("namedtuple_")
