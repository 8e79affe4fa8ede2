"""Check ``programs/`` and the docs' programs. Errors fall on the lines marked, and only there."""

import re
import shutil
from functools import cache
from pathlib import Path

import pytest

from tests.support import ROOT
from tests.test_docs import GUIDE, files
from tests.types.checkers import pyrefly, pyright, ty, with_plugin, without_plugin

PROGRAMS = Path(__file__).with_name("programs")
WITH_NO_ANY = files(ROOT / "docs/programs.md", ROOT / "docs/blocks.md", *GUIDE)
WITH_KINDS = files(ROOT / "docs/types.md")
NO_ANY = "# pyright: strict\n# mypy: disallow-any-expr, disallow-any-explicit\n"

FOR_ALL = ["blocks.py", "traversals.py", "variables.py", "validated.py", *WITH_NO_ANY, *WITH_KINDS]
CONCRETE = [*FOR_ALL, "concrete.py", "functions.py", "wrong_concrete.py"]
GENERIC = [*CONCRETE, "generic.py", "wrong_generic.py"]
SHORTFALLS = "shortfalls.py"
MISTAKES = "mistakes.py"

CHECKERS = {
    "plugin": (with_plugin, GENERIC),
    "mypy": (without_plugin, CONCRETE),
    "pyright": (pyright, CONCRETE),
    "pyrefly": (pyrefly, FOR_ALL),
    "ty": (ty, FOR_ALL),
}
MYPYS = ["plugin", "mypy"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    copy = tmp_path_factory.mktemp("programs")
    shutil.copytree(PROGRAMS, copy, dirs_exist_ok=True)
    for name, code in WITH_NO_ANY.items():
        (copy / name).write_text(NO_ANY + code)
    for name, code in WITH_KINDS.items():
        (copy / name).write_text(code)
    return copy


def marked(folder, names, mark):
    """What follows the mark, for each line that has it."""
    return {
        (name, number): line.partition(mark)[2]
        for name in names
        for number, line in enumerate((folder / name).read_text().splitlines(), start=1)
        if mark in line
    }


@cache
def errors_of(checker, folder):
    """A checker is slow to start, so it gets all of its files in one run."""
    check, names = CHECKERS[checker]
    names = [*names, SHORTFALLS]
    if checker in MYPYS:
        names.append(MISTAKES)
    return check(folder, names)


def in_file(name, errors):
    return {(file, line): message for (file, line), message in errors.items() if file == name}


@pytest.mark.parametrize("checker", CHECKERS)
def test_programs(checker, folder):
    _, names = CHECKERS[checker]
    wrong = marked(folder, names, "  # wrong")
    if checker != "plugin":
        wrong |= marked(folder, names, "  # Only with the plugin")
    errors = errors_of(checker, folder)
    tested_below = in_file(SHORTFALLS, errors) | in_file(MISTAKES, errors)
    allowed = wrong | tested_below
    assert len(wrong) >= 10
    assert {place: message for place, message in errors.items() if place not in allowed} == {}
    assert wrong.keys() - errors.keys() == set()


@pytest.mark.parametrize("checker", CHECKERS)
def test_each_shortfall_has_a_way_round(checker, folder):
    cases = marked(folder, [SHORTFALLS], "  # short: ")
    short = {place for place, names in cases.items() if names == "all" or checker in names.split()}
    errors = in_file(SHORTFALLS, errors_of(checker, folder))
    assert errors.keys() == short != set()


@pytest.mark.parametrize("checker", MYPYS)
def test_mypy_says_what_is_wrong_with_a_traversal(checker, folder):
    causes = marked(folder, [MISTAKES], "  # says ")
    errors = in_file(MISTAKES, errors_of(checker, folder))
    assert errors.keys() == causes.keys() != set()
    for place, cause in causes.items():
        assert re.search(cause, errors[place])
        assert "Maybe" not in errors[place]
