"""Two GHC sessions: one for the program as it was handed in, and one for it with our parts.

A program can read its own source. So whatever it gives or throws beside the reference's parts may
be their text, and must enter no report. It can also leave a file for later, so the two sessions
share no folder.
"""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass

from fp_puzzles.compare.ghc.messages import Span
from fp_puzzles.compare.ghc.session import Session, new_session
from fp_puzzles.compare.marking.loading import Loaded, load
from fp_puzzles.compare.marking.program import Program


@dataclass
class Bench:
    """A session, and the program that is in it."""

    session: Session
    program: Program | None = None
    errors: frozenset[Span | None] = frozenset()  # Where GHC has put off an error.

    def load(self, program: Program) -> None:
        if program != self.program:
            self.program = None  # Until GHC has accepted it.
            self.errors = frozenset(error.span for error in load(self.session, program))
            self.program = program


class Benches:
    """Only one of the two has a GHC running at a time, to keep within the memory of one."""

    def __init__(self, session: Session, loaded: Loaded, stack: ExitStack) -> None:
        self._as_handed_in = loaded.program
        self._stack = stack
        self._clean = Bench(session, loaded.program)
        self._helped: Bench | None = None

    def clean(self) -> Bench:
        """It never holds any of the reference."""
        if self._helped:
            self._helped.session.close()
        self._clean.load(self._as_handed_in)
        return self._clean

    def helped(self, program: Program) -> Bench:
        self._clean.session.close()
        if self._helped is None:
            settings = self._clean.session.settings
            self._helped = Bench(self._stack.enter_context(new_session(settings)))
        self._helped.load(program)
        return self._helped
