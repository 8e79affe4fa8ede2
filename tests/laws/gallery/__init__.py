"""Plausible mistakes, each marked with the laws that must catch it."""

from tests.laws.gallery import choices, comparisons, equal_values, errors, folds, inputs, monads
from tests.laws.gallery.marks import BROKEN, law_of

__all__ = [
    "BROKEN",
    "choices",
    "comparisons",
    "equal_values",
    "errors",
    "folds",
    "inputs",
    "law_of",
    "monads",
]
