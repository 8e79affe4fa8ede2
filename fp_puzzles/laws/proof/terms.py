"""A term says how a value was made from unknowns. It prints as Python.

>>> f, x = Variable(0, "f"), Variable(1, "x")
>>> print(Call(f, (Field(x, "value"),)))
f(x.value)
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.user_code import attempt


@dataclass(frozen=True)
class Variable:
    """``level`` counts the variables bound before it. So ``lambda a: a`` is ``lambda b: b``."""

    level: int
    name: str = field(compare=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Field:
    """An unknown part of an unknown container."""

    whole: Term
    name: str

    def __str__(self) -> str:
        return f"{self.whole}.{self.name}"


@dataclass(frozen=True)
class Call:
    """What an unknown function gives."""

    function: Term
    arguments: tuple[Term, ...]

    def __str__(self) -> str:
        return f"{self.function}({_commas(self.arguments)})"


@dataclass(frozen=True)
class Lambda:
    parameters: tuple[Variable, ...]
    body: Term

    def __str__(self) -> str:
        head = f"lambda {_commas(self.parameters)}".rstrip()
        return f"{head}: {self.body}"


@dataclass(frozen=True)
class Data:
    """An object, with its items and then its attributes as ``parts``."""

    cls: type
    parts: tuple[Term, ...]
    attribute_names: tuple[str, ...] = ()

    def __str__(self) -> str:
        inside = _commas(self.parts)
        if self.cls is list:
            return f"[{inside}]"
        if self.cls is tuple:
            return f"({inside},)" if len(self.parts) == 1 else f"({inside})"
        return f"{self.cls.__name__}({inside})"


@dataclass(frozen=True, eq=False)
class Constant:
    """A value that has not been taken apart. It is equal only to itself, or to the same literal."""

    value: object

    @property
    def _key(self) -> object:
        if type(self.value) in (int, float, str, bytes):
            return repr(self.value)
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Constant) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __str__(self) -> str:
        """Its own ``repr`` would look at any unknown that it holds."""
        return attempt(lambda: show(self.value)).value_or(f"<{type(self.value).__name__}>")


class Unread(Constant):
    """An argument of an unknown function. It is read at the end, with the rest of its side."""


Term: TypeAlias = Variable | Field | Call | Lambda | Data | Constant


def mentions(term: Term, variable: Variable) -> bool:
    match term:
        case Variable() | Constant():
            return term == variable
        case Field(whole):
            return mentions(whole, variable)
        case Call(function, arguments):
            return any(mentions(part, variable) for part in (function, *arguments))
        case Lambda(_, body):
            return mentions(body, variable)
        case Data(_, parts):
            return any(mentions(part, variable) for part in parts)


def _commas(terms: Iterable[Term]) -> str:
    return ", ".join(map(str, terms))
