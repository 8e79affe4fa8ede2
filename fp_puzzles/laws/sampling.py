"""Hypothesis, run on the kit's own dice."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from random import Random
from typing import TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Flaky, NoSuchExample, StopTest, Unsatisfiable, UnsatisfiedAssumption

from fp_puzzles.laws.dice import BACKEND, Dice, on_new_dice

A = TypeVar("A")

CONTROL = (KeyboardInterrupt, StopTest, UnsatisfiedAssumption)
"""What passes through a user's code without being its fault. Even ``SystemExit`` is its fault."""

QUIET = settings(
    settings.get_profile("default"),
    database=None,
    deadline=None,
    phases=[Phase.generate],
    verbosity=Verbosity.quiet,
    suppress_health_check=list(HealthCheck),
)

_attempt: ContextVar[Callable[[st.DrawFn], None]] = ContextVar("attempt")


class Enough(BaseException):
    """Ends a ``sample`` at once. Hypothesis would take an ``Exception`` for a failure to shrink."""


def sample(
    make: Callable[[Dice], A | None], count: int, *, tries: int = 0, seed: object = 0
) -> list[A]:
    """Up to ``count`` things that ``make`` gives, other than ``None``. The seed decides them."""
    made: list[A] = []
    raised: list[BaseException] = []
    thrown: list[Dice] = []
    tries = tries or 3 * count + 10

    def attempt(draw: st.DrawFn) -> None:
        if not thrown:  # Hypothesis makes its first attempt without the backend.
            draw(st.booleans())  # Has it see that there is more to try.
            return
        if len(thrown) > tries:
            raise Enough
        dice = thrown[-1]
        dice.draw = draw
        dice.seed(f"{seed} {len(thrown)}")
        try:
            if (value := make(dice)) is not None:
                made.append(value)
        except (Enough, *CONTROL):
            raise
        except BaseException as error:
            raised.append(error)
        if raised or len(made) == count:
            raise Enough

    with _set(on_new_dice, thrown.append), _set(_attempt, attempt), suppress(Enough, Unsatisfiable):
        _run()
    if raised:
        raise raised[0]
    return made


@st.composite
def _attempts(draw: st.DrawFn) -> None:
    _attempt.get()(draw)


@settings(QUIET, backend=BACKEND, max_examples=10**9)
@given(_attempts())
def _run(_: None) -> None:
    """Make attempts until there are ``Enough``. It is defined once, since ``given`` is slow."""


def hunt(
    inputs: st.SearchStrategy[A], fails: Callable[[A], bool], tries: int, seed: str, shrinks: bool
) -> None:
    """Look for a failure. If it ``shrinks``, the last input that fails is the smallest."""
    tried: set[tuple[object, ...]] = set()
    repeats = 0

    def attempt(dice: Dice) -> str | None:
        nonlocal repeats
        drawn = dice.draw(inputs)
        repeats = repeats + 1 if (choices := tuple(dice.choices)) in tried else 0
        tried.add(choices)
        if repeats > 30:
            raise Enough  # There are few inputs, and it has seen them all.
        return dice.name if not repeats and fails(drawn) else None

    if (failed := sample(attempt, 1, tries=tries, seed=seed)) and shrinks:
        with _set(on_new_dice, lambda dice: dice.seed(failed[0])):
            _find(inputs, fails, settings(QUIET, backend=BACKEND, max_examples=2), seed, True)


def hunt_wildly(
    inputs: st.SearchStrategy[A], fails: Callable[[A], bool], tries: int, seed: str, shrinks: bool
) -> None:
    """``hunt``, on Hypothesis's own backend."""
    _find(inputs, fails, settings(QUIET, max_examples=tries), seed, shrinks)


def _find(
    inputs: st.SearchStrategy[A],
    fails: Callable[[A], bool],
    options: settings,
    seed: str,
    shrinks: bool,
) -> None:
    if shrinks:
        options = settings(options, phases=[Phase.generate, Phase.shrink])
    # A failure is "flaky" if it does not recur, as with a global count. It is one all the same.
    with suppress(NoSuchExample, Unsatisfiable, Flaky):
        find(inputs, fails, settings=options, random=Random(seed))


@contextmanager
def _set(variable: ContextVar[A], value: A) -> Iterator[None]:
    before = variable.set(value)
    try:
        yield
    finally:
        variable.reset(before)
