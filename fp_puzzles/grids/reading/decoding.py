"""From bytes to plain lines, whatever the encoding and the line ends."""

from __future__ import annotations

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from typing import IO, TYPE_CHECKING

from fp_puzzles.grids.reading.records import Line, ReadError

if TYPE_CHECKING:
    from typing_extensions import Buffer

LONGEST_LINE = 10_000_000

# Typography that stands for something plainer. All other box drawing is part of a rule.
_PLAIN = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(map(ord, "│┃║┆┇┊┋╎╏¦"), "|"),
    **dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"),
    **dict.fromkeys(range(0x2018, 0x2020), '"'),
    **dict.fromkeys(map(ord, "·•∙⋅□"), "."),
    **dict.fromkeys([0x1A, 0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF], ""),
}


def as_text(file: IO[bytes]) -> IO[str]:
    """A view of a binary file as text. The file stays open."""
    buffer = io.BufferedReader(_Borrowed(file))
    encoding = _encoding(buffer.peek(4))
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return io.TextIOWrapper(buffer, encoding, errors)


def lines(file: IO[str]) -> Iterator[Line | ReadError]:
    """Numbered lines. Reading stops at one that is too long, or that is not text."""
    number = 0
    while raw := file.readline(LONGEST_LINE + 1):
        if "\0" in raw:
            yield ReadError(number + 1, "this is not a text file; save it as text or CSV")
            return
        if len(raw.rstrip("\n")) > LONGEST_LINE:
            yield ReadError(
                number + 1, f"over {LONGEST_LINE:,} characters long; reading stops here"
            )
            return
        for text in (
            raw if raw.isascii() and raw.rstrip("\n").isprintable() else _plain(raw)
        ).splitlines():
            number += 1
            yield Line(number, text)


class _Borrowed(io.RawIOBase):
    """Reads from a file what is there, without waiting for more, and never closes it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._read = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer) -> int:
        view = memoryview(buffer)
        data = self._read(len(view))
        view[: len(data)] = data
        return len(data)


def _encoding(start: bytes) -> str:
    """By the byte-order mark or, failing that, by where the zero bytes fall."""
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if 0 in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8"


def _plain(text: str) -> str:
    """Colour codes go, and bytes that were not UTF-8 are taken as Windows-1252."""
    text = re.sub(r"\x1b\[[\d;]*m", "", text)
    text = re.sub("[\udc80-\udcff]", lambda byte: _windows(ord(byte[0]) - 0xDC00), text)
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def _windows(byte: int) -> str:
    return bytes([byte]).decode("cp1252", "replace")
