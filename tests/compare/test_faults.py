"""Submissions that misbehave: the limits, the isolation, and runs that are cut short."""

import os
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from fp_puzzles.compare.ghc.deadline import Deadline
from tests.compare.support import (
    IMPORT,
    PLAIN,
    SUBSTITUTE,
    edited,
    failures,
    mark,
    needs_bwrap,
    write,
)
from tests.support import PROGRAM, needs_ghc

pytestmark = needs_ghc

IMPORTS = (IMPORT, f"{IMPORT}import Debug.Trace\nimport System.IO.Unsafe\n")
SPIN = "let spin n = spin n in spin ()"
FAULTS = {
    "time": ("time limit", SPIN),
    "heap": ("memory limit", "let ns = [1 :: Int ..] in if length ns + sum ns > 0 then [] else []"),
    "stack": ("memory limit", "if foldr (+) 0 [1 :: Int ..] > 0 then [] else []"),
    "output": ("output limit", "unsafePerformIO (B.putStr (B.replicate 100000000 120) >> pure [])"),
    "answer": ("characters an answer", "repeat (NotEqual (Variable 0) (Variable 1))"),
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", FAULTS)
def test_a_limit_costs_one_input(name):
    limit, expression = FAULTS[name]
    start = "generateConstraints board = "
    text = edited(
        start, f"{start}if Variable 150 `elem` board then {expression} else ",
        *IMPORTS, "import Debug", "import qualified Data.ByteString as B\nimport Debug",
    )  # fmt: skip
    report = mark(text, only=["generateConstraints"], timeout=3 if name == "time" else 60)
    [failure] = failures(report)
    assert (failure.status, report.marks) == ("error", 3)
    assert limit in failure.cause


@pytest.mark.exhaustive
def test_what_is_only_late_gets_a_note():
    late = f"substitute v d = if v == 40 then {SPIN} else fmap (set v d)"
    report = mark(edited(SUBSTITUTE, late), only=["substitute"], timeout=1)
    assert (report.marks, len(report.notes)) == (1, 1)
    assert "may only be slow" in report.notes[0]


@pytest.mark.parametrize(
    ("elapsed", "queued", "passed"),
    [(9, 0, False), (11, 0, True), (30, 25, False), (101, 99, True)],
)
def test_time_spent_queueing_is_not_counted(monkeypatch, elapsed, queued, passed):
    now = {"time": 0, "queued": 7}
    monkeypatch.setattr(time, "monotonic", lambda: now["time"])
    monkeypatch.setattr(Deadline, "_queued", lambda _: now["queued"])
    deadline = Deadline(10, 0)
    now["time"] = 1
    assert not deadline.has_passed()
    now["queued"] = 7 + queued
    while now["time"] < elapsed:  # A long gap between looks would be taken for a pause.
        now["time"] += 0.25
        deadline.has_passed()
    assert deadline.has_passed() == passed


@pytest.mark.exhaustive
def test_printing_is_harmless():
    noise = 'substitute v d = trace "value 1" (unsafePerformIO (putStr "!") `seq` fmap (set v d))'
    assert mark(edited(SUBSTITUTE, noise, *IMPORTS), quick=True).status == "pass"


def succeeds(action, **changes):
    """Can a submission do this? Its `substitute` is right only if so."""
    text = edited(SUBSTITUTE, f"substitute v d = unsafePerformIO ({action}) `seq` fmap (set v d)")
    text = edited(*IMPORTS, "import Debug", "import System.Process\nimport Debug", text=text)
    report = mark(text, only=["substitute"], quick=True, **changes)
    assert (report.error, report.compile_errors) == ("", [])
    return report.status == "pass"


@needs_bwrap
@pytest.mark.exhaustive
def test_isolated_it_writes_only_its_scratch_folder(tmp_path):
    escape = f'writeFile "{tmp_path}/left" ""'
    assert succeeds('writeFile "own" ""')
    assert not succeeds(escape)
    assert list(tmp_path.iterdir()) == []
    assert succeeds(escape, bwrap=None)


@needs_bwrap
@pytest.mark.exhaustive
def test_isolated_it_has_no_network():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        script = f": </dev/tcp/127.0.0.1/{listener.getsockname()[1]}"
        connect = f'callProcess "/bin/bash" ["-c", "{script}"]'
        assert succeeds('callProcess "/bin/bash" ["-c", ":"]')
        assert not succeeds(connect)
        assert succeeds(connect, bwrap=None)


@needs_bwrap
def test_a_classmates_file_cannot_be_included(tmp_path):
    write(tmp_path, {"Sudoku.hs": PLAIN})
    text = f'{{-# LANGUAGE CPP #-}}\n#include "{tmp_path}/Sudoku.hs"\n'
    assert "No such file" in mark(text).error
    assert "which was not handed in" in mark(text, bwrap=None).error


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with suppress(OSError):  # It has just ended, or is another user's.
            if os.readlink(link).startswith(str(folder.resolve())):
                found.append(link.parent.name)
    return found


@needs_bwrap
@pytest.mark.exhaustive
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_ends_ghc_and_keeps_what_was_finished(tmp_path, how):
    scratch, out = tmp_path / "scratch", tmp_path / "out"
    scratch.mkdir()
    loop = f'substitute _ _ = unsafePerformIO (writeFile "spinning" "") `seq` {SPIN}'
    write(tmp_path, {"class/a.hs": edited(SUBSTITUTE, loop, *IMPORTS), "class/b.pdf": b"\0"})
    options = ["--out", out, "--only=substitute", "--timeout=100", "--jobs=2"]
    with subprocess.Popen(
        [*PROGRAM, "compare", "--class", tmp_path / "class", *options],
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(scratch.glob("*/spinning")):
            time.sleep(0.05)
        assert processes_in(scratch)
        process.send_signal(how)
    deadline = time.monotonic() + 10
    while processes_in(scratch) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert processes_in(scratch) == []
    assert sorted(path.name for path in out.iterdir()) == [".records", "b.pdf.txt", "marks.csv"]
    if how != signal.SIGKILL:
        assert process.returncode in (130, 128 + how, -how)
        assert list(scratch.iterdir()) == []
