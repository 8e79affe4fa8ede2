"""Forms that may take several lines: JSON, lists, Haskell's ``show``, and a column for each cell.

Each has a ``read``, which is given a line and the rest. It takes what more it needs, or gives
``None`` if the line is not of its form. A line that none of them takes is settled alone.
"""

from collections.abc import Iterable

from fp_puzzles.reading import lines
from fp_puzzles.reading.items import Item
from fp_puzzles.reading.passages import columns, documents, haskell, lists
from fp_puzzles.reading.passages.walk import Walk
from fp_puzzles.reading.text import Line, Lines

__all__ = ["Walk", "read"]


def read(line: Line, rest: Lines, walk: Walk) -> Iterable[Item]:
    for form in (haskell, documents, lists, columns):
        found: Iterable[Item] | None = form.read(line, rest, walk)
        if found is not None:
            return found
    return lines.read(*line, walk.box)
