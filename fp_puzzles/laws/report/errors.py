"""An exception as text."""

from __future__ import annotations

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
    """The last line outside the kit that the error passed, or else the last of all."""
    frames = traceback.extract_tb(error.__traceback__)
    outside = [frame for frame in frames if not Path(frame.filename).is_relative_to(_KIT)]
    frame = (outside or frames)[-1]
    return f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"
