"""From a file to plain, numbered lines, whatever its encoding and its line ends."""

import codecs
import io
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import IO, NamedTuple, TypeAlias, cast

from fp_puzzles.grids.reading.records import ReadError
from fp_puzzles.grids.reading.tokens import code_of, says_solution
from fp_puzzles.sudoku.tokens import plain_text

Source: TypeAlias = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]

LONGEST_LINE = 10_000_000  # A line is held whole, so a file with no line ends must be refused.


class Line(NamedTuple):
    """``code`` is the ``text`` without comment or link. ``above`` is that of the line before."""

    number: int
    text: str
    code: str
    above: str = ""


class Lines(Iterator[Line]):
    """Lines that can be put back. They end early, with an ``error``, at one that cannot be read."""

    def __init__(self, file: IO[str]) -> None:
        self.error: ReadError | None = None
        self.first_to_say_solution: int | None = None
        self._put_back: list[Line] = []
        self._unread = self._read(file)

    @staticmethod
    def of(text: str) -> "Lines":
        return Lines(io.StringIO(text, newline=None))

    def __next__(self) -> Line:
        return self._put_back.pop() if self._put_back else next(self._unread)

    def put_back(self, lines: Sequence[Line]) -> None:
        self._put_back += reversed(lines)

    def _read(self, file: IO[str]) -> Iterator[Line]:
        number, above = 0, ""
        while raw := file.readline(LONGEST_LINE + 1):
            if cause := _why_unreadable(raw):
                self.error = ReadError(number + 1, cause)
                return
            for text in plain_text(raw).splitlines():
                number += 1
                if self.first_to_say_solution is None and says_solution(text):
                    self.first_to_say_solution = number
                code = code_of(text)
                yield Line(number, text, code, above)
                above = code


def _why_unreadable(raw: str) -> str | None:
    if "\0" in raw:
        return "this is not a text file; save it as text or CSV"
    if len(raw) > LONGEST_LINE and not raw.endswith("\n"):
        return f"over {LONGEST_LINE:,} characters long; reading stops here"
    return None


@contextmanager
def opened(source: Source) -> Iterator[Lines]:
    """A file that the caller opened is left open."""
    with ExitStack() as cleanup:
        match source:
            case str():
                yield Lines.of(source)
            case bytes():
                yield Lines(_decoded(io.BytesIO(source)))
            case os.PathLike():
                yield Lines(_decoded(cleanup.enter_context(open(source, "rb"))))
            case _ if isinstance(source.read(0), bytes):
                yield Lines(_decoded(cast("IO[bytes]", source)))  # Sound: it has just given bytes.
            case _:
                yield Lines(cast("IO[str]", source))  # Sound: it has just given a string.


def _decoded(file: IO[bytes]) -> IO[str]:
    """JSON's rule tells UTF-8, -16 and -32 apart by the first four bytes. The rest streams."""
    buffer = io.BufferedReader(_Borrowed(file))
    return io.TextIOWrapper(buffer, json.detect_encoding(buffer.peek(4)), _AS_WINDOWS_1252)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Such a file looks like UTF-8 until its first accent, which may come at any point."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


_AS_WINDOWS_1252 = "fp_puzzles.windows-1252"
codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)


class _Borrowed(io.RawIOBase):
    """Reads from a file what is there, without waiting for more, and never closes it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._read = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, view: memoryview) -> int:  # type: ignore[override]  # It gets no other.
        data = self._read(len(view))
        view[: len(data)] = data
        return len(data)
