"""Run an equation on unknowns, once for each shape that each container in it may have.

For a Maybe, ``x >>= k`` has three cases: ``x`` is Nothing; ``x`` is Just, and ``k`` gives Nothing;
or both are Just. A shape is chosen only when it is needed, so the second run may find more choices.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from returns.pipeline import is_successful

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Equation
from fp_puzzles.laws.definition.observer import Observer
from fp_puzzles.laws.definition.subject import Subject, itself
from fp_puzzles.laws.draw import Draw
from fp_puzzles.laws.proof.purity import Outside
from fp_puzzles.laws.proof.reading import TermReader
from fp_puzzles.laws.proof.terms import Field, Term, Variable
from fp_puzzles.laws.proof.tracing import watching
from fp_puzzles.laws.proof.unknown import Unknown, Witness
from fp_puzzles.laws.user_code import attempt

MOST_CASES = 1_000


@dataclass(frozen=True)
class Changed:
    """A method changed this variable in place. Both sides may hold it, and so look alike."""

    name: str
    after: Term


@dataclass(frozen=True)
class KeepsState:
    """A method changed something outside itself, so its next call may go another way."""

    name: str


@dataclass(frozen=True)
class Case:
    """The shapes that were chosen, as text; and both sides' terms, or what stopped the run."""

    shapes: dict[str, str]
    outcome: tuple[Term, Term] | Changed | KeepsState | BaseException


def shapes_of(subject: Subject[Any], name: Term, witness: Witness) -> Sequence[object]:
    assert subject.shapes is not None
    return subject.shapes(*unknown_parts(subject, name, witness))


def unknown_parts(subject: Subject[Any], name: Term, witness: Witness) -> list[Unknown]:
    """For ``x``, ``shapes=lambda value: [Just(value)]`` is given the unknown ``x.value``."""
    assert subject.shapes is not None
    parts = inspect.signature(subject.shapes).parameters
    return [witness.unknown(Field(name, part)) for part in parts]


def cases(subject: Subject[Any], equation: Equation, disguise: type[Unknown]) -> Iterator[Case]:
    """A path lists a run's choices of shape. For ``x >>= k``, with Just as shape 0:

    The empty path goes on as ``(0, 0)``, and leaves ``(1,)`` and ``(0, 1)`` to be tried.
    """
    paths: list[tuple[int, ...]] = [()]
    while paths:
        run = _Run(subject, equation, paths.pop(), Witness(disguise))
        yield run.case()
        paths += run.paths_not_taken


class _Run:
    """Follows a path, and then takes the first shape whenever it needs one more."""

    def __init__(
        self, subject: Subject[Any], equation: Equation, path: tuple[int, ...], witness: Witness
    ) -> None:
        self._subject, self._equation, self._path = subject, equation, path
        self._witness = witness
        self._reader = TermReader(witness).binding(list(equation.variables))
        self._variables = self._reader.scope
        self._shape_of: dict[Term, int] = {}  # In the order in which they were chosen.
        self.paths_not_taken: list[tuple[int, ...]] = []

    def case(self) -> Case:
        outside = Outside(self._subject)
        with watching(self._witness, outside):
            result = attempt(self._both_sides)
        if obstacles := self._witness.obstacles:
            return Case(self._shapes_as_text(), obstacles[0])
        outcome = result.unwrap() if is_successful(result) else result.failure()
        if isinstance(outcome, tuple) and (name := outside.changed()):
            return Case(self._shapes_as_text(), KeepsState(name))
        return Case(self._shapes_as_text(), outcome)

    def _both_sides(self) -> tuple[Term, Term] | Changed:
        values = {
            variable.name: self._most_general(self._equation.variables[variable.name], variable)
            for variable in self._variables
        }
        containers = [name for name, kind in self._equation.variables.items() if kind.is_container]
        before = {name: self._reader.read(values[name]) for name in containers}

        sides = self._equation.sides(**values)
        # The subject's own `observe` may show only some of a container, such as four of its states.
        whole = Observer(replace(self._subject, observe=itself), self._subject.classes)
        left = self._reader.read(self._equation.view(sides.left, whole))
        right = self._reader.read(self._equation.view(sides.right, whole))

        for name in containers:
            if (after := self._reader.read(values[name])) != before[name]:
                return Changed(name, after)
        return left, right

    def _most_general(self, kind: Draw, name: Term) -> object:
        if kind is draw.operations:
            return self._subject.operations
        if kind.is_container:  # Such as Just(x.value).
            shapes = shapes_of(self._subject, name, self._witness)
            return shapes[self._choose(name, len(shapes))]
        if kind.result is not None:  # Such as a k for which k(a) is Just(k(a).value).
            return self._witness.unknown(name, partial(self._most_general, kind.result))
        return self._witness.unknown(name)  # An element, or any strategy's value.

    def _choose(self, name: Term, options: int) -> int:
        """``k(a)`` keeps its shape wherever it stands, since ``k`` is a function.

        ``k(b)`` has a choice of its own, so the cases cover both ``a == b`` and ``a != b``.
        """
        if name in self._shape_of:
            return self._shape_of[name]
        so_far = tuple(self._shape_of.values())
        if len(so_far) < len(self._path):
            self._shape_of[name] = self._path[len(so_far)]
        else:
            self._shape_of[name] = 0
            self.paths_not_taken += [(*so_far, other) for other in reversed(range(1, options))]
        return self._shape_of[name]

    def _shapes_as_text(self) -> dict[str, str]:
        texts = {}
        for name, choice in self._shape_of.items():
            shapes = shapes_of(self._subject, name, Witness())
            if len(shapes) > 1 or isinstance(name, Variable):
                texts[str(self._reader.read_arguments(name))] = str(
                    self._reader.read(shapes[choice])
                )
        return texts
