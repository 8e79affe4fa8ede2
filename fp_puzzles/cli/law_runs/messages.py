"""What the supervisor and the worker say to each other.

The supervisor sends one ``Job``. The worker answers with a ``Plan``, and then a ``Result`` for each
law in it. At any point it may send a ``Refusal`` instead, and stop.
"""

from __future__ import annotations

import pickle
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, TypeAlias


@dataclass(frozen=True)
class Job:
    """The command's arguments, a file for the watchdog, and how many laws are done already."""

    spec: str | None
    families: list[str]
    examples: int | None
    seed: int
    timeout: float
    prove: bool
    watchdog_file: Path
    start: int = 0


@dataclass(frozen=True)
class Title:
    subject: str
    family: str
    name: str
    equation: str


@dataclass(frozen=True)
class Plan:
    """The laws to check, and their families, parents first.

    Other families are left out: the subject is ``lacking`` their methods, or they are checked only
    ``on_request``, or their methods have ``refused`` to run. ``advice`` says where the lacking
    methods are, if that is known.
    """

    laws: list[Title]
    families: list[str]
    lacking: list[str] = field(default_factory=list)
    on_request: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    advice: str | None = None


@dataclass(frozen=True)
class Passed:
    """``untried`` and ``met_premise`` are as on a ``Law``."""

    untried: list[str] = field(default_factory=list)
    met_premise: int | None = None


@dataclass(frozen=True)
class Proved:
    report: str


@dataclass(frozen=True)
class Failed:
    report: str


@dataclass(frozen=True)
class Refusal:
    """The arguments or the subject are at fault, so that no verdict can be given."""

    reason: str


Result: TypeAlias = Passed | Proved | Failed
Message: TypeAlias = Job | Plan | Result | Refusal


def send(message: Message, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Message]:
    """Each message, until the other process ends, as it may in the middle of one."""
    while True:
        try:
            yield pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            return
