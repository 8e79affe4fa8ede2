"""The students' feedback files. None takes the place of another, or of a file of the teacher's."""

from __future__ import annotations

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from fp_puzzles.compare.folder.files import write

LONGEST_NAME = 200  # Bytes. File systems allow 255.


class FeedbackFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._taken: set[str] = set()
        self._last_number: Counter[str] = Counter()

    def reserve(self, names: Iterable[str]) -> None:
        self._taken.update(map(_as_compared, names))

    def new_name(self, student: str) -> str:
        """One that is not taken, even where the file system ignores case.

        >>> files = FeedbackFiles(Path())
        >>> [files.new_name(student) for student in ["Zoë K", "../a/b.hs", "zoë k"]]
        ['Zoë K.txt', 'a_b.hs.txt', 'zoë k-2.txt']
        """
        stem = _stem(student)
        name = f"{stem}.txt"
        while _as_compared(name) in self._taken:
            self._last_number[stem] += 1
            name = f"{stem}-{self._last_number[stem] + 1}.txt"
        self.reserve([name])
        return name

    def path(self, name: str) -> Path:
        return self._folder / os.fsdecode(Path(name).name.encode())  # UTF-8, whatever the locale.

    def was_edited(self, name: str, ours: str) -> bool:
        """Whether there is such a file, and it does not hold what we wrote."""
        path = self.path(name)
        return path.is_file() and path.read_bytes() != ours.encode()

    def write(self, name: str, text: str) -> None:
        write(self.path(name), text)


def names_in(folder: Path) -> list[str]:
    files = [path for path in folder.glob("*") if path.is_file()]
    return [os.fsencode(path.name).decode(errors="replace") for path in files]


def usual_name(student: str) -> str:
    return f"{_stem(student)}.txt"


def _stem(student: str) -> str:
    kept = "".join(char if _is_safe(char) else "_" for char in student)
    trimmed = kept.lstrip("._ -").rstrip("_ ") or "student"
    return trimmed.encode()[-LONGEST_NAME:].decode(errors="ignore")


def _is_safe(char: str) -> bool:
    """A letter, a number, or a mark such as a Hindi vowel sign; or harmless punctuation."""
    return unicodedata.category(char)[0] in "LNM" or char in "_ .,()@+'-"


def _as_compared(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
