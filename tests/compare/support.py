"""Submissions made from the fixtures, and a way to mark them in this process."""

import io
import shutil
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from fp_puzzles.compare.checks import all_checks
from fp_puzzles.compare.ghc.process import Settings
from fp_puzzles.compare.ghc.toolchain import find_toolchain
from fp_puzzles.compare.intake.submission import Submission, read_path
from fp_puzzles.compare.marking import marker
from fp_puzzles.compare.scheme import MARKS, item_of

SOLUTIONS = Path(__file__).parent / "solutions"
PLAIN = (SOLUTIONS / "Plain.hs").read_text("utf-8")
PRAGMA, HEADER = "{-# LANGUAGE RankNTypes #-}\n", "module Sudoku where\n"
IMPORT = "import Control.Monad (ap, liftM)\n"
SUBSTITUTE = "substitute v d = fmap (set v d)"
TYPES = PLAIN[PLAIN.index("data Logic") : PLAIN.index("instance Functor Logic")]
REST = PLAIN[PLAIN.index("instance Functor Logic") :]

needs_bwrap = pytest.mark.skipif(not shutil.which("bwrap"), reason="apt-get install bubblewrap")


def edited(*edits, text=PLAIN):
    """The text with each old piece, which must occur once, replaced by the new piece after it."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, content in files.items():
            writer.writestr(name, content)
    return archive.getvalue()


@cache
def settings():
    """Those of the ``ghc`` on the PATH, in bubblewrap if there is one."""
    return Settings(find_toolchain(shutil.which("ghc")), 60, bwrap=shutil.which("bwrap"))


def mark(files, path=".", *, only=MARKS, quick=False, **changes):
    """The report on a file's text, or on a path among some files.

    The empty board takes a third of the time, so it is left to the tests that run the command.
    ``quick`` also leaves out all but two cases of a check.
    """
    checks = [
        replace(check, cases=[case for case in check.cases if len(case.expected) < 20_000])
        for check in all_checks()
    ]
    checks = [replace(check, cases=check.cases[:2]) for check in checks] if quick else checks
    with TemporaryDirectory() as folder:
        write(Path(folder), files if isinstance(files, dict) else {"a.hs": files})
        submission = Submission("a", lambda: read_path(Path(folder, path)))
        weights = {item: MARKS[item] for item in only}
        return marker.mark(submission, checks, weights, replace(settings(), **changes))


def items(report, *statuses):
    return {item_of(result.part) for result in report.results if result.status in statuses}


def failures(report):
    return [result for result in report.results if not result.earned]


def tiered(names, *default):
    """Parameters, of which all but these few are for the exhaustive tier."""
    assert set(default) <= set(names)
    return [
        pytest.param(name, marks=[] if name in default else [pytest.mark.exhaustive])
        for name in names
    ]
