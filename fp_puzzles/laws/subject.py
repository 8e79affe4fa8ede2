"""A class to be checked, with all that the kit has to be told about it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from hypothesis.strategies import SearchStrategy

T = TypeVar("T")


def _itself(container: object) -> object:
    return container


@dataclass(frozen=True)
class Subject(Generic[T]):
    """A class, how to make its values, and how to compare them.

    - ``containers`` turns a strategy of elements into a strategy of containers. The elements may
      be anything, even functions, so it should only put them in place.
    - ``observe`` turns a container into something that ``==`` can compare and a reader can read.
    - ``elements`` replaces the kit's own choice of plain values.
    - ``name`` replaces the class's name in reports and test ids.
    """

    cls: type[T]
    containers: Callable[[SearchStrategy[object]], SearchStrategy[T]]
    observe: Callable[[T], object] = _itself
    _: KW_ONLY
    elements: SearchStrategy[object] | None = None
    name: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.cls, type):
            raise TypeError(f"a Subject takes a class, not {self.cls!r}")
        object.__setattr__(self, "name", self.name or self.cls.__name__)
        if not callable(self.containers):
            raise TypeError(
                "containers must be a function from a strategy to a strategy, "
                f"such as lambda items: st.lists(items).map({self.name})"
            )
        if not callable(self.observe):
            raise TypeError("observe must be a function, such as list")
