"""Do-notation: a generator, run as a chain of binds. It serves any monad whose binds are lazy.

``a = yield from m.step()`` pauses the generator, and hands ``m`` over to ``go_on``. That binds
``m`` to a function which sends the answer back in, where it becomes ``a``.

A search may have a second answer, but a generator cannot be copied or wound back. So a new one is
started, and is sent the earlier answers again until it stands at the same step: a *replay*.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import wraps
from types import FrameType, GeneratorType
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
    """An answer that was sent in, and where the generator then paused."""

    answer: object
    paused_at: list[int]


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

        # A generator that is never advanced runs nothing. This one is made only so that a wrong
        # call is refused here, on the caller's own line. Each run makes another.
        start()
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
        return step.monad.bind(_Rest(self, body, history))

    def replay(self, history: Trail[_Sent]) -> Body:
        """A new generator, paused where the old one was after these answers."""
        body = self.start()
        for answer, paused_at in in_order(history):
            try:
                body.send(answer)
            except Exception as error:  # The first time, it neither raised nor returned here.
                raise _another_path(body) from error
            if _position(body) != paused_at:
                raise _another_path(body)
        return body

    def _misuse(self, body: Body, yielded: object) -> TypeError:
        if isinstance(yielded, Step):
            cause = f"has a step of {class_name(yielded.monad)}; one block cannot mix two monads"
        else:
            cause = f"yielded {class_name(yielded)}; write each step as `yield from m.step()`"
        error = TypeError(f"{_users_line(body)}: a {self.monad.__name__} block {cause}")
        body.close()
        return error


@dataclass(slots=True)
class _Rest:
    """The rest of a block: the function to which one of its steps is bound."""

    run: _Run
    paused: Body | None
    history: Trail[_Sent]

    def __call__(self, answer: object) -> _Monad:
        """The step's first answer takes the paused generator. Each later one needs a replay."""
        body = self.paused or self.run.replay(self.history)
        self.paused = None
        return self.run.go_on(body, self.history, answer)


def _another_path(body: Body) -> RuntimeError:
    return RuntimeError(
        f"the block {body.__qualname__} took another path when it was replayed. "
        "Does it use up an iterator, or change something outside itself?"
    )


def _users_frames(body: Body) -> list[FrameType]:
    """The frames of a paused block, and of any helpers that it has entered by ``yield from``."""
    frames = []
    generator: object = body
    while isinstance(generator, GeneratorType) and generator.gi_code is not _STEP:
        assert generator.gi_frame is not None  # It has just yielded.
        frames.append(generator.gi_frame)
        generator = generator.gi_yieldfrom
    return frames


def _position(body: Body) -> list[int]:
    """The instruction at which each of those frames is paused."""
    return [frame.f_lasti for frame in _users_frames(body)]


def _users_line(body: Body) -> str:
    """The line of the ``yield``."""
    frame = _users_frames(body)[-1]
    return f"{frame.f_code.co_filename}, line {frame.f_lineno}"


def step(monad: M) -> Generator[Step[M], object, Any]:
    """Pause the block, and give back what it is sent: a value of ``monad``."""
    return (yield Step(monad))


_STEP = step.__code__
