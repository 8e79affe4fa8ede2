"""Two signs that the shapes leave something out, which show with no values drawn."""

from __future__ import annotations

import inspect
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from types import FrameType
from typing import Any

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Equation, Sides
from fp_puzzles.laws.definition.observer import as_is
from fp_puzzles.laws.definition.operations import CALLS
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.proof.cases import MOST_CASES, cases, shapes_of, unknown_parts
from fp_puzzles.laws.proof.coverage import fits
from fp_puzzles.laws.proof.purity import is_users_module
from fp_puzzles.laws.proof.reading import TermReader
from fp_puzzles.laws.proof.terms import Term, mentions
from fp_puzzles.laws.proof.unknown import Unknown, Witness
from fp_puzzles.laws.run.results import Finding

_GIVE_A_CONTAINER = [
    *("map", "pure", "apply", "bind", "empty", "plus"),
    *("get", "put", "modify", "alt", "lash", "from_failure"),
]
_ARGUMENTS = {
    "x": draw.container,
    "y": draw.container,
    "fs": draw.container,
    "f": draw.function(draw.element),
    "k": draw.function(draw.container),
}

_OUTSIDE = """The shapes must stand for every value, and so for all that the methods make.
Add a shape, or make one more general. A type with no end of shapes can be tested but not proved."""
_AT_ITS_DEFAULT = """Every shape leaves this parameter at its default, so other values are unproved.
Give it an unknown of its own, or a shape for each value that it may have."""


def shapes_as_terms(subject: Subject[Any]) -> list[Term]:
    reader = TermReader(Witness()).binding(["x"])
    return [reader.read(shape) for shape in shapes_of(subject, reader.scope[0], reader.witness)]


@lru_cache(maxsize=64)
def gap_in_shapes(subject: Subject[Any]) -> Finding | None:
    return next(_results_of_another_shape(subject), None) or next(_defaults(subject), None)


# What a method returns must fit the shapes too.


def _results_of_another_shape(subject: Subject[Any]) -> Iterator[Finding]:
    shapes = shapes_as_terms(subject)
    for name in _GIVE_A_CONTAINER:
        if name not in subject.operations.own:
            continue
        for case in islice(cases(subject, _result_of(subject, name), Unknown), MOST_CASES):
            if not isinstance(case.outcome, tuple):  # It stops the laws that use this method.
                continue
            result, _ = case.outcome
            if not any(fits(shape, result, {}) for shape in shapes):
                yield Finding(case.shapes, {f"{name} gives": str(result)}, _OUTSIDE)


def _result_of(subject: Subject[Any], operation: str) -> Equation:
    """An equation with the operation's result on both sides, so that ``cases`` can run it."""

    def sides(**arguments: object) -> Sides[object]:
        result = subject.operations.own[operation](*arguments.values())
        return Sides(result, result)

    variables = {name: _ARGUMENTS.get(name, draw.element) for name in CALLS[operation].split()}
    return Equation(operation, sides, variables, as_is, only_with=None)


# A constructor's parameter must not be left at its default by every shape.


def _defaults(subject: Subject[Any]) -> Iterator[Finding]:
    reader = TermReader(Witness()).binding(["x"])
    [x] = reader.scope
    parts = unknown_parts(subject, x, reader.witness)
    assert subject.shapes is not None
    with _ConstructorCalls() as calls:
        shapes = subject.shapes(*parts)
    for cls, arguments in calls.arguments.items():
        if not is_users_module(cls.__module__):
            continue
        for name in _parameters_with_defaults(cls):
            values = [given[name] for given in arguments]
            values += _attributes(name, cls, shapes, calls.made)
            first, *others = map(reader.read, values)
            if not mentions(first, x) and all(other == first for other in others):
                yield Finding({}, {"left out": f"`{name}`, of {cls.__name__}"}, _AT_ITS_DEFAULT)


def _attributes(name: str, cls: type, shapes: Sequence[object], made: list[object]) -> list[object]:
    """A shape that was made beforehand, as ``NOTHING`` may be, shows only its attributes."""
    earlier = [shape for shape in shapes if not any(shape is each for each in made)]
    return [
        getattr(shape, name) for shape in earlier if type(shape) is cls and hasattr(shape, name)
    ]


def _constructor(cls: type) -> object:
    """The function that takes a class's arguments."""
    init = inspect.unwrap(inspect.getattr_static(cls, "__init__"))
    return init if inspect.isfunction(init) else cls.__new__


def _parameters_with_defaults(cls: type) -> list[str]:
    constructor = _constructor(cls)
    assert inspect.isfunction(constructor)  # It was seen to be called.
    parameters = inspect.signature(constructor).parameters.values()
    return [each.name for each in parameters if each.default is not each.empty]


class _ConstructorCalls:
    """Inside its ``with``, this keeps the arguments of each call of a class."""

    def __init__(self) -> None:
        self.arguments: dict[type, list[dict[str, object]]] = defaultdict(list)
        self.made: list[object] = []

    def __enter__(self) -> _ConstructorCalls:
        self._before = sys.gettrace()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._before)

    def _on_call(self, frame: FrameType, _event: str, _details: object) -> None:
        if not frame.f_code.co_argcount:
            return
        first = frame.f_locals[frame.f_code.co_varnames[0]]  # `self`, or `cls`.
        cls = first if issubclass(type(first), type) else type(first)
        if getattr(_constructor(cls), "__code__", None) is frame.f_code:
            self.arguments[cls].append(dict(frame.f_locals))
            self.made.append(first)
