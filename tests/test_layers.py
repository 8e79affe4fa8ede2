"""The layers of ``docs/architecture.md``, and what each entry point loads."""

import ast
import re
import subprocess
import sys
from importlib import import_module

import pytest

from tests.support import ROOT

PACKAGE = ROOT / "fp_puzzles"
TABLE = (ROOT / "docs/architecture.md").read_text("utf-8").split("\n\n")[2].splitlines()[2:]
LAYER = {name: n for n, row in enumerate(TABLE) for name in re.findall(r"`(\w+)(?:/|\.py)`", row)}
MODULES = [path for path in PACKAGE.rglob("*.py") if not path.match("fp_puzzles/__*__.py")]


def for_checkers_only(node):
    return isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"


def imports(path):
    tree = ast.parse(path.read_text("utf-8"))
    if path == PACKAGE / "typeclasses/workarounds.py":  # Its overloads name the effects' classes.
        tree.body = [node for node in tree.body if not for_checkers_only(node)]
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                assert not level, "imports are absolute"
                yield from (f"{module}.{alias.name}" for alias in names)


def test_imports_come_only_from_rows_above():
    assert len(set(LAYER.values())) == 6
    for path in MODULES:
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        used = {name.split(".")[1] for name in imports(path) if name.startswith("fp_puzzles.")}
        assert [name for name in used - {own} if LAYER[name] >= LAYER[own]] == [], path


@pytest.mark.parametrize(
    ("program", "unused"),
    [
        ("import fp_puzzles, fp_puzzles.grids, fp_puzzles.queens", "hypothesis click rich pysat"),
        ("import fp_puzzles.cli.sudoku", "hypothesis rich pysat multiprocessing fp_puzzles.queens"),
        ("import fp_puzzles.cli.laws, fp_puzzles.cli.compare", "hypothesis rich"),
    ],
)
def test_only_what_is_used_is_loaded(program, unused):
    script = f"{program}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(unused.split()) & set(loaded) == set()


@pytest.mark.parametrize("name", [name for name in LAYER if name != "pictures"])
def test_each_package_lists_its_public_names(name):
    package = import_module(f"fp_puzzles.{name}")
    assert [public for public in package.__all__ if not hasattr(package, public)] == []
