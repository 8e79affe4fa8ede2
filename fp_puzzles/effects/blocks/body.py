"""One run of a block's function: a generator, and what can be seen of it while it is paused."""

from __future__ import annotations

import dis
import gc
import sys
from collections.abc import Generator
from types import CodeType, FrameType, GeneratorType
from typing import NamedTuple, TypeAlias

from fp_puzzles.effects.blocks.dropped import Statements, statements_of
from fp_puzzles.effects.blocks.steps import OneUse, Step, dropped_steps, pause
from fp_puzzles.typeclasses.misuse import class_name

PlainGenerator: TypeAlias = "GeneratorType[object, object, object]"

_PAUSE = pause.__code__
_YIELD_FROM = dis.opmap["GET_YIELD_FROM_ITER"]
_WRITE_A_STEP = "write each step as `yield from m.step()`"


class Returned(NamedTuple):
    """The end of a block."""

    value: object


class Body:
    """The generator of a block whose steps are of the class ``monad``."""

    __slots__ = ("_dropped", "_generator", "_monad", "_statements")

    def __init__(self, generator: PlainGenerator, monad: type) -> None:
        self._generator = generator
        self._monad = monad
        self._dropped: list[str] = []
        self._statements = statements_of(generator.gi_code)

    @property
    def name(self) -> str:
        return self._generator.__qualname__

    @property
    def code(self) -> CodeType:
        return self._generator.gi_code

    def send(self, answer: object) -> Step[object] | Returned:
        """Give the paused step its answer, and run as far as the next step, or the end."""
        outer = dropped_steps.set(self._dropped)
        try:
            yielded = self._statements.run(self._generator, answer)
        except StopIteration as end:
            return self._returned(end.value)
        except TypeError as error:
            _explain_if_not_iterable(error)
            raise
        finally:
            dropped_steps.reset(outer)
        if not isinstance(yielded, Step) or not isinstance(yielded.monad, self._monad):
            raise self._misuse(yielded)
        if self._dropped:
            raise _not_taken(self._dropped[0])
        return yielded

    def _returned(self, value: object) -> Returned:
        if self._dropped:
            raise _not_taken(self._dropped[0])
        if type(value) is OneUse:
            raise _not_taken(value.place)
        if isinstance(value, self._monad):
            raise TypeError(
                f"the block {self.name} returns a {self._monad.__name__}, which is never run; "
                "write `return (yield from m.step())`. If it is meant as a value, return `[m]`"
            )
        return Returned(value)

    def _misuse(self, yielded: object) -> TypeError:
        if isinstance(yielded, Step):
            cause = f"has a step of {class_name(yielded.monad)}; one block cannot mix two monads"
        elif isinstance(yielded, Generator):
            cause = f"yielded generator; {_WRITE_A_STEP}"
        else:
            cause = f"yielded {class_name(yielded)}; {_WRITE_A_STEP}"
        error = TypeError(f"{self.line()}: a {self._monad.__name__} block {cause}")
        self._generator.close()
        return error

    def _generators(self) -> list[PlainGenerator]:
        """The block's own, and those of any helpers that it has entered by ``yield from``."""
        generators = []
        generator: object = self._generator
        while isinstance(generator, GeneratorType) and generator.gi_code is not _PAUSE:
            generators.append(generator)
            generator = generator.gi_yieldfrom
        return generators

    def frames(self) -> list[FrameType]:
        return [generator.gi_frame for generator in self._generators() if generator.gi_frame]

    def position(self) -> list[int]:
        """The instruction at which each generator is paused."""
        return [frame.f_lasti for frame in self.frames()]

    def line(self) -> str:
        """The line of the ``yield``."""
        return _line(self.frames()[-1])

    def everything_held(self) -> list[object]:
        """Named or not. In ``f() + (yield from m.step())``, the value of ``f()`` has no name."""
        return gc.get_referents(*self._generators())


def _line(frame: FrameType) -> str:
    return f"{frame.f_code.co_filename}, line {frame.f_lineno}"


def _not_taken(place: str) -> TypeError:
    return TypeError(f"{place}: this step is never taken; {_WRITE_A_STEP}")


# `yield from m`, with no `.step()`


def _no_step(place: str) -> TypeError:
    return TypeError(f"{place}: this `yield from` has no `.step()`; {_WRITE_A_STEP}")


def _explain_if_not_iterable(error: TypeError) -> None:
    """Of ``yield from state``, Python says only that a ``State`` is not iterable."""
    last = error.__traceback__
    while last is not None and last.tb_next is not None:
        last = last.tb_next
    if last is not None and last.tb_frame.f_code.co_code[last.tb_lasti] == _YIELD_FROM:
        raise _no_step(f"{last.tb_frame.f_code.co_filename}, line {last.tb_lineno}") from error


def refuse_yield_from() -> None:
    """For ``Logic.__iter__``. If ``m`` had no answers, ``yield from m`` would do nothing at all.

    A block may loop over a search, and so may an ordinary generator that the block reads.
    """
    if dropped_steps.get() is None:  # No block is running.
        return
    frame = sys._getframe(2)
    if frame.f_code.co_code[frame.f_lasti] == _YIELD_FROM and _yields_to_a_block(frame):
        raise _no_step(_line(frame))


def _yields_to_a_block(frame: FrameType) -> bool:
    """Whether nothing but ``yield from`` lies between this frame and the block's runner."""
    caller: FrameType | None = frame
    while caller and (caller := caller.f_back):
        if caller.f_code is Statements.run.__code__:
            return True
        instructions = dis.get_instructions(caller.f_code)
        done = [each.opname for each in instructions if each.offset <= caller.f_lasti]
        if done[-1] != "SEND":
            return False
    return False
