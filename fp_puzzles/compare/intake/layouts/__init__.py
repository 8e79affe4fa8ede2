"""How each course platform names the entries of an export. Each has a file here.

Its ``read`` is given all of the entries, and gives a ``Claim`` for each one that it recognises.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from fp_puzzles.compare.intake.export import Entry
from fp_puzzles.compare.intake.layouts import blackboard, canvas, gradescope, moodle
from fp_puzzles.compare.intake.layouts.claim import Claim

Reader: TypeAlias = Callable[[Sequence[Entry]], list[Claim]]

READERS: dict[str, Reader] = {
    "Gradescope": gradescope.read,
    "Moodle": moodle.read,
    "Blackboard": blackboard.read,
    "Canvas": canvas.read,  # Last, since its names are the easiest to meet by chance.
}
