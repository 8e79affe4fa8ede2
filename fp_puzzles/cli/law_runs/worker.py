"""The process that runs the user's code. It reads a ``Job``, and answers on standard output."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

from hypothesis import settings

from fp_puzzles.cli.law_runs.messages import (
    Failed,
    Job,
    Message,
    Passed,
    Proved,
    Refusal,
    Result,
    receive,
    send,
)
from fp_puzzles.cli.law_runs.selection import select
from fp_puzzles.cli.law_runs.watchdog import Watchdog
from fp_puzzles.laws import Law, LawViolation, NoProof, UntriedLawWarning
from fp_puzzles.laws.report.text import cut

# The least that these are allowed, however short the timeout: each is more than one trial.
_IMPORT_SECONDS = 30
_SET_UP_SECONDS = 5

_BUILT_IN_EXAMPLES = 20

Allow: TypeAlias = Callable[[float, Sequence[str]], None]
"""``Watchdog.allow``"""


def main() -> None:
    job = next(receive(sys.stdin.buffer), None)
    if not isinstance(job, Job):  # The supervisor has died already.
        return
    with os.fdopen(os.dup(1), "wb") as pipe, job.watchdog_file.open("w") as file:
        os.dup2(2, 1)  # What the user's code prints goes to standard error.
        for answer in answers(job, Watchdog(file).allow):
            sys.stdout.flush()
            send(answer, pipe)


def answers(job: Job, allow: Allow) -> Iterator[Message]:
    try:
        allow(max(job.timeout, _IMPORT_SECONDS), [])
        laws, plan = select(job)
        for law in laws:
            allow(max(job.timeout, _SET_UP_SECONDS), [])
            law.check_set_up()
        yield plan
        warnings.simplefilter("ignore", UntriedLawWarning)  # The summary lists those laws.
        for law in laws[job.start :]:
            yield _check(law, job, allow)
    except TypeError as error:
        yield Refusal(str(error))


def _check(law: Law, job: Job, allow: Allow) -> Result:
    def before_trial(inputs: Mapping[str, str]) -> None:
        allow(job.timeout, [f"{name} = {cut(text)}" for name, text in inputs.items()])

    allow(job.timeout, [])
    try:
        if job.prove:
            return Proved(law.prove(_settings(job), seed=job.seed, before_trial=before_trial))
        law.check(_settings(job), seed=job.seed, before_trial=before_trial)
    except (LawViolation, NoProof) as failure:
        return Failed(str(failure))
    return Passed(law.untried, law.met_premise)


def _settings(job: Job) -> settings | None:
    """``None`` leaves it to the kit, and to any profile that the user's module has loaded."""
    if job.examples is not None:
        return settings(max_examples=job.examples)
    if job.spec is None:
        return settings(max_examples=_BUILT_IN_EXAMPLES)
    return None


if __name__ == "__main__":
    main()
