"""GHC's errors and warnings, and the places in a file that they point to."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from posixpath import normpath
from textwrap import dedent

SPAN = r"(?P<file>[^\s:{}][^:{}\n]*):(?P<range>\d+:\d+(?:-\d+)?|\(\d+,\d+\)-\(\d+,\d+\))"

_MESSAGE = re.compile(
    rf"^(?:{SPAN}|\S.*?): (?:fatal )?(?P<severity>error|warning):(?P<text>.*(?:\n .*)*)", re.M
)
_NAME = re.compile(r"‘(.+?)’|(?:not in scope|extension):\s+\(?([^\s)]+)")  # noqa: RUF001
_QUALIFIER = re.compile(r"^([A-Z][\w']*\.)+(?=[^A-Z])")
_ASCII_QUOTES = re.compile(r"(?<![\w`])`([^`\s](?:[^`]*?[^`\s])?)'(?![\w'])")
_ASCII_BULLET = re.compile(r"(?m)^( +)\* ")
_UNQUOTED_PRIME = re.compile(r"(occurrence|export|for|scope:) ([\w.]+')(?=\s|$)")
_CODES = re.compile(r"\[(GHC-\d+|-W[^\]]*)\]")
_CONTEXT = re.compile(r"\n\s*(?:• )?(?:In (?:the|an?) |Use -v|Relevant|Valid hole|\S+ is a rigid)")
_ASIDES = re.compile(r"\n\s*(?:•|Use -v|Relevant|Valid hole|\S+ is a rigid|\(deferred|CallStack)")


@dataclass(frozen=True, order=True)
class Span:
    """A stretch of a file, from one line and column to another. All count from 1."""

    file: str
    start: tuple[int, int]
    end: tuple[int, int]

    @staticmethod
    def of(match: re.Match[str]) -> Span:
        """What ``SPAN`` matched."""
        line, column, *rest = map(int, re.findall(r"\d+", match["range"]))
        end = (rest[0], rest[1]) if len(rest) == 2 else (line, rest[0] if rest else column)
        return Span(normpath(match["file"]), (line, column), end)

    def holds(self, other: Span) -> bool:
        return self.file == other.file and self.start <= other.start <= self.end


@dataclass(frozen=True)
class Message:
    """An error, or an error that was put off until the code is run, or a mere warning."""

    span: Span | None
    text: str
    is_error: bool = True
    is_deferred: bool = False
    is_warning: bool = False  # If it is an error too, then -Werror made it one.

    @property
    def names(self) -> list[str]:
        """What it quotes, or misses, with any module name taken off."""
        found = [quoted or bare for quoted, bare in _NAME.findall(self.text)]
        return [_QUALIFIER.sub("", name) for name in found]

    def __str__(self) -> str:
        place = f"{self.span.file}:{self.span.start[0]}:{self.span.start[1]}: " if self.span else ""
        return f"{place}error: {self.text}"


def messages_in(output: str) -> list[Message]:
    r"""Each message in what GHC printed.

    >>> [message] = messages_in("a.hs:(3,1)-(4,9): error: [GHC-1]\n    • No.\n    • In f\nFailed.")
    >>> message.span.end, first_point(str(message))
    ((4, 9), 'a.hs:3:1: error: No.')
    """
    return [
        Message(
            Span.of(match) if match["file"] else None,
            _in_unicode(_CODES.sub("", match["text"])),
            is_error=match["severity"] == "error",
            is_warning=bool(re.match(r".*(\[-W|-Werror)", match["text"])),
            is_deferred=bool(re.match(r".*\[-W(deferred|typed-holes)", match["text"])),
        )
        for match in _MESSAGE.finditer(output)
    ]


def _in_unicode(text: str) -> str:
    """A message as GHC writes it in a UTF-8 locale. Elsewhere it has other quotes and bullets.

    >>> _in_unicode("\\n    * Ambiguous occurrence foldl' in `f x'") == (
    ...     "\\u2022 Ambiguous occurrence \\u2018foldl'\\u2019 in \\u2018f x\\u2019"
    ... )
    True
    """
    if not re.search("[•‘]", text):  # noqa: RUF001
        text = _ASCII_BULLET.sub(r"\1• ", text)
        text = _UNQUOTED_PRIME.sub(r"\1 `\2'", text)  # It leaves the quotes off such a name.
        text = _ASCII_QUOTES.sub(r"‘\1’", text)  # noqa: RUF001
    return dedent(text).strip()


def errors_in(output: str) -> list[Message]:
    """What made GHC fail. If that was no message of the usual form, it is the end of the output."""
    errors = [message for message in messages_in(output) if message.is_error]
    return errors or [Message(None, output.strip()[-500:])]


def quoted(message: Message, texts: Mapping[str, str]) -> str:
    """A message in GHC's layout, with the line that it is about in place of its context."""
    said = _CONTEXT.split(message.text)[0].rstrip()
    if not message.span:
        return said
    file, (row, column) = message.span.file, message.span.start
    source = [
        line.strip() for line in texts.get(file, "").split("\n")[row - 1 : row] if line.strip()
    ]
    lines = [*said.splitlines(), *(f"{row} | {line}" for line in source)]
    return "\n  ".join([f"{file}:{row}:{column}: error:", *lines])


def first_point(text: str) -> str:
    """A message on one line, without the context that GHC gives after it."""
    return " ".join(_ASIDES.split(text)[0].replace("• ", "", 1).split())


class Rejected(Exception):
    """GHC will not have these files."""

    def __init__(self, errors: Sequence[Message]) -> None:
        super().__init__("\n".join(map(str, errors)))
        self.errors = errors
