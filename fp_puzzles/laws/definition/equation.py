"""How a law is written down: an equation, in a family. Nothing here runs one."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar, get_origin

from hypothesis.strategies import SearchStrategy

from fp_puzzles.laws.definition.observer import View, observed
from fp_puzzles.laws.draw import Draw, Drawn, as_draw

T = TypeVar("T")


@dataclass(frozen=True)
class Sides(Generic[T]):
    """``left == right``. A law's signature names ``T``, and mypy holds both sides to it."""

    left: T
    right: T


@dataclass(frozen=True)
class Premise:
    """The "if" of a law. Where it is false, the law holds without having been tried."""

    text: str
    holds: Callable[..., object]

    @cached_property
    def variables(self) -> list[str]:
        return list(inspect.signature(self.holds).parameters)


@dataclass(frozen=True, eq=False)
class Equation:
    """A law as text, a function from its variables to its sides, and how each variable is drawn."""

    text: str
    sides: Callable[..., Sides[Any]]
    variables: Mapping[str, Draw]
    view: View
    only_with: str | None
    premise: Premise | None = None
    python: str | None = None

    @property
    def name(self) -> str:
        return self.sides.__name__

    @property
    def hint(self) -> str | None:
        """The function's docstring, which is shown to whoever breaks the law."""
        return inspect.getdoc(self.sides)


def equation(
    text: str, /, *, view: View = observed, only_with: str | None = None, **variables: Drawn
) -> Callable[[Callable[..., Sides[T]]], Equation]:
    """Make a law of a function that returns ``Sides``.

    Say how each parameter is drawn, by a keyword here or as ``Annotated[its type, how]``: with a
    Hypothesis strategy, or with something from ``draw``. A law that is ``only_with`` a method is
    left out for a subject that has none. ``view(side, observe)`` makes a side fit for ``==``.
    """
    if not isinstance(text, str):
        raise TypeError('write the equation as text, such as @equation("x + y == y + x", ...)')

    def law(sides: Callable[..., Sides[T]]) -> Equation:
        names = list(inspect.signature(sides).parameters)
        if strangers := [name for name in variables if name not in names]:
            raise TypeError(f"{sides.__name__} has no parameter {strangers[0]}")
        draws = {
            name: as_draw(variables[name]) if name in variables else _annotated(sides, name)
            for name in names
        }
        return Equation(text, sides, draws, view, only_with)

    return law


def premise(text: str, holds: Callable[..., object]) -> Callable[[Equation], Equation]:
    """Name a law's premise, so that the kit can count the inputs that meet it."""
    return lambda law: replace(law, premise=Premise(text, holds))


def in_python(text: str) -> Callable[[Equation], Equation]:
    """Give a law as a Python expression too, for readers who have no Haskell. A test runs it."""
    return lambda law: replace(law, python=text)


def _annotated(function: Callable[..., object], name: str) -> Draw:
    hint = inspect.get_annotations(function, eval_str=True).get(name)
    if get_origin(hint) is Annotated:
        # The outermost wins, so that an alias can be drawn in another way.
        for note in reversed(getattr(hint, "__metadata__", ())):
            if isinstance(note, Draw | SearchStrategy):
                return as_draw(note)
    raise TypeError(
        f"{function.__name__} does not say how {name} is drawn. Give @equation a keyword, such as "
        f"{name}=draw.container, {name}=draw.function(st.booleans()) or {name}=st.integers()"
    )


@dataclass(frozen=True, eq=False)
class Family:
    """A type class: the methods and the laws that it adds to those of its parents.

    It is ``parametric`` if an instance has to work for elements of any type, as a functor does.
    """

    name: str
    parents: Sequence[Family]
    methods: Sequence[str]
    equations: Sequence[Equation]
    parametric: bool = True

    def __post_init__(self) -> None:
        kinds = {"parents": Family, "methods": str, "equations": Equation}
        for part, kind in kinds.items():
            some = getattr(self, part)
            if not isinstance(some, list | tuple) or not all(isinstance(x, kind) for x in some):
                raise TypeError(
                    f"the {part} of {self.name} are {some!r}. Write Family(name, [families], "
                    "[names of methods], [functions marked with @equation])"
                )

    def lineage(self) -> list[Family]:
        """Each ancestor once, eldest first, and then this family."""
        ancestors = [each for parent in self.parents for each in parent.lineage()]
        return [*dict.fromkeys(ancestors), self]
