"""Hypothesis on its own backend, with its database, deadline and health checks off."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Flaky, Unsatisfiable
from returns.pipeline import is_successful

from fp_puzzles.laws.user_code import attempt

A = TypeVar("A")
B = TypeVar("B")

QUIET = settings(
    settings.get_profile("default"),
    database=None,
    deadline=None,
    phases=[Phase.generate],
    verbosity=Verbosity.quiet,
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)


class Stop(BaseException):
    """Ends a run at once. Hypothesis would take an ``Exception`` for a failure, and retry."""


class _Failed(Exception):
    """Tells Hypothesis to shrink an input."""


def run(
    inputs: st.SearchStrategy[A], body: Callable[[A], object], options: settings, seed: str
) -> None:
    """Call ``body`` on what Hypothesis draws, until it is done or ``body`` raises ``Stop``."""

    def make_test() -> Callable[[], None]:
        @hypothesis.seed(seed)
        @options
        @given(inputs)
        def test(value: A) -> None:
            body(value)

        return test

    if hypothesis.currently_in_test_context():
        # Hypothesis refuses to make a test inside another, but looks only at the current thread.
        with ThreadPoolExecutor(1) as elsewhere:
            test = elsewhere.submit(make_test).result()
    else:
        test = make_test()
    with suppress(Stop, Unsatisfiable):
        test()


def sample(make: Callable[[st.DataObject], A | None], count: int, tries: int = 0) -> list[A]:
    """Up to ``count`` things that ``make`` gives, other than ``None``: the same ones each time.

    ``make`` runs while Hypothesis is at work, so it may call what ``st.functions`` gives.

    >>> sample(lambda data: data.draw(st.booleans()), 5)
    [False, True]
    """
    return collect(make, count, settings(QUIET, max_examples=tries or count))


def collect(make: Callable[[st.DataObject], A | None], count: int, options: settings) -> list[A]:
    """``sample``, with other settings. What ``make`` raises comes out as it is."""
    made: list[A] = []
    errors: list[BaseException] = []

    def body(data: st.DataObject) -> None:
        result = attempt(lambda: make(data))
        if not is_successful(result):
            errors.append(result.failure())
        elif (value := result.unwrap()) is not None:
            made.append(value)
        if errors or len(made) == count:
            raise Stop

    run(st.data(), body, options, seed="sample")
    if errors and not isinstance(errors[0], Stop):
        raise errors[0]
    return made


def find_failure(
    inputs: st.SearchStrategy[A],
    failure_of: Callable[[A], B | None],
    examples: int,
    seed: str,
    shrinks: bool,
) -> B | None:
    """The failure of the first input that has one, or of the smallest if Hypothesis ``shrinks``."""
    failures: list[B] = []

    def body(value: A) -> None:
        if (failure := failure_of(value)) is not None:
            failures[:] = [failure]  # Hypothesis ends on the smallest input.
            raise _Failed if shrinks else Stop

    options = settings(QUIET, max_examples=examples, phases=[Phase.generate, Phase.shrink])
    # A failure is "flaky" if it does not recur, as with a global count. It is one all the same.
    with suppress(_Failed, Flaky):
        run(inputs, body, options, seed)
    return failures[0] if failures else None
