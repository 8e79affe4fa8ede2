"""How the benchmarks measure: sides take turns, and each keeps its best round."""

import os
import subprocess
import sys
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("fp-puzzles"))
os.environ.pop("PYTHONUNBUFFERED", None)  # Commands are timed with Python's usual buffering.


def best(*sides, rounds=5):
    """The least that each side measures. Taking turns spreads the machine's noise over them all."""
    return [
        min(times)
        for times in zip(*([side() for side in sides] for _ in range(rounds)), strict=True)
    ]


def cpu(work):
    """A side that measures the CPU seconds of some work in this process."""

    def measure():
        began = time.process_time()
        work()
        return time.process_time() - began

    return measure


def process(command, stdin=os.devnull, figure="cpu"):
    """A side that runs a program, and measures its "cpu" or "wall" seconds."""

    def measure():
        began = time.perf_counter()
        with Path(stdin).open("rb") as file:
            child = subprocess.Popen(list(map(str, command)), stdin=file, stdout=subprocess.DEVNULL)
            _, status, used = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        assert child.returncode in (0, 1), command
        wall = time.perf_counter() - began
        return {"cpu": used.ru_utime + used.ru_stime, "wall": wall}[figure]

    return measure


def report(what, ratio):
    print(f"  {what:62} {ratio:6.2f}×", flush=True)
