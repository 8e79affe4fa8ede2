"""What each part must do, as ``cases`` that are made from ``inputs``. Nothing here runs GHC."""

from __future__ import annotations

from functools import cache

from fp_puzzles.compare.checks import constraints, holes, instances, solving
from fp_puzzles.compare.checks.cases import Check


@cache
def all_checks() -> list[Check]:
    """Every check, with a part's after those of the parts that it usually builds on."""
    return [*instances.checks(), *constraints.checks(), *holes.checks(), *solving.checks()]
