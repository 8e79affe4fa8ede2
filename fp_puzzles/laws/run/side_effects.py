"""Has a method changed one of the law's inputs? Equal sides mean nothing if it has."""

from __future__ import annotations

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import TypeAlias

from fp_puzzles.laws.definition.functions import steady_text
from fp_puzzles.laws.definition.observer import Observer, equal
from fp_puzzles.laws.report.show import show
from fp_puzzles.laws.user_code import attempt


@dataclass(frozen=True)
class Origin:
    """A container that the operation ``how`` made.

    It may be lazy, and the law should get it unread. So an equal ``double`` is read in its stead.
    """

    container: object
    double: object
    how: str


Origins: TypeAlias = Mapping[int, Origin]
"""By the ``id`` of the container."""


class Snapshot:
    """A container among the inputs, as it was before the trial."""

    def __init__(self, container: object, observe: Observer, origin: Origin | None) -> None:
        self.container, self._observe, self._origin = container, observe, origin
        self._seen = observe.look(container if origin is None else origin.double)
        self._text = steady_text(self._seen)
        self._copy = self._make_copy()

    def _make_copy(self) -> object:
        """Something to compare with later, or ``None``. The text may show a cache; == does not."""
        if self._origin is not None:
            return self._seen.value
        if self._seen.value is self.container:
            return attempt(lambda: deepcopy(self.container)).value_or(None)
        return None

    def changed(self) -> str | None:
        """The container as it is now, if that is not as it was."""
        now = self._observe.look(self.container)
        text = steady_text(now)
        if text == self._text:
            return None
        has_copy = self._copy is not None and self._copy is not now.value
        if has_copy and equal(now, self._copy):
            return None
        return text

    def __str__(self) -> str:
        """As it was. If it is unchanged, its functions show the arguments that they have met."""
        text = show(self._seen) if steady_text(self._seen) == self._text else self._text
        return text if self._origin is None else f"{text} (made by {self._origin.how})"
