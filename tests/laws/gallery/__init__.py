"""Plausible mistakes, each marked with the laws that must catch it."""

from tests.laws.gallery import choices, folds, monads
from tests.laws.gallery.marks import BROKEN, law_of

__all__ = ["BROKEN", "choices", "folds", "law_of", "monads"]
