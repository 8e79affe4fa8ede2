"""An unknown applicative, for the two laws of Traversable that speak of every applicative.

All that generic code can do with effects is to put them in a row, and build something of their
results. The free applicative runs nothing, and records just that. So ``Four.traverse`` comes to
``Free(f(x.a), f(x.b), f(x.c), f(x.d), lambda r, r2, r3, r4: Four(r, r2, r3, r4))``.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic, NoReturn, TypeVar

from fp_puzzles.laws import draw
from fp_puzzles.laws.definition.equation import Equation, Sides, equation, in_python
from fp_puzzles.laws.definition.observer import as_is
from fp_puzzles.laws.definition.operations import Operations
from fp_puzzles.laws.definition.subject import Function
from fp_puzzles.laws.equations import traversable

A = TypeVar("A")
B = TypeVar("B")


@dataclass(frozen=True, eq=False)
class Free(Generic[A]):
    """``build`` takes one result for each of the ``effects``."""

    effects: tuple[object, ...]
    build: Callable[..., A]

    @classmethod
    def from_value(cls, value: B) -> Free[B]:
        return Free((), lambda: value)

    def map(self, f: Callable[[A], B]) -> Free[B]:
        return Free(self.effects, lambda *results: f(self.build(*results)))

    def apply(self, fs: Free[Callable[[A], B]]) -> Free[B]:
        mine = len(self.effects)

        def build(*results: object) -> B:
            a = self.build(*results[:mine])
            f = fs.build(*results[mine:])
            return f(a)

        return Free(self.effects + fs.effects, build)

    def __eq__(self, other: object) -> bool:
        raise TypeError("traverse may not look at an effect")

    def __getattr__(self, name: str) -> NoReturn:
        """``hasattr(effect, "unwrap")`` comes here. The tracer sees who is asking."""
        raise AttributeError(name)

    if not TYPE_CHECKING:

        @property
        def __class__(self) -> type:
            """``isinstance(effect, Maybe)`` comes here."""
            return Free

    def transform(self, t: Function) -> Free[A]:
        """Into another applicative: if ``t`` keeps ``pure`` and ``apply``, it is just this."""
        return Free(tuple(map(t, self.effects)), self.build)


def as_one_effect(f: Function) -> Callable[[object], Free[object]]:
    """``f``, with what it returns taken as the name of an effect."""
    return lambda a: Free((f(a),), lambda result: result)


_function = draw.function(draw.element)


@in_python("t(x.traverse(f, pure)) == x.traverse(lambda a: t(f(a)), lambda a: t(pure(a)))")
@equation(
    "t (traverse f x) == traverse (t . f) x",
    f=_function,
    t=_function,
    m=draw.operations,
    x=draw.container,
    view=as_is,
)
def naturality(m: Operations, x: object, f: Function, t: Function) -> Sides[object]:
    effect, pure = as_one_effect(f), Free.from_value
    left = m.traverse(x, effect, pure).transform(t)
    return Sides(left, m.traverse(x, lambda a: effect(a).transform(t), pure))


@equation(
    traversable.composition.text,
    p=_function,
    q=_function,
    m=draw.operations,
    x=draw.container,
    view=as_is,
)
def composition(m: Operations, x: object, p: Function, q: Function) -> Sides[object]:
    pure = Free.from_value
    return traversable.composition.sides(m, x, as_one_effect(p), as_one_effect(q), pure, pure)


LOOKS_AT_AN_EFFECT = (Free.__getattr__.__code__, vars(Free)["__class__"].fget.__code__)

FOR_EVERY_APPLICATIVE: dict[Equation, Equation] = {
    traversable.naturality: naturality,
    traversable.composition: replace(composition, python=traversable.composition.python),
}
"""The tests of these two laws choose a few applicatives. Their proofs may not."""
