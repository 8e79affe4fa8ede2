"""A copy of a submission in GHC: Haskell expressions go in, and the reference's values come out."""

from __future__ import annotations

import json
import re
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, TypeVar

from fp_puzzles.compare.ghc import outline
from fp_puzzles.compare.ghc.messages import Message, Rejected, errors_in, messages_in
from fp_puzzles.compare.ghc.process import (
    COPY,
    OUT_OF_MEMORY,
    Disturbed,
    Process,
    Settings,
    Stopped,
)
from fp_puzzles.compare.haskell import packaged
from fp_puzzles.sudoku import Board, Concrete, Digit, Four, NotEqual, Variable

A = TypeVar("A")

LOAD_SECONDS, ANSWER_CHARACTERS = 60, 200_000

_HARNESS = "fp.puzzles.hs"  # No copy of a student's file has two dots.
_GHCI = [
    *("--interactive", "-ignore-dot-ghci"),
    *("-fdefer-type-errors", "-Wdeferred-type-errors", "-Wtyped-holes"),
    "-Wdeferred-out-of-scope-variables",
    "-fno-ghci-sandbox",  # Evaluate on the main thread, which is told when the heap is full.
]
# GHCi would drop the command in hand, and go on. If it dies, we know that it was disturbed.
_DIE_OF_SIGNALS = (
    "mapM_ (\\n -> System.Posix.Signals.installHandler n System.Posix.Signals.Default Nothing)"
    " [1, 2, 3, 15]"
)
_NOISE = re.compile(
    r"""^( CallStack\ \(from | HasCallStack\ backtrace | \(deferred\ type\ error\)
         | .*called\ at\ (<interactive>|libraries/|compiler/|ghc/|fp\.puzzles) ).*\n?""",
    re.MULTILINE | re.VERBOSE,
)
_CONSTRUCTORS: dict[str, Callable[..., object]] = {
    constructor.__name__: constructor for constructor in (Board, Four, Concrete, Variable, NotEqual)
}


@dataclass(frozen=True)
class Fault:
    """Why an expression has no value."""

    kind: Literal["compile", "throw", "limit", "loop"]
    message: str


class Session:
    """Keeps one GHCi for as long as it can, and starts another after a broken limit."""

    def __init__(self, settings: Settings, scratch: Path) -> None:
        self.settings, self._scratch = settings, scratch
        self._seconds = max(LOAD_SECONDS, settings.timeout)
        self._marker, self._prompt = secrets.token_hex(), secrets.token_hex()
        self._modules: Sequence[outline.Outline] = []
        self._options: Sequence[str] = []
        self._ghci: Process | None = None
        self._known: dict[tuple[str, int], object] = {}  # What the loaded files have answered.
        self.write({_HARNESS: packaged("FpPuzzles.hs")})

    def write(self, texts: Mapping[str, str]) -> None:
        """Put files in the copy."""
        for name, text in texts.items():
            path = self._scratch / COPY / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")

    def parse(self, file: str, options: Sequence[str]) -> outline.Outline:
        """The outline of a file in the copy, or else ``Rejected``."""
        arguments = [*_in_copy(options), *outline.OPTIONS, f"{COPY}/{file}"]

        def output() -> str:
            with closing(Process(self.settings, self._scratch, arguments)) as ghc:
                return ghc.read(self._seconds)

        printed = self._with_a_second_try(output)
        # A whole run ends in an error, for want of a Prelude. A signal can end it without a word.
        if not any(message.is_error for message in messages_in(printed)):
            printed = self._with_a_second_try(output)
        return outline.read_outline(file, self._tidy(printed))

    def load(self, modules: Sequence[outline.Outline], options: Sequence[str]) -> list[Message]:
        """Load modules in place of the last, and give the warnings, or else ``Rejected``.

        An option holds from then on.
        """
        self._modules, self._options, self._known = modules, options, {}
        try:
            return self._with_a_second_try(self._load)
        except Stopped:
            self.close()
            raise

    def evaluate(
        self, expression: str, haskell_type: str, seconds: float | None = None, most_bytes: int = 0
    ) -> object:
        """The expression's value, or a ``Fault``. It may allocate ``most_bytes``, if given."""
        typed = f"(({expression}) :: {haskell_type})"
        if (typed, most_bytes) not in self._known:
            answer = partial(self._answer, typed, seconds or self.settings.timeout, most_bytes)
            self._known[typed, most_bytes] = self._with_a_second_try(answer)
        return self._known[typed, most_bytes]

    def type_of(self, name: str) -> str:
        """The type of a function, or nothing if GHC does not say."""
        return self._with_a_second_try(partial(self._type_of, name))

    def _with_a_second_try(self, action: Callable[[], A]) -> A:
        """Trouble from outside must cost no mark. If it comes again, the work is not marked."""
        try:
            return action()
        except Disturbed:
            self.close()
            return action()

    def _type_of(self, name: str) -> str:
        if not self._ghci:
            self._load()
        found = re.fullmatch(rf"(?s){name}\s+::(.*)", self._ask(f":type {name}").strip())
        return " ".join(found[1].split()) if found else ""

    def _answer(self, typed: str, seconds: float, most_bytes: int) -> object:
        if not self._ghci:
            self._load()
        command = f'P\'.answer "{self._marker}" {ANSWER_CHARACTERS} {most_bytes} {typed}'
        try:
            return self._read(self._ask(command, seconds))
        except Stopped as stopped:
            self.close()
            return Fault("limit", self._tidy(str(stopped)).replace(self._marker, ""))

    def close(self) -> None:
        if self._ghci:
            self._ghci.close()
            self._ghci = None

    def _run(self, command: str, seconds: float | None = None) -> str:
        """Type one command, and return all that is printed before the next prompt."""
        assert self._ghci  # Only `_load` is called without one.
        self._ghci.type(command)
        return self._tidy(self._ghci.read(seconds or self._seconds, self._prompt.encode()))

    def _ask(self, command: str, seconds: float | None = None) -> str:
        """The same, for a command that always has a reply. An interrupt brings an extra prompt."""
        output = self._run(command, seconds)
        if not output.strip():
            raise Disturbed("GHC was interrupted from outside")
        return output

    def _start(self) -> None:
        """GHCi has seen nothing of the submission yet, so that cannot be why it stops."""
        self._ghci = Process(self.settings, self._scratch, _GHCI)
        try:
            self._run(f':set prompt "{self._prompt}"')  # Nothing prints that by accident.
            self._run(_DIE_OF_SIGNALS)
        except Stopped as stopped:
            raise Disturbed(f"GHC could not start ({stopped})") from stopped

    def _load(self) -> list[Message]:
        if not self._ghci:
            self._start()
        if self._options:
            self._run(" ".join([":set", *_in_copy(self._options)]))
        files = [*(module.file for module in self._modules), _HARNESS]
        output = self._ask(":load " + " ".join(f"*{COPY}/{file}" for file in files))
        if not re.search(r"^Ok, .*\s*\Z", output, re.MULTILINE):
            raise Rejected(errors_in(output))
        # A star brings a module's whole top level into scope, exported or not.
        self._run(":module " + " ".join(f"*{each.module}" for each in self._modules))
        for paragraph in re.sub(r"(?m)^--.*\n", "", packaged("prompt.ghci")).split("\n\n"):
            self._run(f":{{\n{paragraph.strip()}\n:}}")
        return messages_in(output)

    def _read(self, output: str) -> object:
        reply = re.search(rf"(?s).*{self._marker}(value|throw) (.*?){self._marker}", output)
        if not reply and re.search(r"(heap|stack) overflow", output):
            raise Stopped(OUT_OF_MEMORY)
        if not reply:
            return Fault("compile", errors_in(output.replace(self._marker, ""))[0].text)
        kind, text = reply.groups()
        if len(text) >= ANSWER_CHARACTERS:
            return Fault("limit", f"over the limit of {ANSWER_CHARACTERS:,} characters an answer")
        if kind == "value":
            try:
                return json.loads(text, object_hook=_construct)
            except ValueError:  # It was cut short, or something was printed in the middle of it.
                raise Stopped(f"GHC's answer cannot be read: {text[:100]}") from None
        if text.startswith(("heap overflow", "stack overflow")):
            raise Stopped(OUT_OF_MEMORY)
        if text.startswith("<<loop>>"):
            return Fault("loop", "it needs its own result")
        if text.startswith("allocation limit exceeded"):
            return Fault("loop", "it goes on and on")
        return Fault("throw", _NOISE.sub("", text).strip())

    def _tidy(self, output: str) -> str:
        """Take out what would differ from run to run, and name files as the student does."""
        output = output.replace(f"{self._scratch}/", "").replace(f"{COPY}/", "")
        return re.sub(r"\bghc\d+_\d+\b", "ghc", output)


@contextmanager
def new_session(settings: Settings) -> Iterator[Session]:
    """A session whose process and files last no longer than the block."""
    with (
        TemporaryDirectory(prefix="fp-puzzles-", ignore_cleanup_errors=True) as scratch,
        closing(Session(settings, Path(scratch).resolve())) as session,
    ):
        yield session


def _in_copy(options: Sequence[str]) -> list[str]:
    return [re.sub(r"^-I", f"-I{COPY}/", option) for option in options]


def _construct(node: dict[str, list[object]]) -> object:
    """The inverse of ``node`` in FpPuzzles.hs."""
    [(name, fields)] = node.items()
    if name == ",":
        return tuple(fields)
    return _CONSTRUCTORS[name](*fields) if fields else Digit[name]
