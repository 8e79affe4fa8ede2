"""A new kind of input is one file and its place in a list, as docs/architecture.md says."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.test_docs import files

CHECK = """
from hypothesis import settings, strategies as st
from fp_puzzles.laws import Subject, functor_laws

def wraps_round(xs, f):
    return [f(a) if type(a) is not int or a < 2**64 else 0 for a in xs]

functor_laws(Subject(list, st.lists, map=wraps_round))[0].check(settings(max_examples=100))
"""


@pytest.mark.exhaustive
def test_the_documented_kind_catches_a_bug_that_the_others_miss(tmp_path):
    def check():
        return subprocess.run([sys.executable, "-c", CHECK], cwd=tmp_path, capture_output=True)

    shutil.copytree(ROOT / "fp_puzzles", tmp_path / "fp_puzzles")
    assert check().returncode == 0
    kind = files(ROOT / "docs" / "architecture.md")["huge.py"]
    inputs = tmp_path / "fp_puzzles" / "laws" / "inputs"
    (inputs / "huge.py").write_text(kind)
    assert check().returncode == 0
    listing = (inputs / "__init__.py").read_text()
    listing = listing.replace("fed_back, large", "fed_back, huge, large")
    (inputs / "__init__.py").write_text(listing.replace("odd.search,", "odd.search, huge.search,"))
    assert b"list breaks the Functor law identity" in check().stderr
