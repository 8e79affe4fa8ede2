"""Read a value back as a term: an object by its parts, and a function by calling it on unknowns.

>>> print(Reader([]).read([None, lambda a, b: (b, a)]))
[None, lambda a, b: (b, a)]
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import count
from types import FunctionType, MethodType
from typing import Generic

from fp_puzzles.effects import Logic, State
from fp_puzzles.laws.definition.observer import Seen
from fp_puzzles.laws.proof.free import Free
from fp_puzzles.laws.proof.shapes import run_logic
from fp_puzzles.laws.proof.terms import (
    Call,
    Constant,
    Data,
    Field,
    Lambda,
    Term,
    Variable,
    mentions,
)
from fp_puzzles.laws.proof.unknown import Looked, Unknown, term_of

_WRITTEN_IN_C = 1 << 8  # Among a class's flags: Py_TPFLAGS_IMMUTABLETYPE.
_READABLE_BASES = (object, tuple, list, dict, Generic)


@dataclass(frozen=True)
class Reader:
    """``scope`` has the variables that are bound around the value, outermost first."""

    looks: list[Looked]
    scope: tuple[Variable, ...] = ()

    def read(self, value: object) -> Term:
        match value:
            case Unknown():
                return self.finish(term_of(value))
            case Seen():
                return self.read(value.value)
            case FunctionType() | MethodType() | partial():
                return self._function(value)
            # These three keep their function in more than one way, so read it by running it.
            case State():
                return Data(State, (self._lambda(["s"], value.run),))
            case Logic():
                return Data(Logic, (self._lambda(["cons", "nil"], partial(run_logic, value)),))
            case Free(effects, build):
                results = ["r"] * len(effects)
                return Data(Free, (*map(self.read, effects), self._lambda(results, build)))
            case _:
                return self._object(value)

    def finish(self, term: Term) -> Term:
        """Read the arguments that unknown functions were given."""
        match term:
            case Constant(value):
                return self.read(value)
            case Field(whole, name):
                return Field(self.finish(whole), name)
            case Call(function, arguments):
                return Call(self.finish(function), tuple(map(self.finish, arguments)))
            case _:
                return term

    def binding(self, names: Sequence[str]) -> Reader:
        """With a new variable for each name. One that is taken gets a number: ``s``, ``s2``."""
        scope = self.scope
        for name in names:
            taken = {variable.name for variable in scope}
            numbered = (f"{name}{n}" for n in count(2) if f"{name}{n}" not in taken)
            scope += (Variable(len(scope), next(numbered) if name in taken else name),)
        return Reader(self.looks, scope)

    def _function(self, function: Callable[..., object]) -> Term:
        parameters = inspect.signature(function).parameters
        if not all(map(_is_required, parameters.values())):  # One call would not show all it does.
            return Constant(function)
        return self._lambda(list(parameters), function)

    def _lambda(self, names: Sequence[str], function: Callable[..., object]) -> Term:
        inner = self.binding(names)
        parameters = inner.scope[len(self.scope) :]
        body = inner.read(function(*(Unknown(each, self.looks) for each in parameters)))
        return _simplified(Lambda(parameters, body))

    def _object(self, value: object) -> Term:
        if _has_hidden_parts(value):
            return Constant(value)
        attributes = _attributes(value)
        parts = [*_items(value), *attributes.values()]
        return Data(type(value), tuple(map(self.read, parts)), tuple(attributes))


def _simplified(function: Lambda) -> Term:
    """``lambda a: f(a)`` is just ``f``."""
    body = function.body
    if not isinstance(body, Call) or body.arguments != function.parameters:
        return function
    if any(mentions(body.function, parameter) for parameter in function.parameters):
        return function
    return body.function


def _is_required(parameter: inspect.Parameter) -> bool:
    by_position = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
    return by_position and parameter.default is parameter.empty


def _has_hidden_parts(value: object) -> bool:
    """A number or a generator is not told from another by its attributes. Nor is ``object()``."""
    if type(value) is object or isinstance(value, Enum):
        return True
    built_in = [base for base in type(value).__mro__ if base.__flags__ & _WRITTEN_IN_C]
    return any(base not in _READABLE_BASES for base in built_in)


def _items(value: object) -> list[object]:
    """As the built-in class has them, whatever ``__iter__`` a subclass defines."""
    match value:
        case tuple():
            return list(tuple.__iter__(value))
        case list():
            return list.copy(value)
        case dict():
            return list(dict.items(value))
        case _:
            return []


def _attributes(value: object) -> dict[str, object]:
    match object.__getstate__(value):
        case dict() as in_dict:
            return in_dict
        case (None, dict() as in_slots):
            return in_slots
        case (dict() as in_dict, dict() as in_slots):
            return in_dict | in_slots
        case _:
            return {}
