"""From bytes to plain, numbered lines, whatever the encoding and the line ends."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import IO, Any, cast

from fp_puzzles.grids.reading.records import Line, ReadError
from fp_puzzles.sudoku.parse import plain_text

Source = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]
LONGEST_LINE = 10_000_000

_ENCODINGS = {rb"\xff\xfe\0\0|\0\0\xfe\xff": "utf-32", rb"\xff\xfe|\xfe\xff": "utf-16"}
_ENCODINGS |= {rb"\0": "utf-16-be", rb"(?s).\0": "utf-16-le", b"": "utf-8"}
_QUOTED = r"""(?P<quoted>"[^"]*+"|(?<!\w)'[^']*+')"""
_COMMENT = re.compile(_QUOTED + r"|^\s*+%|(?<!\S)(#(?!\d{1,6}(\.?\s|[:;,)]))|//|<-)")


class Lines(Iterator[Line]):
    """Lines that can be put back. They end early, with an ``error``, at one that cannot be read."""

    def __init__(self, file: str | IO[str]) -> None:
        self.error: ReadError | None = None
        self._back: list[Line] = []
        self._rest = self._read(io.StringIO(file, None) if isinstance(file, str) else file)

    def __next__(self) -> Line:
        return self._back.pop() if self._back else next(self._rest)

    def put_back(self, lines: list[Line]) -> None:
        self._back += reversed(lines)

    def _read(self, file: IO[str]) -> Iterator[Line]:
        number = 0
        while raw := file.readline(LONGEST_LINE + 1):
            if "\0" in raw or len(raw.rstrip("\n")) > LONGEST_LINE:
                long = f"over {LONGEST_LINE:,} characters long; reading stops here"
                binary = "this is not a text file; save it as text or CSV"
                self.error = ReadError(number + 1, binary if "\0" in raw else long)
                return
            for part in plain_text(raw).splitlines():
                number += 1
                yield Line(number, part)


def uncommented(text: str) -> str:
    """The text before a comment. No mark counts within quotes, and ``#12`` is a number."""
    return text[: next((m.start() for m in _COMMENT.finditer(text) if not m["quoted"]), None)]


@contextmanager
def opened(source: Source) -> Iterator[Lines]:
    """Bytes are decoded by their byte-order mark, or else by where the zero bytes fall."""
    source = io.BytesIO(source) if isinstance(source, bytes) else source
    with open(source, "rb") if isinstance(source, os.PathLike) else nullcontext(source) as file:
        if not isinstance(file, str) and isinstance(file.read(0), bytes):
            start = (buffer := io.BufferedReader(_Borrowed(file))).peek(4)
            name = next(name for mark, name in _ENCODINGS.items() if re.match(mark, start))
            file = io.TextIOWrapper(buffer, name, "surrogateescape" if "8" in name else "replace")
        yield Lines(cast("str | IO[str]", file))  # Sound: bytes have just been wrapped.


class _Borrowed(io.RawIOBase):
    """Reads from a file what is there, without waiting for more, and never closes it."""

    def __init__(self, file: IO[Any]) -> None:
        self._read = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, view: memoryview) -> int:  # type: ignore[override]  # It gets no other.
        data = self._read(len(view))
        view[: len(data)] = data
        return len(data)
