"""mypy's "Success" means something: break a copy of the source, and it objects to each break."""

import ast
import re
import shutil

import pytest

from tests.support import ROOT
from tests.types.checkers import with_plugin

INSTANCES = ["effects/*.py", "typeclasses/monoids.py", "typeclasses/builtin.py", "grids/grid.py"]
PORTS = ["sudoku/*.py", "queens/*.py"]
LAWS = ["laws/equations/*.py"]
WRONG = "return 4.2"


@pytest.fixture
def package(tmp_path):
    return shutil.copytree(ROOT / "fp_puzzles", tmp_path / "fp_puzzles")


def with_wrong_bodies(source, only_laws):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and ast.unparse(node.body[-1]) != "...":
            is_law = any("equation" in ast.unparse(mark) for mark in node.decorator_list)
            if is_law or not only_laws:
                node.body = ast.parse(WRONG).body
    return ast.unparse(tree)


@pytest.mark.exhaustive
@pytest.mark.every_python
def test_a_body_of_the_wrong_type_is_an_error_on_its_own_line(package):
    planted = {}
    for pattern in INSTANCES + PORTS + LAWS:
        assert list(package.glob(pattern))
        for path in package.glob(pattern):
            text = with_wrong_bodies(path.read_text("utf-8"), only_laws=pattern in LAWS)
            path.write_text(text, "utf-8")
            lines, name = text.splitlines(), path.relative_to(package.parent).as_posix()
            planted |= {
                (name, n + 1): lines[n - 1] for n, line in enumerate(lines) if WRONG in line
            }
    errors = with_plugin(package.parent, sorted({name for name, _ in planted}))
    assert len(planted) > 200
    assert sum("laws/" in name for name, _ in planted) > 40
    assert {at: head for at, head in planted.items() if "return" not in errors.get(at, "")} == {}


@pytest.mark.exhaustive
def test_breaking_an_instance_s_signature_fails_at_its_witness(package):
    """Every ``map``, and every monoid's ``plus``, gains an argument."""
    witnesses = set()
    for path in package.rglob("*.py"):
        if "def _instances(" in (text := path.read_text("utf-8")):
            broken = re.sub(r"(def (map|plus)\(.*), /\)", r"\1, /, extra: int)", text)
            path.write_text(broken, "utf-8")
            witnesses.add((path.relative_to(package.parent).as_posix(), len(text.splitlines())))
    assert len(witnesses) == 8
    assert witnesses <= with_plugin(package.parent, [name for name, _ in witnesses]).keys()
