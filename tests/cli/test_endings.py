"""However a run ends, its finished answers come out, and it leaves no traceback and no worker."""

import os
import pty
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest

from fp_puzzles.cli.sudoku_runs.batch import write
from fp_puzzles.grids import to_line
from fp_puzzles.pictures import queens_picture
from tests.cli.support import started
from tests.grids.puzzles import pigeonholes
from tests.support import DATA, PROGRAM

FOUR, SOLVED, EMPTY = "4...2..3..1.1..4", "4321214334121234", "." * 81
NINE = (DATA / "formats/line-dots.txt").read_text().strip()

exhaustive = pytest.mark.exhaustive


def starting_workers_by(method):
    setup = f"import multiprocessing; multiprocessing.set_start_method({method!r})"
    return [sys.executable, "-c", f"{setup}; from fp_puzzles.cli import main; main()"]


@pytest.mark.parametrize(
    ("jobs", "program", "send", "number", "status"),
    [
        (1, PROGRAM, os.kill, signal.SIGKILL, -signal.SIGKILL),
        (2, PROGRAM, os.kill, signal.SIGKILL, -signal.SIGKILL),
        (2, PROGRAM, os.killpg, signal.SIGINT, 130),
        *(
            pytest.param(3, starting_workers_by(method), *ending, marks=exhaustive)
            for method in ["fork", "forkserver", "spawn"]
            for ending in [
                (os.kill, signal.SIGKILL, -signal.SIGKILL),
                (os.kill, signal.SIGTERM, 130),
                (os.killpg, signal.SIGINT, 130),
                (os.killpg, signal.SIGHUP, 130),
            ]
        ),
    ],
)
def test_every_answer_before_a_slow_puzzle_comes_out(tmp_path, jobs, program, send, number, status):
    (file := tmp_path / "puzzles.txt").write_text(f"{NINE}\n" * 1000 + f"{EMPTY}\n{NINE}\n" * 9)
    with started("sudoku", file, "--count", "--jobs", jobs, program=program) as process:
        assert process.stdout.read(2000) == b"1\n" * 1000
        send(process.pid, number)
        # The pipes end only when the workers too have let go of them.
        assert (process.stdout.read(), process.stderr.read()) == (b"", b"")
    assert process.returncode == status


@pytest.mark.parametrize("method", ["spawn", pytest.param("forkserver", marks=exhaustive)])
def test_ctrl_c_while_a_worker_starts_leaves_no_traceback(method, tmp_path):
    """A worker that is not forked first imports the main script, so this one presses Ctrl-C."""
    (script := tmp_path / "program.py").write_text(f"""
import multiprocessing, os, signal
from fp_puzzles.cli import main
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    main()
else:
    os.kill(os.getpid(), signal.SIGINT)
""")
    program = [sys.executable, str(script)]
    with started("sudoku", FOUR, FOUR, "--count", "--jobs=2", program=program) as process:
        assert (process.stdout.read(), process.stderr.read()) == (b"1\n1\n", b"")
    assert process.returncode == 0


@pytest.mark.parametrize("jobs", [1, 2])
def test_answers_come_out_while_more_input_is_awaited(jobs):
    with started("sudoku", "--count", "--jobs", jobs) as process:
        process.stdin.write(f"{NINE}\n".encode() * 20)
        process.stdin.flush()
        assert process.stdout.read(20) == b"1\n" * 10  # The reader may look a few lines ahead.
        os.killpg(process.pid, signal.SIGINT)
        assert process.stderr.read() == b""
    assert process.returncode == 130


@exhaustive
def test_ctrl_c_reaches_into_the_sat_solver():
    with started("sudoku", FOUR, to_line(pigeonholes(10)), "--count") as process:
        assert process.stdout.readline() == b"1\n"
        while len(os.listdir(f"/proc/{process.pid}/task")) < 3:  # Main, flushing, and solving.
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.stderr.read()) == (b"", b"")
    assert process.returncode == 130


def test_ctrl_c_leaves_a_whole_svg_of_the_finished_pictures(capsys):
    def interrupted():
        yield queens_picture([(1, 1)])
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write(interrupted())
    shapes = ElementTree.fromstring(capsys.readouterr().out).iter()
    assert sum(shape.get("class") == "queen" for shape in shapes) == 1


@exhaustive
def test_a_killed_worker_is_reported():
    program = starting_workers_by("fork")  # So that every child is a worker.
    with started("sudoku", FOUR, EMPTY, "--count", "--jobs=2", program=program) as process:
        assert process.stdout.readline() == b"1\n"
        with open(f"/proc/{process.pid}/task/{process.pid}/children") as children:
            for worker in children.read().split():
                os.kill(int(worker), signal.SIGKILL)
        assert process.stderr.read() == b"fp-puzzles: a worker process was killed\n"
    assert process.returncode == 2


def in_shell(redirection, *arguments, before=":"):
    shell = ["sh", "-c", f'unset PYTHONUNBUFFERED; {before}; "$@" {redirection}', "sh"]
    command = [*shell, *PROGRAM, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@exhaustive
def test_too_many_jobs_for_the_system_are_named_as_the_cause():
    result = in_shell("", "sudoku", FOUR, "--jobs=100", before="ulimit -n 32")
    assert "cannot start 100 processes: Too many open files; lower --jobs" in result.stderr
    assert result.returncode == 2


@exhaustive
def test_more_jobs_than_a_process_pool_takes_on_windows():
    result = in_shell("", "sudoku", *[FOUR] * 100, "--format=line", "--jobs=62")
    assert (result.stdout.split(), result.stderr) == ([SOLVED] * 100, "")


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_closed_or_full_stderr_costs_no_answer(redirection):
    result = in_shell(redirection, "sudoku", FOUR, FOUR[1:], FOUR, "--format=line")
    assert (result.stdout.split(), result.returncode) == ([SOLVED, SOLVED], 2)


@pytest.mark.parametrize(
    ("redirection", "cause"),
    [(">&-", "standard output is closed"), (">/dev/full", "standard output: No space")],
)
def test_a_closed_or_full_stdout_gets_one_line(redirection, cause):
    result = in_shell(redirection, "sudoku", FOUR)
    [line] = result.stderr.splitlines()
    assert cause in line
    assert result.returncode == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ["sudoku", EMPTY, "--all"],
        pytest.param(["sudoku", EMPTY, EMPTY, "--all", "--jobs=2"], marks=exhaustive),
        pytest.param(["queens", "14", "--all"], marks=exhaustive),
        pytest.param(["explain", "." * 16], marks=exhaustive),
    ],
)
def test_a_closed_pipe_ends_quietly(arguments):
    with started(*arguments) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["sudoku", EMPTY, "--count"], b" solutions"),
        pytest.param(
            ["sudoku", EMPTY, EMPTY, "--count", "--jobs=2"], b" puzzles", marks=exhaustive
        ),
        pytest.param(["queens", "17", "--count", "--jobs=2"], b" openings", marks=exhaustive),
    ],
)
def test_long_work_shows_progress_on_a_terminal_and_stops_on_ctrl_c(arguments, shown):
    screen, terminal = pty.openpty()
    with started(*arguments, stderr=terminal) as process:
        os.close(terminal)
        seen = b""
        while shown not in seen:
            seen += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        assert process.stdout.read() == b""
    assert b"Traceback" not in os.read(screen, 65536)
    os.close(screen)
    assert process.returncode == 130
