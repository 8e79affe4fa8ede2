"""Just enough of Haskell's syntax to find a module's name, imports and top-level declarations."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass
from functools import cached_property

_SYMBOL = r"[-!#$%&*+./<=>?@\\^|~:]"
_TOKEN = re.compile(
    rf"""(?P<comment>--+(?!{_SYMBOL}).*) | (?P<opening>\{{-(?!\#))
       | "(?:\\\s+\\|\\.|[^"\\\n])*" | '(?:\\.[^'\n]*|[^'\\\n])' | \w[\w']* | {_SYMBOL}+""",
    re.VERBOSE,
)
_HEADER = re.compile(r"(?:\s|\{-#.*?#-\})*+(?:module\s+([\w.']+).*?\bwhere\b\s*)?", re.DOTALL)
_IMPORT = re.compile(r"\bimport\s+(?:(?:safe|qualified)\s+)*([A-Z][\w.']*)")
_INSTANCE = re.compile(r"instance\s+(?:forall[^.]*\.\s*)?(?:[\w']+\.)*(\w+)[\s(]+(?:\w+\.)*(\w+)")


@dataclass(frozen=True)
class Source:
    r"""One module: the name of its copy, and its text.

    >>> source = Source("a.hs", "module A.B where\nimport C\n-- f 1\nf 0 =\n  1\ninstance Eq T\n")
    >>> source.module, source.imports, [name for name, _ in source.declarations]
    ('A.B', ['C'], ['import', 'f', 'Eq T'])
    """

    file: str
    text: str

    @cached_property
    def code(self) -> str:
        """The text with its comments blanked out. All else keeps its line and column."""
        return _blank_comments(self.text.expandtabs())

    @property
    def module(self) -> str:
        return self._header[1] or "Main"

    @property
    def imports(self) -> list[str]:
        return _IMPORT.findall(self.code)

    @property
    def header(self) -> str:
        """All that comes before the first import or declaration."""
        return self._header[0]

    @property
    def margin(self) -> str:
        """The indentation of the top level."""
        return " " * len(self.header.rpartition("\n")[2])

    @property
    def declarations(self) -> list[tuple[str, str]]:
        """The code after the header, cut up. Each piece has its first word, or its instance."""
        pieces = re.split(rf"(?<=\n{self.margin})(?=\S)", self.code[len(self.header) :])
        return [(_name(piece), piece) for piece in pieces]

    @cached_property
    def _header(self) -> re.Match[str]:
        header = _HEADER.match(self.code)
        assert header  # Every part of the pattern is optional.
        return header


def decode(content: bytes, *, literate: bool) -> str:
    r"""A file's Haskell, whatever encoding and line ends the editor gave it.

    >>> decode(b"Caf\xe9\r\n\r\n> x = 1\r\n", literate=True)
    '\n\n  x = 1\n'
    """
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("latin-1")
    text = re.sub(r"\r\n?", "\n", text)
    return _unlit(text) if literate else text


def _unlit(text: str) -> str:
    lines, inside = [], False
    for line in text.split("\n"):
        inside = inside and not line.startswith(r"\end{code}")
        lines.append(line if inside else f" {line[1:]}" if line.startswith(">") else "")
        inside = inside or line.startswith(r"\begin{code}")
    return "\n".join(lines)


def _name(declaration: str) -> str:
    if instance := _INSTANCE.match(declaration):
        return f"{instance[1]} {instance[2]}"
    return re.split(r"[^\w']", declaration, maxsplit=1)[0]


def _blank_comments(text: str) -> str:
    pieces, done = [], 0
    while token := _TOKEN.search(text, done):
        end = _end_of_comment(text, token.start()) if token["opening"] else token.end()
        piece = text[token.start() : end]
        pieces += [
            text[done : token.start()],
            re.sub(".", " ", piece) if token.lastgroup else piece,
        ]
        done = end
    return "".join(pieces) + text[done:]


def _end_of_comment(text: str, start: int) -> int:
    """Block comments nest."""
    depth = 0
    for bracket in re.compile(r"\{-|-\}").finditer(text, start):
        depth += 1 if bracket[0] == "{-" else -1
        if depth == 0:
            return bracket.end()
    return len(text)
