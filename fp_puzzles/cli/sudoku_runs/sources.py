"""Where puzzles come from: arguments, files and standard input."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence

from fp_puzzles.reading import NO_PUZZLE, read_records
from fp_puzzles.reading.records import ReadError, Record
from fp_puzzles.reading.text import Source
from fp_puzzles.sizes import Box

_LONGEST_NAME = 200  # Characters of an argument that an error repeats.
_FILE_NAME = re.compile(r"\.[a-z]{3,10}$|^\.{0,2}/")


def source(argument: str) -> Source:
    """``-`` is standard input, the name of a file is that file, and anything else is text."""
    if argument == "-":
        return sys.stdin.buffer if sys.stdin else b""
    if not os.path.exists(argument):
        return argument
    from pathlib import Path  # It is slow to import.

    return Path(argument)


def read(arguments: Sequence[str], box: Box | None) -> Iterator[tuple[str, Record]]:
    """Each record of each argument, with its place."""
    if all(re.fullmatch(r"[-\d._]{1,9}", a) and isinstance(source(a), str) for a in arguments):
        arguments = [" ".join(arguments)]  # The rows of one puzzle, typed without quotes.
    for number, argument in enumerate(arguments, start=1):
        origin = source(argument)
        try:
            yield from placed(argument, number, origin, read_records(origin, box))
        except OSError as error:
            yield argument, ReadError(0, error.strerror or str(error))


def placed(
    argument: str, number: int, origin: Source, records: Iterable[Record]
) -> Iterator[tuple[str, Record]]:
    """Name the place of each record: a file and a line, or the number of an argument."""
    name = "stdin" if argument == "-" else argument
    for record in records:
        if not isinstance(origin, str):
            yield name if record is NO_PUZZLE else f"{name}:{record.line}", record
        elif "\n" in origin:
            yield f"argument {number}, line {record.line}", record
        elif record is NO_PUZZLE or (isinstance(record, ReadError) and _FILE_NAME.search(origin)):
            yield (
                origin[:_LONGEST_NAME] or "''",
                ReadError(0, "no such file, and not a puzzle either"),
            )
            return
        else:
            yield f"argument {number}", record
