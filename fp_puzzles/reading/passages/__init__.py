"""Forms that may take several lines: JSON, lists, Haskell's ``show``, and a column for each cell.

Each has a ``read``, which is given a line and the rest. It takes what more it needs, or gives
``None`` if the line is not of its form. A line that none of them takes is settled alone.
"""

import re
from collections.abc import Iterable, Iterator

from fp_puzzles.reading import lines, symbols
from fp_puzzles.reading.items import Item
from fp_puzzles.reading.passages import columns, documents, haskell, lists
from fp_puzzles.reading.passages.values import Walk
from fp_puzzles.reading.records import Refusal
from fp_puzzles.reading.text import Line, Lines
from fp_puzzles.sizes import Box

_PLAIN_NINE = re.compile(r"[1-9.]{81}|(?!.{15}0*$)[0-9]{81}")


def items(source: Lines, box: Box | None) -> Iterator[Item]:
    walk = Walk(box, lambda text: items(Lines(text), box))
    try:
        for number, text in source:
            if box is None and _PLAIN_NINE.fullmatch(text):
                yield symbols.plain_nine(number, text)
            else:
                yield from _passage((number, text), source, walk)
    except Refusal as refusal:  # The rest cannot be read.
        yield refusal.error


def _passage(line: Line, rest: Lines, walk: Walk) -> Iterable[Item]:
    for read in (haskell.read, documents.read, lists.read, columns.read):
        found = read(line, rest, walk)
        if found is not None:
            return found
    return lines.read(*line, walk.box)
