"""An exception as text."""

from __future__ import annotations

import sysconfig
import traceback
from pathlib import Path

_KIT = Path(__file__).parent.parent


def describe(error: BaseException) -> str:
    """Such as ``ValueError: too long``."""
    try:
        message = str(error)
    except Exception:  # Its own __str__ is broken.
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def place(error: BaseException) -> str:
    """Such as ``mine.py, line 8, in map``."""
    frame = _users_frame(error)
    return f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"


def source_line(error: BaseException) -> str:
    return _users_frame(error).line or "(its source is not at hand)"


def _users_frame(error: BaseException) -> traceback.FrameSummary:
    """The last line outside the kit that the error passed, or else the last in a law.

    A line in the standard library, or one with no source, as in a dataclass, is of less help.
    """
    frames = traceback.extract_tb(error.__traceback__)
    outside = [frame for frame in frames if not Path(frame.filename).is_relative_to(_KIT)]
    helpful = [frame for frame in outside if frame.line and not _is_standard(Path(frame.filename))]
    in_a_law = [frame for frame in frames if Path(frame.filename).parent == _KIT / "equations"]
    return (helpful or outside or in_a_law or frames)[-1]


def _is_standard(file: Path) -> bool:
    return file.is_relative_to(sysconfig.get_path("stdlib")) and "site-packages" not in file.parts
