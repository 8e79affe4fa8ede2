"""Seeded Hypothesis, less time spent on garbage, and no skipping in CI."""

import gc
import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Python would search every module and every test for garbage, again and again."""
    gc.freeze()  # What exists now is needed to the end.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FP_PUZZLES_NO_SKIP"):
        report.outcome = "failed"
    return report
