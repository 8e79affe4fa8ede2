"""What trying a law can come to, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Finding:
    """What went wrong in one trial.

    ``inputs`` and ``outcomes`` are text, by name. ``cause`` is what was raised, if anything was.
    ``overflows_at`` is a number of elements, if the only fault is that the stack was too small.
    """

    inputs: Mapping[str, str]
    outcomes: Mapping[str, str]
    hint: str | None
    cause: BaseException | None = None
    notes: tuple[str, ...] = ()
    overflows_at: int | None = None

    def noting(self, note: str) -> Finding:
        return replace(self, notes=(*self.notes, note))


@dataclass(frozen=True)
class NotTried:
    """Some inputs that were left out, and why."""

    what: str


@dataclass(frozen=True)
class Outcome:
    """The whole search. ``met_premise`` counts the sets of distinct values that met the premise."""

    finding: Finding | None
    not_tried: tuple[NotTried, ...]
    met_premise: int
