"""Placements of queens, in each format."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from itertools import islice

from fp_puzzles.cli.printers.pictures import MOST_PICTURES, check_pictures
from fp_puzzles.pictures import queens_picture, svg
from fp_puzzles.queens import Placement
from fp_puzzles.sudoku import show


def write(placements: Iterator[Placement], style: str) -> None:
    for text in FORMATS[style](placements):
        sys.stdout.write(text)  # In one piece, so that no flush splits it.


def _pretty(placements: Iterator[Placement]) -> Iterator[str]:
    gap = ""
    for placement in placements:
        rows = ["Q".rjust(y, ".").ljust(len(placement), ".") for _, y in placement]
        yield gap + "\n".join(rows) + "\n"
        gap = "\n"


def _json(placements: Iterator[Placement]) -> Iterator[str]:
    return (json.dumps(placement) + "\n" for placement in placements)


def _haskell(placements: Iterator[Placement]) -> Iterator[str]:
    return (show(placement) + "\n" for placement in placements)


def _svg(placements: Iterator[Placement]) -> Iterator[str]:
    drawn = list(islice(placements, MOST_PICTURES + 1))
    check_pictures(len(drawn))
    if drawn:
        yield svg(map(queens_picture, drawn))


FORMATS = {"pretty": _pretty, "json": _json, "haskell": _haskell, "svg": _svg}
