"""The five checkers. Each gives its errors as ``{(file, line): message}``."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from tests.support import ROOT


def _output(*command, cwd):
    return subprocess.run([sys.executable, "-m", *command], cwd=cwd, capture_output=True, text=True)


def _mypy(folder, names, config):
    options = ["--config-file", config, "--strict", "--follow-imports=silent"]
    result = _output("mypy", *options, *names, cwd=folder)
    assert result.returncode < 2, result.stdout + result.stderr
    return _lines(r"^(\S+):(\d+): error: (.*)", result.stdout)


def with_plugin(folder, names):
    return _mypy(folder, names, ROOT / "mypy.ini")


def without_plugin(folder, names):
    return _mypy(folder, names, "")


def pyright(folder, names):
    result = _output("pyright", "--outputjson", "--pythonpath", sys.executable, *names, cwd=folder)
    return {
        (Path(found["file"]).name, found["range"]["start"]["line"] + 1): found["message"]
        for found in json.loads(result.stdout)["generalDiagnostics"]
        if found["severity"] == "error"
    }


def _lines(pattern, output):
    """All the messages about a line, joined."""
    errors = defaultdict(str)
    for name, line, message in re.findall(pattern, output, re.MULTILINE):
        errors[Path(name).as_posix(), int(line)] += message + "\n"
    return dict(errors)


def ty(folder, names):
    options = ["--python", sys.executable, "--output-format=concise"]
    result = _output("ty", "check", *options, *names, cwd=folder)
    assert result.returncode < 2, result.stdout + result.stderr  # A panic is 101.
    return _lines(r"^(\S+?):(\d+):\d+: error(.*)", result.stdout)


def pyrefly(folder, names):
    options = ["--python-interpreter-path", sys.executable, "--output-format=min-text"]
    result = _output("pyrefly", "check", "--preset=default", *options, *names, cwd=folder)
    assert result.returncode < 2, result.stdout + result.stderr
    return _lines(r"^ERROR (\S+?):(\d+):\S+ (.*)", result.stdout)
