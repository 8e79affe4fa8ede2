"""``Validated.and_then``. Exact in every checker."""

from typing import assert_type

from fp_puzzles.effects import Invalid, Valid, Validated


def spelled(n: int) -> Validated[str, str]:
    return Valid(str(n)) if n else Invalid("zero")


def stages(number: Validated[int, str], other: Validated[int, bytes]) -> None:
    assert_type(number.and_then(spelled), Validated[str, str])
    assert_type(number.and_then(lambda n: spelled(n + 1)), Validated[str, str])
    assert_type(other.and_then(spelled), Validated[str, bytes | str])


def returned(number: Validated[int, str]) -> Validated[float, str]:
    return number.and_then(lambda n: Valid(1 / n) if n else Invalid("zero"))
