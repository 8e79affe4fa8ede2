"""Read a value back as a term: an object by its parts, and a function by calling it on unknowns.

>>> print(TermReader(Witness()).read([None, lambda a, b: (b, a)]))
[None, lambda a, b: (b, a)]
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from types import FunctionType, MethodType

from fp_puzzles.effects import Logic, State
from fp_puzzles.laws.definition.observer import Seen
from fp_puzzles.laws.proof.closures import may_have_changed, reachable
from fp_puzzles.laws.proof.free import Free
from fp_puzzles.laws.proof.objects import (
    attributes_of,
    has_hidden_parts,
    items_of,
    one_call_shows_all,
)
from fp_puzzles.laws.proof.shapes import run_logic
from fp_puzzles.laws.proof.terms import (
    Call,
    Constant,
    Data,
    Field,
    Lambda,
    Term,
    Unread,
    Variable,
    mentions,
)
from fp_puzzles.laws.proof.unknown import KeepsStateInside, Unknown, Witness, term_of


@dataclass(frozen=True)
class TermReader:
    """``scope`` has the variables that are bound around the value, outermost first.

    A function that is made for real values is not called, unless the reader ``calls_functions``.
    """

    witness: Witness
    scope: tuple[Variable, ...] = ()
    calls_functions: bool = True

    def read(self, value: object) -> Term:
        match value:
            case Unknown():
                return self.read_arguments(term_of(value))
            case Seen():
                return self.read(value.value)
            case FunctionType() | MethodType() | partial():
                return self._function(value)
            # These three keep their function in more than one way, so read it by running it.
            # A user's subclass may hold more, and is read as any object is.
            case State() if type(value).__module__ == State.__module__:
                return Data(State, (self._lambda(["s"], value.run),))
            case Logic() if type(value) is Logic:
                return Data(Logic, (self._lambda(["cons", "nil"], partial(run_logic, value)),))
            case Free(effects, build):
                results = ["r"] * len(effects)
                return Data(Free, (*map(self.read, effects), self._lambda(results, build)))
            case _:
                return self._object(value)

    def read_arguments(self, term: Term) -> Term:
        """Read the arguments that unknown functions were given."""
        match term:
            case Unread(value):
                return self.read(value)
            case Field(whole, name):
                return Field(self.read_arguments(whole), name)
            case Call(function, arguments):
                return Call(
                    self.read_arguments(function), tuple(map(self.read_arguments, arguments))
                )
            case _:
                return term

    def binding(self, names: Sequence[str]) -> TermReader:
        """With a new variable for each name. One that is taken gets a number: ``s``, ``s2``."""
        scope = self.scope
        for name in names:
            taken = {variable.name for variable in scope}
            numbered = (f"{name}{n}" for n in count(2) if f"{name}{n}" not in taken)
            scope += (Variable(len(scope), next(numbered) if name in taken else name),)
        return replace(self, scope=scope)

    def _function(self, function: Callable[..., object]) -> Term:
        if not one_call_shows_all(function):
            return Constant(function)
        return self._lambda(list(inspect.signature(function).parameters), function)

    def _lambda(self, names: Sequence[str], function: Callable[..., object]) -> Term:
        if not self.calls_functions:
            return Constant(function)
        inner = self.binding(names)
        parameters = inner.scope[len(self.scope) :]
        before = reachable(function)
        result = function(*map(self.witness.unknown, parameters))
        if may_have_changed(before, reachable(function)):
            self.witness.obstacles.append(KeepsStateInside())
        return _simplified(Lambda(parameters, inner.read(result)))

    def _object(self, value: object) -> Term:
        if has_hidden_parts(value):
            return Constant(value)
        attributes = attributes_of(value)
        parts = [*items_of(value), *attributes.values()]
        return Data(type(value), tuple(map(self.read, parts)), tuple(attributes))


def _simplified(function: Lambda) -> Term:
    """``lambda a: f(a)`` is just ``f``."""
    body = function.body
    if not isinstance(body, Call) or body.arguments != function.parameters:
        return function
    if any(mentions(body.function, parameter) for parameter in function.parameters):
        return function
    return body.function
