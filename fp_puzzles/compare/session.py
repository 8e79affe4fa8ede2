"""A submission loaded in GHCi: Haskell expressions go in, and the reference's values come out."""

from __future__ import annotations

import json
import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Literal

from fp_puzzles.compare.ghci import OUT_OF_MEMORY, Ghci, Settings, Stopped
from fp_puzzles.compare.source import Source
from fp_puzzles.sudoku import Board, Concrete, Digit, Four, NotEqual, Variable

LOAD_SECONDS, ANSWER_CHARACTERS = 60, 200_000

_NOISE = re.compile(
    r"""^( \[\ *\d+\ of\ \d+\]\ Compiling | Failed,\ \w+\ modules?\ | CallStack\ \(from
         | .*called\ at\ (<interactive>|libraries/) ).*\n?""",
    re.MULTILINE | re.VERBOSE,
)
_CONSTRUCTORS: dict[str, Callable[..., object]] = {
    constructor.__name__: constructor for constructor in (Board, Four, Concrete, Variable, NotEqual)
}


class CompileError(Exception):
    """GHC rejected the modules. The text is its message."""


@dataclass(frozen=True)
class Fault:
    """Why an expression has no value."""

    kind: Literal["compile", "throw", "limit"]
    message: str


def packaged(name: str) -> Source:
    """One of this package's Haskell files. No module's path can be the name of its copy."""
    return Source(f"fp-puzzles-{name}", (files(__package__) / "haskell" / name).read_text("utf-8"))


class Session:
    """Keeps one process for as long as it can, and starts another after a broken limit."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._marker = secrets.token_hex()
        self._sources: Sequence[Source] = []
        self._ghci: Ghci | None = None

    def load(self, sources: Sequence[Source]) -> None:
        """Load copies of these modules in place of the last, or raise ``CompileError``."""
        self._sources = sources
        try:
            self._load()
        except Stopped as stopped:
            self.close()
            raise CompileError(f"could not be loaded: {self._tidy(str(stopped))}") from stopped

    def evaluate(self, expression: str, haskell_type: str) -> object:
        """The expression's value, or a ``Fault``."""
        command = (
            f'P\'.answer "{self._marker}" {ANSWER_CHARACTERS} (({expression}) :: {haskell_type})'
        )
        try:
            return self._read((self._ghci or self._load()).run(command, self._settings.timeout))
        except Stopped as stopped:
            self.close()
            return Fault("limit", self._tidy(str(stopped)))

    def close(self) -> None:
        if self._ghci:
            self._ghci.close()
            self._ghci = None

    def _load(self) -> Ghci:
        seconds = max(LOAD_SECONDS, self._settings.timeout)
        if not self._ghci:
            self._ghci = Ghci(self._settings, self._folder)
            self._ghci.greet(seconds)
        ghci, copies = self._ghci, [*self._sources, packaged("FpPuzzles.hs")]
        for source in copies:
            (self._folder / source.file).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / source.file).write_text(source.text, "utf-8")
        output = ghci.run(":load " + " ".join(f"*{source.file}" for source in copies), seconds)
        if not re.search(r"^Ok, .*\s*\Z", output, re.MULTILINE):
            raise CompileError(self._tidy(output))
        # A star brings a module's whole top level into scope, exported or not.
        ghci.run(":module " + " ".join(f"*{source.module}" for source in self._sources), seconds)
        for paragraph in packaged("prompt.ghci").code.split("\n\n"):
            ghci.run(f":{{\n{paragraph}\n:}}", seconds)
        return ghci

    def _read(self, output: str) -> object:
        reply = re.search(rf"{self._marker}(value|throw) (.*)", output, re.DOTALL)
        if not reply:
            return Fault("compile", self._tidy(_first_point(output)))
        kind, text = reply.groups()
        if len(text) >= ANSWER_CHARACTERS:
            return Fault("limit", f"over the limit of {ANSWER_CHARACTERS:,} characters an answer")
        if kind == "value":
            return json.JSONDecoder(object_hook=_construct).raw_decode(text)[0]
        if text in ("heap overflow", "stack overflow"):
            raise Stopped(OUT_OF_MEMORY)
        return Fault("throw", self._tidy(text))

    def _tidy(self, message: str) -> str:
        """Drop what does not concern the reader, or would differ from run to run."""
        for folder in (self._folder.resolve(), self._folder):
            message = message.replace(str(folder), ".")
        message = re.sub(r"\bghc\d+_\d+\b", "ghc", message)
        return _NOISE.sub("", message.replace(self._marker, "")).strip()


def _first_point(message: str) -> str:
    """What GHC has against an expression, less its place in a command that the reader never saw."""
    message = re.sub(r"<interactive>:\S+ error:( \[\S+\])?", "", message).strip()
    first = re.split(r"\n\s*(?:•|Perhaps|Suggested|\n)", message)[0]
    return " ".join(first.removeprefix("•").split())


def _construct(node: dict[str, list[object]]) -> object:
    """The inverse of ``node`` in FpPuzzles.hs."""
    [(name, fields)] = node.items()
    if name == ",":
        return tuple(fields)
    return _CONSTRUCTORS[name](*fields) if fields else Digit[name]
