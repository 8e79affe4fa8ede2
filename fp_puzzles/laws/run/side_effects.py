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

    It may be lazy, and the law should get it unread. So an equal ``twin`` is read in its stead.
    """

    container: object
    twin: object
    how: str


Origins: TypeAlias = Mapping[int, Origin]
"""By the ``id`` of the container."""


class Snapshot:
    """A container among the inputs, as it was before the trial: its text, and a twin if it can.

    Neither is enough alone. A text may hide a change, or show a cache that ``==`` rightly ignores.
    """

    def __init__(self, container: object, observe: Observer, origin: Origin | None) -> None:
        self.container, self._observe, self._origin = container, observe, origin
        self._seen = observe.look(container if origin is None else origin.twin)
        self._text = steady_text(self._seen)
        self._twin = self._make_twin()

    def _make_twin(self) -> object:
        """Something that no method can reach and that is equal to what is seen, or ``None``."""
        if self._origin is not None:
            return self._seen.value
        if self._seen.value is not self.container:
            return None
        copy = attempt(lambda: deepcopy(self.container)).value_or(None)
        return copy if equal(self._seen, copy) else None

    def text_if_changed(self) -> str | None:
        now = self._observe.look(self.container)
        text = steady_text(now)
        has_twin = self._twin is not None and self._twin is not now.value
        if has_twin and equal(now, self._twin):
            return None
        if has_twin and self._origin is None:  # It was equal to its copy, and is no longer.
            return text
        return None if text == self._text else text

    def __str__(self) -> str:
        """As it was. If it is unchanged, its functions show the arguments that they have met."""
        text = show(self._seen) if steady_text(self._seen) == self._text else self._text
        return text if self._origin is None else f"{text} (made by {self._origin.how})"
