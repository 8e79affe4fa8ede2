"""Seeded Hypothesis, and no skipping in CI."""

import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FP_PUZZLES_NO_SKIP"):
        report.outcome = "failed"
    return report
