"""The installed GHC: its real program, its version, and the files that it needs."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

_PATIENCE = 120  # Seconds. A version manager may be slow to start.
_ALONE = ["-ignore-dot-ghci", "-package-env", "-"]
_BREAK = "\n-- fp-puzzles --\n"

# Has GHC say how it was started, after any shim or wrapper script has had its turn.
_INTROSPECT = """do
  System.IO.hSetBinaryMode System.IO.stdout True
  let say text = putStr ("\\n-- fp-puzzles --\\n" ++ text)
  let bytes file = System.IO.openBinaryFile file System.IO.ReadMode >>= System.IO.hGetContents
  System.Environment.getExecutablePath >>= say . show . map fromEnum
  Control.Monad.forM_ ["cmdline", "environ", "maps"] $ \\name ->
    System.IO.Error.catchIOError (bytes ("/proc/self/" ++ name)) (const (return "")) >>= say
"""


class BrokenGhc(Exception):
    """A GHC with which nobody could be marked fairly."""


@dataclass(frozen=True)
class Toolchain:
    """A way to start GHC that needs neither the user's home nor the current folder."""

    version: str
    command: Sequence[str]
    environment: Mapping[str, str]
    extensions: frozenset[str]
    paths: Sequence[str]  # What it reads, besides the system's own programs and libraries.


def find_toolchain(program: str) -> Toolchain:
    """Ask a ``ghc``, which may be a version manager's shim. Only this runs it as the user would."""
    info = dict(re.findall(r'\("([^"]+)","([^"]*)"\)', _ask(program, "--info")))
    version = info.get("Project version", "")
    if not re.fullmatch(r"\d+(\.\d+)+", version) or "LibDir" not in info:
        raise BrokenGhc(f"{program} does not answer --info as GHC does")
    try:
        codes, started, variables, maps = _ask(program, *_ALONE, "-e", _INTROSPECT).split(_BREAK)[
            1:
        ]
    except ValueError:
        raise BrokenGhc(f"{program} cannot evaluate Haskell") from None
    executable = "".join(chr(int(code)) for code in re.findall(r"\d+", codes))
    # Without /proc, as on macOS, there is only the option that every wrapper script adds.
    words = started.split("\0")
    added = words[1 : words.index(_ALONE[0])] if _ALONE[0] in words else [f"-B{info['LibDir']}"]
    inherited = dict(re.findall(r"([^\0=]+)=([^\0]*)", variables)) or os.environ
    environment = {key: inherited[key] for key in ("PATH", "LD_LIBRARY_PATH") if key in inherited}
    libraries = re.findall(r"(?m) (/.*)/[^/\n]+\.so[.\d]*$", maps)
    paths = [executable, *added, *libraries, *_helpers(info, environment.get("PATH"))]
    return Toolchain(
        version,
        [executable, *added],
        environment,
        frozenset(_ask(program, "--supported-extensions").split()),
        sorted({path for path in paths if os.path.isabs(path) and os.path.exists(path)}),
    )


def _ask(program: str, *arguments: str) -> str:
    try:
        done = subprocess.run(
            [program, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = error.strerror if isinstance(error, OSError) else f"no answer in {_PATIENCE} s"
        raise BrokenGhc(f"{program} does not run: {cause}") from error
    if done.returncode:
        words = " ".join((done.stderr or done.stdout).decode(errors="replace").split())
        raise BrokenGhc(f"{program} ends with status {done.returncode}: {words[:300]}")
    return os.fsdecode(done.stdout)


def _helpers(info: Mapping[str, str], search_path: str | None) -> Iterator[str]:
    """GHC's packages, its reader of literate Haskell, and the C compiler that it uses for CPP."""
    for key in ("LibDir", "Global Package DB", "unlit command"):
        if key in info:
            yield from (os.path.normpath(info[key]), os.path.realpath(info[key]))
    if compiler := shutil.which(info.get("C compiler command", "cc"), path=search_path):
        real = Path(compiler).resolve()
        yield from (compiler, str(real))
        yield from (str(real.parent.parent / folder / "gcc") for folder in ("lib", "libexec"))
