"""One GHCi process, with limits on its time, output and memory."""

from __future__ import annotations

import os
import re
import secrets
import selectors
import signal
import subprocess
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event

MEMORY_MB, OUTPUT_MB = 512, 64
OUT_OF_MEMORY = f"over the memory limit of {MEMORY_MB} MB"

_OPTIONS = [
    *("--interactive", "-ignore-dot-ghci", "-package-env", "-", "-fdiagnostics-color=never"),
    "-i",  # Search no folder for modules: only the files that are named get loaded.
    "-w",
    "-XRankNTypes",  # As from GHC 9.2 on.
    *("-main-is", "FpPuzzles.NoMain"),  # A module Main need not have a main.
    "-fno-ghci-sandbox",  # Evaluate on the main thread, which is told when the heap is full.
    # Compacting a heap that is nearly full would only put off the verdict, so -c100 turns it off.
    *("+RTS", f"-M{MEMORY_MB}m", f"-K{MEMORY_MB // 8}m", "-c100", "-RTS"),
]
_POLL = 0.05  # Seconds between looks at the clock and at the stop signal.


@dataclass(frozen=True)
class Settings:
    """What all of a run's processes share."""

    ghc: str
    timeout: float
    stop: Event


class Stopped(Exception):
    """GHCi broke a limit or died, and is of no more use."""


class Ghci:
    """GHCi in a folder, which is also its home. Whoever makes one must close it."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._stop = settings.stop
        self._prompt = secrets.token_hex().encode()
        inherited = {
            key: os.environ[key] for key in ("PATH", "LD_LIBRARY_PATH") if key in os.environ
        }
        own = {
            "HOME": str(folder),
            "TMPDIR": str(folder),
            "GHC_CHARENC": "UTF-8",
            "LANG": "C.UTF-8",
        }
        self._process = subprocess.Popen(
            [settings.ghc, *_OPTIONS],
            cwd=folder,
            env=inherited | own,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # So that `close` reaches whatever it starts.
        )

    def greet(self, seconds: float) -> None:
        """Wait for GHCi to start, and give it a prompt that nothing prints by accident."""
        self.run(f':set prompt "{self._prompt.decode()}"', seconds)

    def run(self, command: str, seconds: float) -> str:
        """Type one command, and return all that is printed before the next prompt."""
        keyboard, screen = self._process.stdin, self._process.stdout
        assert keyboard and screen  # Both are pipes.
        with suppress(BrokenPipeError):  # If it has died, reading will say so.
            keyboard.write(f"{command}\n".encode())
            keyboard.flush()
        output, deadline = bytearray(), time.monotonic() + seconds
        with selectors.DefaultSelector() as selector:
            selector.register(screen, selectors.EVENT_READ)
            while not output.endswith(self._prompt):
                if self._stop.is_set():
                    raise CancelledError
                if time.monotonic() > deadline:
                    raise Stopped(f"over the time limit of {seconds:g} s")
                if len(output) > OUTPUT_MB * 2**20:
                    raise Stopped(f"over the output limit of {OUTPUT_MB} MB")
                if selector.select(_POLL):
                    chunk = os.read(screen.fileno(), 2**16)
                    if not chunk:
                        raise Stopped(_last_words(output))
                    output += chunk
        return output.removesuffix(self._prompt).decode(errors="replace")

    def close(self) -> None:
        """Kill it, since a loop that does not allocate would ignore a request."""
        with suppress(ProcessLookupError, PermissionError):  # Either means that it is dead.
            os.killpg(self._process.pid, signal.SIGKILL)
        with suppress(BrokenPipeError), self._process:  # Close the pipes, and reap it.
            pass


def _last_words(output: bytearray) -> str:
    words = output[-500:].decode(errors="replace").strip()
    return OUT_OF_MEMORY if re.search("(?i)heap|out of memory", words) else f"GHC ended: {words}"
