"""The layers of ``docs/architecture.md``, and what each entry point loads."""

import ast
import re
import subprocess
import sys
from importlib import import_module
from types import ModuleType

import pytest

from tests.support import ROOT

PACKAGE = ROOT / "fp_puzzles"
TABLE = (ROOT / "docs/architecture.md").read_text("utf-8").split("\n\n")[2].splitlines()[2:]
NAMES = [re.findall(r"`(\w+)(?:/|\.py)`", row.split("|")[1]) for row in TABLE]
LAYER = {name: n for n, names in enumerate(NAMES) for name in names}
MODULES = [path for path in PACKAGE.rglob("*.py") if not path.match("fp_puzzles/__*__.py")]
STUBS = list(PACKAGE.rglob("*.pyi"))


def imports(path):
    """Every import counts, even one inside a function or under ``if TYPE_CHECKING``."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                assert not level, "imports are absolute"
                yield from (f"{module}.{alias.name}" for alias in names)


def forbidden(path):
    """The packages that a file imports, other than its own and those in rows above it."""
    own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
    used = {name.split(".")[1] for name in imports(path) if name.startswith("fp_puzzles.")}
    return {name for name in used - {own} if LAYER[name] >= LAYER[own]}


def test_imports_come_only_from_rows_above():
    assert len(set(LAYER.values())) == 7
    assert {path: forbidden(path) for path in MODULES if forbidden(path)} == {}


def test_the_stubs_may_also_name_the_effects():
    assert {path.parent for path in STUBS} == {PACKAGE / "typeclasses/signatures"}
    assert set().union(*map(forbidden, STUBS)) == {"effects"}


def test_no_module_looks_through_the_stubs_but_the_one_that_exports_them():
    users = [path for path in MODULES if any(".signatures." in name for name in imports(path))]
    assert users == [PACKAGE / "typeclasses/__init__.py"]


@pytest.mark.parametrize(
    ("program", "unused"),
    [
        ("import fp_puzzles, fp_puzzles.grids, fp_puzzles.queens", "hypothesis click rich pysat"),
        (
            "import fp_puzzles.cli.commands.sudoku",
            "hypothesis rich pysat multiprocessing json charset_normalizer fp_puzzles.queens",
        ),
        ("import fp_puzzles.cli.commands.laws, fp_puzzles.cli.commands.compare", "hypothesis rich"),
    ],
)
def test_only_what_is_used_is_loaded(program, unused):
    script = f"{program}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(unused.split()) & set(loaded) == set()


@pytest.mark.parametrize("name", ["", *(f".{name}" for name in LAYER if name != "pictures")])
def test_each_package_lists_its_public_names(name):
    package = import_module(f"fp_puzzles{name}")
    assert [public for public in package.__all__ if not hasattr(package, public)] == []


def test_no_name_in_a_package_hides_one_of_its_modules():
    hidden = []
    for path in MODULES:
        parts = path.relative_to(ROOT).with_suffix("").parts
        *parent, name = parts[:-1] if path.stem == "__init__" else parts
        found = vars(import_module(".".join(parent))).get(name, sys)
        if not isinstance(found, ModuleType):
            hidden.append(".".join([*parent, name]))
    assert hidden == []
