"""Paths and programs that several test modules use."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
HASKELL = ROOT / "tests" / "haskell"
TWIN = HASKELL / "Sudoku.hs"
QUEENS_TWIN = HASKELL / "Queens.hs"
PROGRAM = [sys.executable, "-m", "fp_puzzles"]

needs_ghc = pytest.mark.skipif(not shutil.which("ghc"), reason="needs GHC: apt-get install ghc")

# For a long test whose result may depend on the version of Python, or of a dependency.
LONG_ON_EVERY_PYTHON = [pytest.mark.exhaustive, pytest.mark.every_python]


def run(*arguments, stdin="", **options):
    """Run the command line in a process of its own, as a user does."""
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=300, **options
    )
