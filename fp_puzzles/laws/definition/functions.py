"""Random functions that shrink and print, like QuickCheck's ``Fun``."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

from hypothesis import strategies as st

from fp_puzzles.laws.definition.observer import equal
from fp_puzzles.laws.report.show import show

B = TypeVar("B")

_ATOMS = frozenset({int, bool, str, type(None)})
_STEADY = ContextVar("steady", default=False)


class Table(Generic[B]):
    """A function that deals its results in turn to the arguments that it meets, and keeps to that.

    So it varies on arguments of any type, and needs no hash of them. It takes equal arguments for
    the same, unless it is ``exact``: then it tells ``1`` from ``1.0`` and ``True``.

    >>> f = Table(["first", "second"])
    >>> f(7), f([]), f(7.0), f(8), f
    ('first', 'second', 'first', 'first', {[]: 'second', _: 'first'})
    """

    def __init__(self, results: Sequence[B], exact: bool = False) -> None:
        self.results, self._exact = results, exact
        self._met: list[object] = []
        self._places: dict[tuple[type, object], int] = {}  # Spares most calls a search of `_met`.
        self._only_ints = True

    def __call__(self, argument: object, /) -> B:
        if len(self.results) == 1:
            return self.results[0]
        kind = type(argument)
        if kind not in _ATOMS:
            place = self._place(argument)
        elif (known := self._places.get((kind, argument))) is None:
            place = self._places[kind, argument] = self._place(argument)
        else:
            place = known
        return self.results[place % len(self.results)]

    def _place(self, argument: object) -> int:
        self._only_ints &= type(argument) is int
        if not self._only_ints:
            for place, met in enumerate(self._met):
                if met is argument or self._alike(met, argument):
                    return place
        self._met.append(argument)
        return len(self._met) - 1

    def _alike(self, a: object, b: object) -> bool:
        if self._exact and type(a) is not type(b):
            return False
        if equal(a, b):
            return True
        # An exception, a closure or a NaN that is made twice is not == to itself.
        return type(a) is type(b) and type(a) not in _ATOMS and show(a) == show(b)

    def text(self, show_result: Callable[[B], str] = show) -> str:
        """The cases that were met, less those that the first result covers."""
        texts = [show_result(result) for result in self.results]
        if _STEADY.get():
            return f"<function giving {', then '.join(texts)}>"
        cases = [(met, texts[place % len(texts)]) for place, met in enumerate(self._met)]
        rows = [f"{show(met)}: {text}" for met, text in cases if text != texts[0]]
        return "{" + ", ".join([*rows, f"_: {texts[0]}"]) + "}"

    def __repr__(self) -> str:
        return self.text()

    def __deepcopy__(self, _: object) -> Table[B]:
        return self  # As with any function.


def tables(results: st.SearchStrategy[B], exact: bool = False) -> st.SearchStrategy[Table[B]]:
    """Functions with a few results, which shrink towards a constant."""
    some = st.lists(results, min_size=3 if exact else 1, max_size=5)
    return some.map(lambda drawn: Table(drawn, exact))


@contextmanager
def steady() -> Iterator[None]:
    """In here, a table's text does not depend on the arguments that it has met.

    A table may be deep inside the user's container, where only ``repr`` reaches it. So this
    cannot be an argument.
    """
    before = _STEADY.set(True)
    try:
        yield
    finally:
        _STEADY.reset(before)


def steady_text(value: object) -> str:
    with steady():
        return show(value)
