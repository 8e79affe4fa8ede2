"""Have a worker check the laws. If a method hangs or ends it, a new one takes the next law."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import IO

import click

from fp_puzzles.cli.law_runs import guard
from fp_puzzles.cli.law_runs.messages import (
    Failed,
    Job,
    Message,
    Passed,
    Plan,
    Proved,
    Refusal,
    Result,
    Title,
    receive,
    send,
)
from fp_puzzles.cli.law_runs.watchdog import read_ending
from fp_puzzles.cli.system.terminal import Tally, progress
from fp_puzzles.escaping import escaped


def run(job: Job) -> tuple[Plan, list[Result]]:
    """The laws that the job names, and a result for each."""
    results: list[Result] = []
    with progress("laws") as tally:
        while True:
            plan = _run_worker(replace(job, start=len(results)), results, tally)
            if len(results) < len(plan.laws):
                results.append(_unfinished(plan.laws[len(results)], job))
            if len(results) == len(plan.laws):
                return plan, results


def _run_worker(job: Job, results: list[Result], tally: Tally) -> Plan:
    """Add to the results, until they are all there or the worker ends."""
    plan = None
    with _worker(job) as answers:
        for answer in answers:
            match answer:
                case Refusal(reason):
                    _print_failures(results)  # They stand, though the run cannot go on.
                    raise click.ClickException(reason)
                case Plan():
                    plan = answer
                    tally.total = len(plan.laws)
                case Passed() | Proved() | Failed():
                    results.append(answer)
                    tally.done = len(results)
                case Job():
                    raise AssertionError("only the supervisor sends a job")
            if len(results) == tally.total:  # A thread of the user's may keep the worker alive.
                break
    if plan is None:
        raise click.ClickException(_set_up_failure(job))
    return plan


def _print_failures(results: list[Result]) -> None:
    for result in results:
        if isinstance(result, Failed):
            print(result.report, end="\n\n")


@contextmanager
def _worker(job: Job) -> Iterator[Iterator[Message]]:
    job.watchdog_file.write_text("")
    with (
        _python("-P", "-m", "fp_puzzles.cli.law_runs.worker") as (pid, requests, answers),
        _python("-I", "-S", guard.__file__, str(pid)),
    ):
        with requests:
            send(job, requests)
        yield receive(answers)


@contextmanager
def _python(*arguments: str) -> Iterator[tuple[int, IO[bytes], IO[bytes]]]:
    """Another interpreter, for the length of the block: its id, its input and its output."""
    with subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl-C is for this process, which then ends that one.
    ) as process:
        assert process.stdin and process.stdout
        try:
            yield process.pid, process.stdin, process.stdout
        finally:
            process.kill()


def _set_up_failure(job: Job) -> str:
    ending = read_ending(job.watchdog_file)
    what = "did not finish in time (see --timeout)" if ending.timed_out else "ended the process"
    where = f", at {ending.place}" if ending.place else ""
    name = job.spec or "the instances"
    return f"cannot set up {name}: its import, containers or observe {what}{where}"


def _unfinished(law: Title, job: Job) -> Failed:
    ending = read_ending(job.watchdog_file)
    where = f", at {ending.place}" if ending.place else ""
    if ending.between_trials:
        where += ", while the kit was making inputs"
    if ending.timed_out:
        what = [
            f"It timed out after {job.timeout:g} s{where}.",
            "If it is only slow, give a longer --timeout.",
        ]
    else:
        what = [f"A method ended the process{where}."]
    lines = [f"{law.subject} did not finish the {law.family} law {law.name}"]
    for paragraph in filter(None, [law.equation.splitlines(), ending.inputs, what]):
        lines += ["", *(f"  {line}" for line in paragraph)]
    return Failed("\n".join(map(escaped, lines)))
