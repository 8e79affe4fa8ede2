"""A block, run as a chain of binds. It serves any monad whose binds are lazy.

``a = yield from m.step()`` pauses the generator, and hands ``m`` over to ``go_on``. That binds
``m`` to a function which sends the answer back in, where it becomes ``a``.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Generator
from functools import wraps
from types import GeneratorType
from typing import Any, ParamSpec, Protocol, TypeAlias

from fp_puzzles.effects.blocks import refusals
from fp_puzzles.effects.blocks.body import Body, PlainGenerator, Returned
from fp_puzzles.effects.blocks.contents import can_be_used_up
from fp_puzzles.typeclasses.misuse import describe_function

P = ParamSpec("P")


class Monad(Protocol):
    """Each step has a value of another type, so in this package their types are left open."""

    @classmethod
    def from_value(cls, value: object, /) -> Monad: ...
    def bind(self, f: Callable[[object], Any], /) -> Monad: ...


Function: TypeAlias = Callable[P, Generator[object, object, object]]


class Call:
    """A block's function with its arguments. It can be started any number of times."""

    __slots__ = ("_args", "_function", "_has_started", "_kwargs", "arguments", "monad")

    def __init__(
        self, monad: type[Monad], function: Function[P], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self.monad = monad
        self._function: Function[...] = function
        self._args = args
        self._kwargs = kwargs
        self.arguments = (*args, *kwargs.values())
        self._has_started = False
        # A generator that is never advanced runs nothing. This one is made only so that a wrong
        # call is refused here, on the caller's own line.
        self._generator()

    def start(self) -> Body:
        """The body for a run of the block."""
        body = self.new_body()
        if self._has_started:
            self.refuse_iterators(body)
        self._has_started = True
        return body

    def new_body(self) -> Body:
        return Body(self._generator(), self.monad)

    def _generator(self) -> PlainGenerator:
        generator = self._function(*self._args, **self._kwargs)
        if not isinstance(generator, GeneratorType):
            name = describe_function(self._function)
            raise TypeError(f"{name} is no block: it has no `yield from m.step()`")
        return generator

    def refuse_iterators(self, body: Body) -> None:
        """An argument that can be read only once is no use to a second body."""
        for argument in self.arguments:
            if can_be_used_up(argument):
                raise refusals.used_up(body, self._name_of(argument))

    def _name_of(self, argument: object) -> str:
        named = inspect.signature(self._function).bind(*self._args, **self._kwargs).arguments
        names = [name for name, value in named.items() if value is argument]
        return f"`{names[0]}`" if names else "an argument"


def block(monad: type[Monad], function: Function[P]) -> Callable[P, Any]:
    """The function, giving a ``monad`` in place of a generator. Each step has one answer."""

    def go_on(body: Body, answer: object) -> Monad:
        step: Any = body.send(answer)
        if isinstance(step, Returned):
            return monad.from_value(step.value)
        m: Monad = step.monad
        return m.bind(lambda answer: go_on(body, answer))

    @wraps(function)
    def called(*args: P.args, **kwargs: P.kwargs) -> Monad:
        call = Call(monad, function, *args, **kwargs)
        return monad.from_value(None).bind(lambda _: go_on(call.start(), None))

    return called
