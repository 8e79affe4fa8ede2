"""The three checkers. Each gives its errors as ``{(file, line): message}``."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT


def _output(*command, cwd):
    return subprocess.run([sys.executable, "-m", *command], cwd=cwd, capture_output=True, text=True)


def _mypy(folder, names, config):
    options = ["--config-file", config, "--strict", "--follow-imports=silent"]
    result = _output("mypy", *options, *names, cwd=folder)
    assert result.returncode < 2, result.stdout + result.stderr
    errors = re.findall(r"^(\S+):(\d+): error: (.*)", result.stdout, re.MULTILINE)
    return {(Path(name).as_posix(), int(line)): message for name, line, message in errors}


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
