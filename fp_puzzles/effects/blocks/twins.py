"""A replay's variables, held against those of the run that made the step.

Where both runs have the very same object, they share it. Where each has made one of its own, the
two are *twins*, and must be alike. ``==`` would not serve: it says that a NaN, a local function or
a new object differs from one that is made in just the same way.

>>> def run():
...     return {(0, "x"): [[1, 2], float("nan"), lambda: 3]}
>>> compare(run(), run(), with_plain=False).unlike is None
True
>>> compare(run(), {(0, "x"): [[1, 0], 0.5, None]}, with_plain=False).unlike
(0, 'x')
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from fp_puzzles.effects.blocks.contents import MISSING, Path, contents, is_flat, is_plain, label
from fp_puzzles.effects.blocks.variables import Variable


class Place(NamedTuple):
    part: object
    variable: Variable
    path: Path


@dataclass(slots=True)
class Comparison:
    own: list[Place] = field(default_factory=list)  # What the first run made.
    shared: list[Place] = field(default_factory=list)
    unlike: Variable | None = None


def compare(
    first: dict[Variable, object], replay: dict[Variable, object], *, with_plain: bool
) -> Comparison:
    """``with_plain`` counts even a number or a text among what the first run made."""
    result = Comparison()
    opened: set[int] = set()
    pairs = [(Place(value, name, ()), replay.get(name, MISSING)) for name, value in first.items()]
    for place, twin in pairs:  # The list grows as we go.
        part = place.part
        if twin is part:
            result.shared.append(place)
            continue
        if not _is_like(part, twin):
            result.unlike = place.variable
            break
        if with_plain or not is_plain(part):
            result.own.append(place)
        if twin is MISSING or id(part) in opened:
            continue
        opened.add(id(part))
        if not with_plain and is_flat(part):
            continue
        twin_s = contents(twin)
        for key, item in contents(part).items():
            inner = Place(item, place.variable, (*place.path, key))
            pairs.append((inner, twin_s.get(key, MISSING)))
    return result


def _is_like(part: object, twin: object) -> bool:
    if twin is MISSING:  # A new object in a set: there is no telling which is which.
        return True
    if is_plain(part) or is_flat(part):
        return type(twin) is type(part) and twin == part
    return label(twin) == label(part)
