"""Run the type checkers on ``programs/``. Errors must fall on the lines marked, and only there."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

PROGRAMS = Path(__file__).with_name("programs")
CONCRETE = ["concrete.py", "wrong_concrete.py"]


def output(*command, cwd):
    return subprocess.run([sys.executable, "-m", *command], cwd=cwd, capture_output=True, text=True)


def mypy(folder, names, config):
    result = output(
        "mypy", "--config-file", config, "--strict", "--follow-imports=silent", *names, cwd=folder
    )
    assert result.returncode < 2, result.stdout + result.stderr
    errors = re.findall(r"^(\S+):(\d+): error: (.*)", result.stdout, re.MULTILINE)
    return {(Path(name).name, int(line)): message for name, line, message in errors}


def with_plugin(folder, names):
    return mypy(folder, names, ROOT / "mypy.ini")


def without_plugin(folder, names):
    return mypy(folder, names, "")


def pyright(folder, names):
    result = output("pyright", "--outputjson", "--pythonpath", sys.executable, *names, cwd=folder)
    return {
        (Path(found["file"]).name, found["range"]["start"]["line"] + 1): found["message"]
        for found in json.loads(result.stdout)["generalDiagnostics"]
        if found["severity"] == "error"
    }


@pytest.mark.parametrize(
    ("checker", "names"),
    [
        (with_plugin, [*CONCRETE, "generic.py", "wrong_generic.py"]),
        (without_plugin, CONCRETE),
        (pyright, CONCRETE),
    ],
)
def test_programs(checker, names, tmp_path):
    shutil.copytree(PROGRAMS, tmp_path, dirs_exist_ok=True)
    marked = {
        (name, number)
        for name in names
        for number, line in enumerate((PROGRAMS / name).read_text().splitlines(), start=1)
        if "  # wrong" in line
    }
    errors = checker(tmp_path, names)
    assert len(marked) >= 30
    assert {place: message for place, message in errors.items() if place not in marked} == {}
    assert marked - errors.keys() == set()


def test_breaking_an_instance_s_signature_fails_at_its_witness(tmp_path):
    """In a copy of the package, every ``map`` and monoid ``plus`` gains an argument."""
    shutil.copytree(ROOT / "fp_puzzles", tmp_path / "fp_puzzles")
    witnessed = [p for p in tmp_path.rglob("*.py") if "def _instances(" in p.read_text("utf-8")]
    for path in witnessed:
        text = path.read_text("utf-8")
        path.write_text(re.sub(r"(def (map|plus)\(.*), /\)", r"\1, /, extra: int)", text), "utf-8")
    errors = with_plugin(tmp_path, list(map(str, witnessed)))
    assert len(witnessed) == 6
    for path in witnessed:
        lines = path.read_text("utf-8").splitlines()
        assert (path.name, len(lines)) in errors, f"the last line of {path.name} is its witness"
