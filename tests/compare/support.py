"""Submissions made from the fixtures, and a way to mark many in one run."""

import json
from pathlib import Path

from tests.support import run

SOLUTIONS = Path(__file__).parent / "solutions"
PLAIN = (SOLUTIONS / "Plain.hs").read_text("utf-8")
SUBSTITUTE = "substitute v d = fmap (set v d)"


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


def mark(folder, names, *options):
    """The JSON reports, by name."""
    done = run("compare", "--format", "json", *options, *names, cwd=folder)
    assert done.stderr == ""
    return dict(zip(names, map(json.loads, done.stdout.splitlines()), strict=True))


def items(report, *statuses):
    return {check["item"] for check in report["checks"] if check["status"] in statuses}


def failures(report):
    return [check for check in report["checks"] if check["status"] in ("fail", "error")]
