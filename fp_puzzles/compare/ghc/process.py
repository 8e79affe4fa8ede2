"""One GHC process, with limits on its time, output and memory."""

from __future__ import annotations

import os
import re
import selectors
import signal
import subprocess
from collections.abc import Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event

from fp_puzzles.compare.ghc.deadline import Deadline
from fp_puzzles.compare.ghc.language import extensions_for
from fp_puzzles.compare.ghc.sandbox import isolating
from fp_puzzles.compare.ghc.toolchain import Toolchain

MEMORY_MB, OUTPUT_MB = 512, 64
OUT_OF_MEMORY = f"over the memory limit of {MEMORY_MB} MB"
COPY = "fp-puzzles-copy"  # Where in the scratch folder the submission is.

_OPTIONS = [
    *("-package-env", "-", "-fdiagnostics-color=never", "-fno-diagnostics-show-caret"),
    *("-w", "-ferror-spans"),
    "-i",  # Search no folder for modules: only the files that are named get loaded.
    # Compacting a heap that is nearly full would only put off the verdict, so -c100 turns it off.
    *("+RTS", f"-M{MEMORY_MB}m", f"-K{MEMORY_MB // 8}m", "-A48m", "-c100", "-RTS"),
]
_FROM_OUTSIDE = [s for s in signal.Signals if re.fullmatch("SIG(KILL|TERM|HUP|INT|QUIT)", s.name)]
_A_SIGNAL = re.compile(rb"(?m)(^|throw |: )(signal: \d+|user interrupt|Interrupted\.)")
_POLL = 0.05  # Seconds between looks at the clock and at the stop signal.


@dataclass(frozen=True)
class Settings:
    """What all of a run's processes share."""

    toolchain: Toolchain
    timeout: float
    extensions: Sequence[str] = ()
    bwrap: str | None = None  # The program to isolate GHC with.
    stop: Event = field(default_factory=Event)


class Stopped(Exception):
    """GHC broke a limit or died, and is of no more use."""


class Disturbed(Exception):
    """GHC was killed or paused from outside. That says nothing about the submission."""


class Process:
    """GHC in a scratch folder, which is also its home. Whoever makes one must close it."""

    def __init__(self, settings: Settings, scratch: Path, arguments: Sequence[str]) -> None:
        self._stop, toolchain = settings.stop, settings.toolchain
        language = [f"-X{name}" for name in extensions_for("GHC2021", toolchain.extensions)]
        command = [*toolchain.command, *_OPTIONS, *language, *arguments]
        if settings.bwrap:
            command = isolating(settings.bwrap, toolchain.paths, scratch, scratch / COPY) + command
        own = {"HOME": str(scratch), "TMPDIR": str(scratch)}
        self._process = subprocess.Popen(
            command,
            cwd=scratch,
            env={**toolchain.environment, **own, "GHC_CHARENC": "UTF-8", "LANG": "C.UTF-8"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # So that `close` reaches whatever it starts.
        )

    def type(self, line: str) -> None:
        assert self._process.stdin  # It is a pipe.
        with suppress(BrokenPipeError):  # If it has died, reading will say so.
            self._process.stdin.write(f"{line}\n".encode())
            self._process.stdin.flush()

    def read(self, seconds: float, prompt: bytes | None = None) -> str:
        """All that it prints before a prompt, or else before it ends."""
        screen = self._process.stdout
        assert screen  # It is a pipe.
        output, deadline = bytearray(), Deadline(seconds, self._process.pid)
        with selectors.DefaultSelector() as selector:
            selector.register(screen, selectors.EVENT_READ)
            while not (prompt and output.endswith(prompt)):
                if self._stop.is_set():
                    raise CancelledError
                if deadline.has_passed():
                    # If bubblewrap is killed as it starts, its child may keep the pipe open.
                    self._raise_if_signalled(output, has_ended=self._process.poll() is not None)
                    if deadline.is_paused():
                        raise Disturbed("GHC was paused from outside")
                    raise Stopped(f"over the time limit of {seconds:g} s")
                if len(output) > OUTPUT_MB * 2**20:
                    raise Stopped(f"over the output limit of {OUTPUT_MB} MB")
                if selector.select(_POLL):
                    if chunk := os.read(screen.fileno(), 2**16):
                        output += chunk
                        continue
                    self._raise_if_signalled(output, has_ended=True)
                    if prompt:
                        raise Stopped(_last_words(output))
                    break
        self._raise_if_signalled(output, has_ended=False)
        return output.removesuffix(prompt or b"").decode(errors="replace")

    def _raise_if_signalled(self, output: bytearray, *, has_ended: bool) -> None:
        """GHC dies of some signals, and turns others into an exception, which it prints."""
        if _A_SIGNAL.search(output[-1000:]):
            raise Disturbed("GHC was interrupted from outside")
        if has_ended:
            with suppress(subprocess.TimeoutExpired):
                status = self._process.wait(timeout=1)
                # Python gives -9 for signal 9, and bubblewrap 128 + 9.
                if -status in _FROM_OUTSIDE or status - 128 in _FROM_OUTSIDE:
                    raise Disturbed("GHC was killed from outside")

    def close(self) -> None:
        """Kill it, since a loop that does not allocate would ignore a request."""
        with suppress(ProcessLookupError, PermissionError):  # Either means that it is dead.
            os.killpg(self._process.pid, signal.SIGKILL)
        with suppress(BrokenPipeError), self._process:  # Close the pipes, and reap it.
            pass


def _last_words(output: bytearray) -> str:
    words = output[-500:].decode(errors="replace").strip()
    return OUT_OF_MEMORY if re.search("(?i)heap|out of memory", words) else f"GHC ended: {words}"
