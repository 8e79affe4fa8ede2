"""Small containers of the usual elements. They find most bugs, and give the plainest reports."""

from __future__ import annotations

from collections.abc import Iterator

from fp_puzzles.laws.run.request import Request
from fp_puzzles.laws.run.results import Finding, NotTried


def search(request: Request) -> Iterator[Finding | NotTried]:
    yield from request.try_drawn("small", request.usual_source, _share(request))
    if request.parametric and len(request.profile.some_elements) < 2:
        yield NotTried("elements that differ, since `elements` gave only one value")


def _share(request: Request) -> float:
    """The examples that the other kinds do not need."""
    if not request.uses_the_subject:
        return 1
    return 0.4 if request.chooses_elements else 0.7
