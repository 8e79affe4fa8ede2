"""Do-notation: a generator, run as a chain of binds. It serves any monad whose binds are lazy.

``a = yield from m.step()`` pauses the generator, and hands ``m`` over to ``go_on``. That binds
``m`` to a function which sends the answer back in, where it becomes ``a``.

A search may have a second answer, but a generator cannot be copied or wound back. So a new one is
started, and is sent the earlier answers again until it stands at the same step: a *replay*.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, wraps
from types import GeneratorType
from typing import Any, Generic, NamedTuple, ParamSpec, Protocol, TypeAlias, TypeVar

from fp_puzzles.typeclasses.misuse import class_name, describe_function
from fp_puzzles.typeclasses.sequencing import Trail, in_order

P = ParamSpec("P")
M = TypeVar("M")
M_co = TypeVar("M_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Step(Generic[M_co]):
    """What ``m.step()`` yields. Nothing else makes one, so a bare ``yield`` is seen to be wrong."""

    monad: M_co


class _Monad(Protocol):
    """Each step has a value of another type, so in this file their types are left open."""

    @classmethod
    def from_value(cls, value: object, /) -> _Monad: ...
    def bind(self, f: Callable[[object], Any], /) -> _Monad: ...


Body: TypeAlias = "GeneratorType[object, object, object]"


class _Sent(NamedTuple):
    """An answer that was sent in, and the instruction at which the generator then paused."""

    answer: object
    paused_at: int


def block(
    monad: type[_Monad], function: Callable[P, Generator[object, object, object]], *, branches: bool
) -> Callable[P, Any]:
    """The function, giving a ``monad`` in place of a generator.

    If the monad ``branches``, a step may have many answers, and those so far are kept for a replay.
    """

    @wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> _Monad:
        def start() -> Body:
            body = function(*args, **kwargs)
            if not isinstance(body, GeneratorType):
                raise TypeError(
                    f"{describe_function(function)} is no block: it has no `yield from m.step()`"
                )
            return body

        start()  # This runs none of the body, but refuses a wrong call on the caller's own line.
        run = _Run(monad, start, branches)
        return monad.from_value(None).bind(lambda _: run.go_on(start(), None, None))

    return call


@dataclass(slots=True)
class _Run:
    """One call of a block."""

    monad: type[_Monad]
    start: Callable[[], Body]
    branches: bool

    def go_on(self, body: Body, history: Trail[_Sent], answer: object) -> _Monad:
        """Send an answer in, and bind the next step to the rest of the block."""
        try:
            step = body.send(answer)
        except StopIteration as end:
            return self.monad.from_value(end.value)
        if not isinstance(step, Step) or not isinstance(step.monad, self.monad):
            raise self._misuse(body, step)
        if self.branches:
            history = (_Sent(answer, _position(body)), history)
        return step.monad.bind(partial(self._resume, [body], history))

    def _resume(self, paused: list[Body], history: Trail[_Sent], answer: object) -> _Monad:
        """A step's first answer takes the paused generator. Each later one needs a replay."""
        body = paused.pop() if paused else self._replay(history)
        return self.go_on(body, history, answer)

    def _replay(self, history: Trail[_Sent]) -> Body:
        body = self.start()
        for answer, paused_at in in_order(history):
            with suppress(StopIteration):
                body.send(answer)
            if _position(body) != paused_at:
                raise RuntimeError(
                    f"the block {body.__qualname__} took another path when it was replayed. "
                    "Does it use up an iterator, or change something outside itself?"
                )
        return body

    def _misuse(self, body: Body, yielded: object) -> TypeError:
        if isinstance(yielded, Step):
            cause = f"has a step of {class_name(yielded.monad)}; one block cannot mix two monads"
        else:
            cause = f"yielded {class_name(yielded)}; write each step as `yield from m.step()`"
        error = TypeError(f"{_users_line(body)}: a {self.monad.__name__} block {cause}")
        body.close()
        return error


def _position(body: Body) -> int:
    """The instruction at which a generator is paused, or -1 if it has ended."""
    return -1 if body.gi_frame is None else body.gi_frame.f_lasti


def _users_line(body: Body) -> str:
    """The line of the ``yield``. It may be in a helper, reached by ``yield from``."""
    while isinstance(body.gi_yieldfrom, GeneratorType) and body.gi_yieldfrom.gi_code is not _STEP:
        body = body.gi_yieldfrom
    assert body.gi_frame is not None  # It has just yielded.
    return f"{body.gi_code.co_filename}, line {body.gi_frame.f_lineno}"


def step(monad: M) -> Generator[Step[M], object, Any]:
    """Pause the block, and give back what it is sent: a value of ``monad``."""
    return (yield Step(monad))


_STEP = step.__code__
