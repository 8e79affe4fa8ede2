"""Notice a look that C code takes. ``re.match`` never touches an unknown: it just refuses it."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import TYPE_CHECKING, Any

from fp_puzzles.laws.proof.unknown import Witness

if TYPE_CHECKING:
    from _typeshed import TraceFunction


@contextmanager
def noting_refusals(witness: Witness) -> Iterator[None]:
    """Tell the witness of each ``TypeError`` in the block, even of one that a method catches."""

    def trace(frame: FrameType, event: str, details: Any) -> TraceFunction | None:  # noqa: ANN401
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package in sys.stdlib_module_names:  # It catches some of its own, in its daily work.
            return None
        if event == "exception":
            _, error, traceback = details
            if isinstance(error, TypeError):
                witness.looks.append(error.with_traceback(traceback))
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)
