"""Check ``programs/`` and the docs' programs. Errors fall on the lines marked, and only there."""

import re
import shutil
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


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(PROGRAMS, tmp_path, dirs_exist_ok=True)
    for name, code in WITH_NO_ANY.items():
        (tmp_path / name).write_text(NO_ANY + code)
    for name, code in WITH_KINDS.items():
        (tmp_path / name).write_text(code)
    return tmp_path


def marked(folder, names, mark):
    """What follows the mark, for each line that has it."""
    return {
        (name, number): line.partition(mark)[2]
        for name in names
        for number, line in enumerate((folder / name).read_text().splitlines(), start=1)
        if mark in line
    }


@pytest.mark.parametrize(
    ("checker", "names"),
    [
        (with_plugin, GENERIC),
        (without_plugin, CONCRETE),
        (pyright, CONCRETE),
        (pyrefly, FOR_ALL),
        (ty, FOR_ALL),
    ],
)
def test_programs(checker, names, folder):
    wrong = marked(folder, names, "  # wrong")
    if checker is not with_plugin:
        wrong |= marked(folder, names, "  # Only with the plugin")
    errors = checker(folder, names)
    assert len(wrong) >= 10
    assert {place: message for place, message in errors.items() if place not in wrong} == {}
    assert wrong.keys() - errors.keys() == set()


CHECKERS = {
    "plugin": with_plugin,
    "mypy": without_plugin,
    "pyright": pyright,
    "pyrefly": pyrefly,
    "ty": ty,
}


@pytest.mark.parametrize("name", CHECKERS)
def test_each_shortfall_has_a_way_round(name, folder):
    cases = marked(folder, ["shortfalls.py"], "  # short: ")
    short = {place for place, names in cases.items() if names == "all" or name in names.split()}
    assert CHECKERS[name](folder, ["shortfalls.py"]).keys() == short != set()


@pytest.mark.parametrize("checker", [with_plugin, without_plugin])
def test_mypy_says_what_is_wrong_with_a_traversal(checker, folder):
    causes = marked(folder, ["mistakes.py"], "  # says ")
    errors = checker(folder, ["mistakes.py"])
    assert errors.keys() == causes.keys() != set()
    for place, cause in causes.items():
        assert re.search(cause, errors[place])
        assert "Maybe" not in errors[place]
