"""How a law is written down: an equation, in a family. Nothing here runs one."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

T = TypeVar("T")

Observe: TypeAlias = Callable[[Any], object]
View: TypeAlias = Callable[[Any, Observe], object]
"""Makes a side fit for ``==``, given the subject's way to do so for one of its containers."""


@dataclass(frozen=True)
class Sides(Generic[T]):
    """``left == right``. A law's signature names ``T``, and mypy holds both sides to it."""

    left: T
    right: T


@dataclass(frozen=True)
class Equation:
    """A law in Haskell, and a function from its variables to its sides."""

    haskell: str
    sides: Callable[..., Sides[Any]]
    view: View
    only_with: str | None

    @property
    def name(self) -> str:
        return self.sides.__name__

    @property
    def hint(self) -> str | None:
        """The function's docstring, which is shown to whoever breaks the law."""
        return inspect.getdoc(self.sides)

    @property
    def variables(self) -> list[str]:
        return list(inspect.signature(self.sides).parameters)


def observed(side: object, observe: Observe) -> object:
    """The view of a side that is one of the subject's containers."""
    return observe(side)


def as_is(side: object, _: Observe) -> object:
    """The view of a side that holds none of them."""
    return side


def equation(
    haskell: str, *, view: View = observed, only_with: str | None = None
) -> Callable[[Callable[..., Sides[T]]], Equation]:
    """Make a law of a function. ``only_with`` names an optional method that the law is about."""
    return lambda sides: Equation(haskell, sides, view, only_with)


@dataclass(frozen=True)
class Family:
    """A type class: what it adds to its parents.

    It is ``parametric`` if an instance has to work for values of any type, as a functor does.
    """

    name: str
    parents: Sequence[Family]
    methods: Sequence[str]
    equations: Sequence[Equation]
    parametric: bool = True

    def lineage(self) -> list[Family]:
        """Each ancestor once, eldest first, and then this family."""
        ancestors = {each.name: each for parent in self.parents for each in parent.lineage()}
        return [*ancestors.values(), self]

    def missing_from(self, cls: type) -> list[str]:
        """The methods that a class would need to join this family."""
        needed = [method for family in self.lineage() for method in family.methods]
        return [method for method in needed if not callable(getattr(cls, method, None))]
