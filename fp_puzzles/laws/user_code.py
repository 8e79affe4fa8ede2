"""The kit calls code that may raise anything. It does so in one of these two ways."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from hypothesis.errors import StopTest, UnsatisfiedAssumption
from returns.result import Failure, Result, Success

from fp_puzzles.laws.report.errors import describe

A = TypeVar("A")

NOT_ITS_FAULT = (KeyboardInterrupt, StopTest, UnsatisfiedAssumption)
"""Ctrl-C, and Hypothesis giving up on an example. Even ``SystemExit`` is the code's own fault."""


def attempt(call: Callable[[], A]) -> Result[A, BaseException]:
    """What the call returns, or what it raises.

    >>> attempt(lambda: 1 // 0).value_or("it raised")
    'it raised'
    """
    try:
        return Success(call())
    except NOT_ITS_FAULT:
        raise
    except BaseException as error:
        return Failure(error)


@contextmanager
def set_up(problem: str) -> Iterator[None]:
    """Whatever goes wrong in here is the fault of the ``Subject``, and breaks no law."""
    try:
        yield
    except NOT_ITS_FAULT:
        raise
    except BaseException as error:
        raise TypeError(f"{problem}: {describe(error)}") from error
