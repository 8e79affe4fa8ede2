"""Two ways to run the command line: here, which is quick, or in a process that a test can stop."""

import os
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress

from click.testing import CliRunner

from fp_puzzles.cli import program
from tests.support import PROGRAM


def invoke(*arguments, stdin="", env=None):
    """Like ``tests.support.run``, but in this process."""
    words = list(map(str, arguments))
    result = CliRunner().invoke(program, words, input=stdin, env=env, catch_exceptions=False)
    return subprocess.CompletedProcess(words, result.exit_code, result.stdout, result.stderr)


def _hear_signals():
    """Under ``nohup`` or ``&`` these are ignored, and a child would inherit that."""
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def started(*arguments, program=PROGRAM, **streams):
    """A process in a group of its own. If it hangs, the group is killed, and the test fails."""
    environment = {**os.environ, "TERM": "xterm"}
    environment.pop("PYTHONUNBUFFERED", None)
    hung = threading.Event()

    def kill():
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)

    with subprocess.Popen(
        [*program, *map(str, arguments)],
        **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams,
        env=environment,
        start_new_session=True,
        preexec_fn=_hear_signals,
    ) as process:
        watchdog = threading.Timer(60, lambda: (hung.set(), kill()))
        watchdog.start()
        try:
            yield process
            process.wait()
        finally:
            watchdog.cancel()
            watchdog.join()
            kill()
    assert not hung.is_set()
