"""What the kit says when a law is broken."""

from __future__ import annotations

import traceback
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from fp_puzzles.escaping import escaped

_WIDTH = 240  # Of one value.


@dataclass(frozen=True)
class Finding:
    """What went wrong in one trial, as text."""

    inputs: Mapping[str, str]
    outcomes: Mapping[str, str]
    hint: str | None
    cause: BaseException | None = None
    notes: tuple[str, ...] = ()

    def noting(self, note: str) -> Finding:
        return replace(self, notes=(*self.notes, note))

    def report(self, title: str, equation: str) -> str:
        width = max(map(len, self.outcomes)) + 1
        columns = enumerate(zip(*self.outcomes.values(), strict=False))
        parting = next((n for n, chars in columns if len(set(chars)) > 1), 0)
        paragraphs = [
            equation.splitlines(),
            [f"{name} = {cut(text)}" for name, text in self.inputs.items()],
            [f"{key + ':':{width}} {cut(text, parting)}" for key, text in self.outcomes.items()],
            *(note.splitlines() for note in [self.hint or "", *self.notes]),
        ]
        indented = ["\n".join(f"  {escaped(line)}" for line in p) for p in paragraphs if p]
        return "\n\n".join([escaped(title), *indented])


def describe(error: BaseException) -> str:
    """Such as ``ValueError: too long``."""
    try:
        message = str(error)
    except Exception:
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def place(error: BaseException) -> str:
    """The last line outside the kit that the error passed, or else the last of all."""
    frames = traceback.extract_tb(error.__traceback__)
    outside = [f for f in frames if not Path(f.filename).is_relative_to(Path(__file__).parent)]
    frame = (outside or frames)[-1]
    return f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"


def cannot_compare(name: str, first: str, second: str) -> TypeError:
    return TypeError(
        escaped(
            f"cannot compare values of {name}: one expression gave {cut(first)} and then "
            f"{cut(second)}, which are not ==. Give the Subject an observe that turns a container "
            "into plain data, or an eq; and keep its methods free of side effects"
        )
    )


def cut(text: str, focus: int = 0) -> str:
    """Of a long text: the start, the part about ``focus``, and the end."""
    if len(text) <= _WIDTH:
        return text
    step = _WIDTH // 6
    if focus < 2 * step:
        return f"{text[: 3 * step]} ... {text[-step:]}"
    if focus > len(text) - 3 * step:
        return f"{text[:step]} ... {text[focus - step :]}"
    return f"{text[:step]} ... {text[focus - step : focus + step]} ... {text[-step:]}"
