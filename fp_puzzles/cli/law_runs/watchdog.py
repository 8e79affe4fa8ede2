"""Ends a worker that takes too long, and leaves a file that says what it was doing.

The file's first line is the inputs of the last trial. Python's ``faulthandler`` adds the stack.
"""

from __future__ import annotations

import faulthandler
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

_KIT = Path(__file__).parents[2] / "laws"
_THREAD = re.compile(r"^(?:Current thread|Thread) ", re.MULTILINE)
_FRAME = re.compile(r'File "(.*)", line (\d+) in (.*)')


class Watchdog:
    def __init__(self, file: TextIO) -> None:
        self._file = file
        faulthandler.enable(file)  # For a crash.

    def allow(self, seconds: float, inputs: Sequence[str] = ()) -> None:
        """End this process, unless this is called again in time."""
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._file)
        self._file.seek(0)
        self._file.write(json.dumps(inputs) + "\n")
        self._file.truncate()


@dataclass(frozen=True)
class Ending:
    """How a worker ended. ``place`` is its last line outside the kit, if that is known.

    It may have ended ``between_trials``, since the kit also calls methods to make its inputs.
    """

    inputs: list[str]
    between_trials: bool
    timed_out: bool
    place: str | None


def read_ending(file: Path) -> Ending:
    first_line, _, stacks = file.read_text("utf-8", "replace").partition("\n")
    is_whole = first_line.endswith("]")
    inputs = json.loads(first_line) if is_whole else []
    main_thread = _THREAD.split(stacks)[-1]
    frames = _FRAME.findall(main_thread)  # Innermost first. A deep stack is cut short.
    files = {Path(path) for path, _, _ in frames}
    between_trials = _KIT / "law.py" in files and _KIT / "run" / "trial.py" not in files
    timed_out = stacks.startswith("Timeout")
    return Ending([] if between_trials else inputs, between_trials, timed_out, _place(frames))


def _place(frames: Sequence[tuple[str, str, str]]) -> str | None:
    for path, line, function in frames:
        if not Path(path).is_relative_to(_KIT):
            return f"{Path(path).name}, line {line}, in {function}"
    return None
