"""Whole puzzles that stand among other things on a line, as in a dataset, a link or XML."""

from __future__ import annotations

import re
from math import isqrt

from fp_puzzles.grids.reading.cells import BLANKS, share

# 0.3333333333333333, but not 4.21214334121234, which is a puzzle with one blank.
DECIMAL = r"(?![1-4.]{16}$)\d{1,6}\.\d{9,24}"
_NOT_CELLS = re.compile(rf"[A-Z][a-z]{{2}}|[eE]\+|^([-_*]*|{DECIMAL})$")


def puzzles_among(tokens: list[str]) -> list[str]:
    """The long runs of cells, less the solutions and the long ids that go with puzzles.

    >>> puzzles_among(["id", "17", "4...2..3..1.1..4", "4321214334121234", "0.3333333333333333"])
    ['4...2..3..1.1..4']
    """
    for side in (15, 16, 20, 25):
        if len(rows := [token for token in tokens if len(token) == side]) == side:
            return rows  # Those of one large grid, unless their symbols later say otherwise.
    runs = [token for token in tokens if _is_run(token)]
    runs = [run for run in runs if not _is_solved(run)] or runs
    longest = max(map(len, runs), default=0)
    return [run for run in runs if len(run) > longest / 2 or not run.isalnum()]


def could_be_small(cells: str) -> bool:
    """Is this a 4×4 puzzle, give or take a slip or two?"""
    return 14 <= len(cells) <= 18 and sum(c in "01234" + BLANKS for c in cells) > 0.8 * len(cells)


def _is_run(token: str) -> bool:
    """Is this a whole puzzle, or near enough that it must have been meant as one?"""
    if len(token) < 15 or _NOT_CELLS.search(token):
        return False
    return could_be_small(token) if len(token) < 18 else share(token, isqrt(len(token))) > 0.85


def _is_solved(run: str) -> bool:
    """Does it fill a grid? In 0-F and the like, a full grid has as many zeros as rows."""
    side = isqrt(len(run))
    marks = BLANKS.replace("X", "") if side == 25 else BLANKS
    zeros = (0, side) if side > 9 else (0,)
    return side * side == len(run) and run.count("0") in zeros and set(run).isdisjoint(marks)
