"""Check ``programs/`` and the docs' programs. Errors fall on the lines marked, and only there."""

import shutil
from pathlib import Path

import pytest

from tests.support import ROOT
from tests.test_docs import GUIDE, files
from tests.types.checkers import pyright, with_plugin, without_plugin

PROGRAMS = Path(__file__).with_name("programs")
CONCRETE = ["concrete.py", "functions.py", "wrong_concrete.py"]
FROM_DOCS = ["money.py", "form.py", "arithmetic.py", "bag.py", "plain_logic.py", "plain_state.py"]
NO_ANY = "# pyright: strict\n# mypy: disallow-any-expr, disallow-any-explicit\n"


@pytest.mark.parametrize(
    ("checker", "more"),
    [(with_plugin, ["generic.py", "wrong_generic.py"]), (without_plugin, []), (pyright, [])],
)
def test_programs(checker, more, tmp_path):
    shutil.copytree(PROGRAMS, tmp_path, dirs_exist_ok=True)
    for name, code in files(ROOT / "docs/programs.md", *GUIDE).items():
        (tmp_path / name).write_text(NO_ANY + code)
    for name, code in files(ROOT / "docs/types.md").items():
        (tmp_path / name).write_text(code)
    names = [*CONCRETE, *FROM_DOCS, *more]
    marked = {
        (name, number)
        for name in names
        for number, line in enumerate((tmp_path / name).read_text().splitlines(), start=1)
        if "  # wrong" in line
    }
    errors = checker(tmp_path, names)
    assert len(marked) >= 30
    assert {place: message for place, message in errors.items() if place not in marked} == {}
    assert marked - errors.keys() == set()
