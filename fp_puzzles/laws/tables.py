"""Random functions that shrink and print, like QuickCheck's ``Fun``."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from hypothesis import strategies as st

B = TypeVar("B")


@dataclass(frozen=True, eq=False)
class Table(Generic[B]):
    """A function given by cases. Arguments are matched by ``==``, so they need no hash.

    >>> f = Table([(0, "zero")], default="many")
    >>> f, f(0), f([7])
    ({0: 'zero', _: 'many'}, 'zero', 'many')
    """

    cases: Sequence[tuple[object, B]]
    default: B
    show: Callable[[B], str] = repr

    def __call__(self, argument: object, /) -> B:
        return next((result for case, result in self.cases if case == argument), self.default)

    def __repr__(self) -> str:
        rows = [f"{case!r}: {self.show(result)}" for case, result in self.cases]
        return "{" + ", ".join([*rows, f"_: {self.show(self.default)}"]) + "}"


def tables(
    arguments: st.SearchStrategy[object],
    results: st.SearchStrategy[B],
    show: Callable[[B], str] = repr,
) -> st.SearchStrategy[Table[B]]:
    """Functions of a few cases, which shrink towards a constant."""

    def table(drawn: tuple[list[tuple[object, B]], B]) -> Table[B]:
        cases, default = drawn
        reachable = {repr(case): (case, result) for case, result in cases}
        return Table(list(reachable.values()), default, show)

    return st.tuples(st.lists(st.tuples(arguments, results), max_size=8), results).map(table)
