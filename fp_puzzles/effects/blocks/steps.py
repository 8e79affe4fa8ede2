"""What ``m.step()`` makes: a thing to be taken by ``yield from``, exactly once."""

from __future__ import annotations

import sys
from collections.abc import Generator
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

M = TypeVar("M")
M_co = TypeVar("M_co", covariant=True)

dropped_steps: ContextVar[list[str] | None] = ContextVar("dropped_steps", default=None)
"""While a block's body runs, the list in which a step that is never taken leaves its line."""


class Step(Generic[M_co]):
    """What ``m.step()`` yields. Nothing else makes one, so a bare ``yield`` is seen to be wrong."""

    __slots__ = ("monad",)

    def __init__(self, monad: M_co) -> None:
        self.monad = monad


def step(monad: M) -> Generator[Step[M], object, Any]:
    """Pause the block, and give back what it is sent: a value of ``monad``."""
    users_frame = sys._getframe(2)  # It called the method `step`, which called this function.
    return OneUse(monad, users_frame.f_code.co_filename, users_frame.f_lineno)


def pause(monad: M) -> Generator[Step[M], object, object]:
    return (yield Step(monad))


class OneUse(Generator[Step[M], object, object]):
    """``pause(monad)``, but it notices if it is taken twice, or not at all."""

    __slots__ = ("_dropped", "_file", "_is_taken", "_line", "_pause")

    def __init__(self, monad: M, file: str, line: int) -> None:
        self._is_taken = False
        self._dropped = dropped_steps.get()
        self._pause = pause(monad)
        self._file = file
        self._line = line

    @property
    def place(self) -> str:
        return f"{self._file}, line {self._line}"

    def __iter__(self) -> Generator[Step[M], object, object]:
        """``yield from`` calls this."""
        if self._is_taken:
            raise TypeError(
                f"{self.place}: this step is taken twice; "
                "keep `m` itself, and write `yield from m.step()` each time"
            )
        self._is_taken = True
        return self._pause

    def __del__(self) -> None:
        """Python ignores an exception from here, so the block raises it when it next pauses."""
        if not self._is_taken and self._dropped is not None:
            self._dropped.append(self.place)

    def send(self, answer: object, /) -> Step[M]:
        self._is_taken = True
        return self._pause.send(answer)

    def throw(self, *error: Any) -> Step[M]:  # noqa: ANN401
        return self._pause.throw(*error)
