"""From a file to plain, numbered lines, whatever its encoding and its line ends."""

import io
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import IO, TypeAlias, cast

from fp_puzzles.decoding import decode_blocks
from fp_puzzles.reading.records import Refusal

Source: TypeAlias = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]

Line: TypeAlias = tuple[int, str]
"""A line's number and its text."""

MOST_HELD = 10_000_000
"""Characters in a line or a JSON document. Each is held whole."""

_BLOCK = 65_536

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_BOX_DRAWING = map(chr, range(0x2500, 0x2580))
_DASHES = map(chr, [*range(0x2010, 0x2016), 0x2212])
_QUOTES = map(chr, range(0x2018, 0x2020))
_INVISIBLE = map(chr, [0x1A, 0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF])
_PLAINER = str.maketrans(
    dict.fromkeys(_BOX_DRAWING, "+")
    | dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|")
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_QUOTES, "'")
    | dict.fromkeys("·•∙⋅□", ".")
    | dict.fromkeys("\x85\u2028\u2029", "\n")
    | dict.fromkeys(_INVISIBLE, "")
)


class Lines(Iterator[Line]):
    """The lines of a source. Those that were taken too soon can be put back."""

    def __init__(self, source: Source) -> None:
        self._unread = _numbered(_blocks(source))
        self._put_back: list[Line] = []

    def __next__(self) -> Line:
        return self._put_back.pop() if self._put_back else next(self._unread)

    def put_back(self, lines: Sequence[Line]) -> None:
        self._put_back += reversed(lines)


def plain_text(text: str) -> str:
    """The text without colour codes and typography.

    >>> plain_text("│ 4 · │ … │")
    '| 4 . | ... |'
    """
    has_control_codes = "\x1a" in text or "\x1b" in text
    if text.isascii() and not has_control_codes:
        return text
    text = _COLOUR_CODE.sub("", text).translate(_PLAINER)
    return unicodedata.normalize("NFKC", text).translate(_PLAINER)


def _blocks(source: Source) -> Iterator[str]:
    """The text, a piece at a time. A file that the caller opened is left open."""
    match source:
        case str():
            yield from (source[at : at + _BLOCK] for at in range(0, len(source), _BLOCK))
        case bytes():
            yield from _blocks(io.BytesIO(source))
        case os.PathLike():
            with open(source, "rb") as file:
                yield from _blocks(file)
        case _ if isinstance(source.read(0), bytes):
            binary = cast("IO[bytes]", source)  # Sound: it has just given bytes.
            yield from decode_blocks(_whole_lines(binary))
        case _:
            text = cast("IO[str]", source)  # Sound: it has just given a string.
            yield from iter(partial(text.readline, _BLOCK), "")


def _whole_lines(file: IO[bytes]) -> Iterator[bytes]:
    """What has come so far, without waiting for more than the end of a line."""
    read = getattr(file, "read1", file.read)
    while block := read(_BLOCK):
        is_cut_short = not block.rstrip(b"\0").endswith(b"\n")
        yield block + file.readline(MOST_HELD) if is_cut_short else block


def _numbered(blocks: Iterable[str]) -> Iterator[Line]:
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    count, unfinished = 0, ""
    for block in blocks:
        text, nul, _ = line_ends.decode(block).partition("\0")
        if len(unfinished) + len(text.partition("\n")[0]) > MOST_HELD:
            raise Refusal(count + 1, f"over {MOST_HELD:,} characters long; reading stops here")

        finished, line_end, rest = text.rpartition("\n")
        if line_end:
            lines = plain_text(unfinished + finished).split("\n")
            yield from enumerate(lines, start=count + 1)
            count, unfinished = count + len(lines), ""
        unfinished += rest
        if nul:
            raise Refusal(count + 1, "this is not a text file; save it as text or CSV")
    if unfinished:
        yield from enumerate(plain_text(unfinished).split("\n"), start=count + 1)
