"""Many classes here have one way to build each value, so that a law's premise is never met."""

import warnings

import pytest

from fp_puzzles.laws import UntriedLawWarning


@pytest.fixture(autouse=True)
def untried_laws_are_expected():
    with warnings.catch_warnings(action="ignore", category=UntriedLawWarning):
        yield
