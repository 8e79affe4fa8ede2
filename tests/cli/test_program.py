"""What holds for every command: help, refusals, and quiet endings."""

import os
import pty
import signal
import subprocess
from importlib.metadata import version

import pytest

from tests.support import DATA, PROGRAM, run

FOUR, EMPTY = "4...2..3..1.1..4", "." * 81


@pytest.mark.parametrize(
    "command", [[], ["sudoku"], ["queens"], ["explain"], ["laws"], ["starter"], ["compare"]]
)
def test_help_has_examples(command):
    assert (
        f"  fp-puzzles {''.join(command)}" in run(*command, "--help").stdout.split("Examples:")[1]
    )


def test_version():
    assert run("--version").stdout == f"fp-puzzles {version('fp-puzzles')}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["soduko"], "soduko"),
        (["sudoku"], "stdin: no puzzle found"),
        (["sudoku", "hello"], "hello: no such file, and not a puzzle"),
        (["sudoku", "puzzles/2024-17.txt"], "no such file"),
        (["sudoku", "\x1b[31m"], r"\x1b[31m"),
        (["sudoku", DATA], "Is a directory"),
        (["sudoku", FOUR[1:]], "argument 1: 15 cells, where a 4×4 puzzle has 16"),
        (["sudoku", FOUR.replace("3", "7")], "cell 8 is '7'"),
        (["sudoku", FOUR, "--formt"], "no such option: --formt"),
        (["sudoku", FOUR, "--all", "--count"], "only one of"),
        (["sudoku", FOUR, "--limit", "0"], "--limit"),
        (["sudoku", FOUR, "--box", "1x4"], "2 to 5"),
        (["sudoku", FOUR, "--count", "--format=svg"], "cannot draw"),
        (["sudoku", EMPTY, "--engine=reference"], "only 4×4"),
        (["sudoku", EMPTY, "--all", "--format=svg"], "at most 1,000 pictures"),
        (["queens", "-1"], "0 or more"),
        (["queens", "eight"], "whole number"),
        (["queens", "12", "--method=permutations"], "N = 11; use --method fast"),
        (["queens", "19", "--count"], "N = 18"),
        (["queens", "19", "--limit=2"], "N = 18"),
        (["queens", "101"], "--format json"),
        (["queens", "100001", "--format=json"], "N = 100,000"),
        (["explain", EMPTY], "one 4×4 puzzle"),
        (["explain", "5X2Y"], "'5' is not a digit"),
        (["explain", "nowhere.txt"], "no such file"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(arguments, cause):
    result = run(*arguments)
    [line] = result.stderr.splitlines()
    assert cause in line
    assert (result.stdout, result.returncode) == ("", 2)


ENDLESS = [
    ["sudoku", EMPTY, "--all"],
    ["sudoku", EMPTY, EMPTY, "--all", "--jobs=2"],
    ["queens", "14", "--all"],
    ["explain", "." * 16],
]


@pytest.mark.parametrize("arguments", ENDLESS)
def test_a_closed_pipe_ends_quietly(arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(PROGRAM + arguments, **pipes) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["sudoku", EMPTY, "--count"], b" solutions"),
        (["sudoku", EMPTY, EMPTY, "--count", "--jobs=2"], b" puzzles"),
        (["queens", "17", "--count", "--jobs=2"], b" openings"),
    ],
)
def test_long_work_shows_progress_on_a_terminal_and_stops_on_ctrl_c(arguments, shown):
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        PROGRAM + arguments,
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        seen = b""
        while shown not in seen:
            seen += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.stdout.read() == b""  # It ends only when the workers too have let go of it.
    assert b"Traceback" not in os.read(screen, 65536)
    os.close(screen)
    assert process.returncode == 130
