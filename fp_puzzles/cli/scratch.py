"""A place for the files of the commands that use Hypothesis."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory


@contextmanager
def leaving_no_files() -> Iterator[None]:
    """Hypothesis keeps caches in the current directory, unless it is given another."""
    with TemporaryDirectory(prefix="fp-puzzles-") as scratch:
        os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", scratch)
        yield
