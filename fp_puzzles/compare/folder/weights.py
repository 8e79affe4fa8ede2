"""A gradebook whose rows were marked out of different things would mislead, so it is refused."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path

from fp_puzzles.compare.folder.files import BadFolder
from fp_puzzles.compare.reports.data import Row
from fp_puzzles.compare.reports.report import rounded


def require_same_items(
    path: Path, row: Row, earlier: Collection[str], weights: Mapping[str, float]
) -> None:
    if set(earlier) != set(weights):
        listed = ", ".join(earlier) or "none"
        raise BadFolder(
            f"{path} has marks for other items: {row['submission']} has {listed}."
            " Give the same --only as before, or another --out"
        )


def require_same_worth(
    path: Path, earlier: Mapping[str, float], weights: Mapping[str, float]
) -> None:
    for item, weight in weights.items():
        before = rounded(earlier[item]) if item in earlier else "nothing"
        if before != rounded(weight):
            raise BadFolder(
                f"{path} has other weights: {item} is worth {before} there, and {rounded(weight)} "
                "in this run. Give the same --weight as before, or another --out"
            )
