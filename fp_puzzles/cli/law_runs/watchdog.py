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
    """How a worker ended. ``place`` is its last line outside the kit, if that is known."""

    inputs: list[str]
    timed_out: bool
    place: str | None


def read_ending(file: Path) -> Ending:
    first_line, _, stacks = file.read_text("utf-8", "replace").partition("\n")
    is_whole = first_line.endswith("]")
    inputs = json.loads(first_line) if is_whole else []
    return Ending(inputs, stacks.startswith("Timeout"), _place(stacks))


def _place(stacks: str) -> str | None:
    main_thread = _THREAD.split(stacks)[-1]
    for path, line, function in _FRAME.findall(main_thread):  # Innermost first.
        if not Path(path).is_relative_to(_KIT):
            return f"{Path(path).name}, line {line}, in {function}"
    return None
