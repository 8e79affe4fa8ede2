"""One law, tried on one set of inputs. Nothing here is random."""

from __future__ import annotations

import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from fp_puzzles.laws.equation import Equation
from fp_puzzles.laws.show import Shown, show
from fp_puzzles.laws.subject import Subject
from fp_puzzles.laws.variables import Variable

T = TypeVar("T")

_CHANGED = """A method must not change its container, or use it up.
If only a cache has changed, give the Subject an observe that leaves it out."""


class LawViolation(AssertionError):
    """A law does not hold. If the instance raised an exception, that is the ``__cause__``."""


def trial(
    title: str,
    subject: Subject[T],
    equation: Equation,
    variables: Mapping[str, Variable],
    values: Mapping[str, object],
) -> LawViolation | None:
    """What is wrong with these values of the variables, if anything."""

    def inputs() -> dict[str, str]:
        return {name: each.show(values[name]) for name, each in variables.items() if each.show}

    def observe(container: T) -> Shown:
        return Shown(subject.observe(container))

    def sides() -> tuple[object, object]:
        both = equation.sides(**values)
        return equation.view(both.left, observe), equation.view(both.right, observe)

    def violation(findings: Mapping[str, str], hint: str | None = equation.hint) -> LawViolation:
        return LawViolation(_report(title, equation.haskell, before, findings, hint))

    before: dict[str, str] = {}
    try:
        before = inputs()
        left, right = sides()
        # A method that works in place and returns `self` makes both sides the same object.
        if (after := inputs()) != before:
            changed = {f"{name}, after": now for name, now in after.items() if now != before[name]}
            return violation(changed, _CHANGED)
        if left == right:
            return None
        found = violation({"left": show(left), "right": show(right)})
        unstable = [pair for pair in zip((left, right), sides(), strict=True) if pair[0] != pair[1]]
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"
        found = violation({"raised": f"{type(error).__name__}: {error}", "at": place})
        found.__cause__ = error
        return found
    if unstable:
        first, second = map(show, unstable[0])
        raise TypeError(
            f"cannot compare values of {subject.name}: one expression gave {first} and then "
            f"{second}, which are not ==. Give the Subject an observe that turns a container into "
            "plain data, or the class an __eq__; and keep its methods free of side effects"
        )
    return found


def _report(
    title: str,
    haskell: str,
    inputs: Mapping[str, str],
    findings: Mapping[str, str],
    hint: str | None,
) -> str:
    width = max(map(len, findings))
    paragraphs = [
        [haskell],
        [f"{name} = {value}" for name, value in inputs.items()],
        [f"{label + ':':{width + 1}} {value}" for label, value in findings.items()],
        hint.splitlines() if hint else [],
    ]
    indented = ["\n".join(f"  {line}" for line in lines) for lines in paragraphs if lines]
    return "\n\n".join([title, *indented])
