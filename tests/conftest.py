"""Seeded Hypothesis, less repeated work, and no skipping in CI."""

import compileall
import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

import fp_puzzles

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Under PYTHONDONTWRITEBYTECODE, each command that a test runs would compile the package."""
    compileall.compile_dir(Path(fp_puzzles.__file__).parent, quiet=2)


def pytest_collection_finish():
    """Python would search every module and every test for garbage, again and again."""
    gc.freeze()  # What exists now is needed to the end.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FP_PUZZLES_NO_SKIP"):
        report.outcome = "failed"
    return report
