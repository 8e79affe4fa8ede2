"""Laws checked in another process. If a method hangs or ends it, a new one takes the next law."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import click

from fp_puzzles.cli.terminal import progress
from fp_puzzles.escaping import escaped

SET_UP_SECONDS = 30  # The least that imports are allowed, however short the timeout.


@dataclass(frozen=True)
class Job:
    """``start`` laws are done already. ``last_words`` is a file for the watchdog to write in."""

    spec: str | None
    families: list[str]
    examples: int | None
    seed: int
    timeout: float
    last_words: str
    start: int = 0


class Title(NamedTuple):
    subject: str
    family: str
    name: str
    equation: str


@dataclass(frozen=True)
class Plan:
    laws: list[Title]
    families: list[str]
    lacking: list[str]


@dataclass(frozen=True)
class Result:
    """``report`` is ``None`` if the law holds."""

    report: str | None
    untried: list[str]


def run(job: Job) -> tuple[Plan, list[Result]]:
    """The laws that the job names, and a result for each."""
    plan: Plan | None = None
    results: list[Result] = []
    with progress("laws") as tally:
        while plan is None or len(results) < len(plan.laws):
            with closing(_answers(replace(job, start=len(results)))) as answers:
                if (first := next(answers, None)) is None:
                    raise click.ClickException(_set_up_failure(job))
                laws = [Title(*law) for law in first["laws"]]
                plan, tally.total = Plan(laws, first["families"], first["lacking"]), len(laws)
                for answer in islice(answers, len(laws) - len(results)):
                    results.append(Result(**answer))
                    tally.done = len(results)
            if len(results) < len(laws):
                results.append(Result(_report(laws[len(results)], job), []))
    return plan, results


def _answers(job: Job) -> Generator[dict[str, Any], None, None]:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "fp_puzzles.cli.law_worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl-C is for this process, which then ends that one.
    ) as worker:
        assert worker.stdin and worker.stdout
        try:
            with worker.stdin:
                worker.stdin.write(json.dumps(asdict(job)).encode())
            for answer in map(json.loads, worker.stdout):
                if "error" in answer:
                    raise click.ClickException(answer["error"])
                yield answer
        finally:
            worker.kill()


def _last_words(job: Job) -> tuple[list[str], bool, str | None]:
    """A worker's last inputs; whether the watchdog ended it; and its line outside the kit."""
    file = Path(job.last_words)
    text = file.read_text("utf-8", "replace") if file.exists() else ""
    inputs, _, words = text.partition("\n")
    main_thread = re.split(r"(?m)^(?:Current t|T)hread ", words)[-1]
    frames = re.findall(r'File "(.*)", line (\d+) in (.*)', main_thread)
    kit = str(Path(__file__).parent.parent / "laws")
    places = (f"{Path(f).name}, line {n}, in {name}" for f, n, name in frames if kit not in f)
    lines = json.loads(inputs) if inputs.endswith("]") else []
    return lines, words.startswith("Timeout"), next(places, None)


def _set_up_failure(job: Job) -> str:
    _, timed_out, place = _last_words(job)
    what = "did not finish in time (see --timeout)" if timed_out else "ended the process"
    where = f", at {place}" if place else ""
    name = job.spec or "the instances"
    return f"cannot set up {name}: its import, containers or observe {what}{where}"


def _report(law: Title, job: Job) -> str:
    inputs, timed_out, place = _last_words(job)
    what = f"timed out after {job.timeout:g} s" if timed_out else "ended the process"
    lines = [
        f"{law.subject} breaks the {law.family} law {law.name}",
        "",
        f"  {law.equation}",
        "",
        *(f"  {line}" for line in inputs),
        *([""] if inputs else []),
        f"  A method {what}" + (f", at {place}." if place else "."),
        *(["  If it is only slow, give a longer --timeout."] if timed_out else []),
    ]
    return "\n".join(map(escaped, lines))
