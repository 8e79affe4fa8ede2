"""The files in a folder or a zip. An archive is read in memory, and is never extracted."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from fp_puzzles.compare.scheme import NotMarked
from fp_puzzles.decoding import decode

MOST_BYTES = 1_000_000  # In one source file.
MOST_FILES = 10_000  # In one submission.
MOST_ZIP_BYTES = 50_000_000  # In all the zips of one submission.
MOST_NESTING = 3  # Zips within zips, counting the student's own.

_ENCRYPTED, _NAME_IS_UTF8 = 1 << 0, 1 << 11  # Flags of a zip's entry.
_CLUTTER = ("dist", "dist-newstyle", "__MACOSX", "Thumbs.db", "desktop.ini")
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


class BadSubmission(NotMarked):
    """A path that does not lead to one Haskell solution."""


@dataclass(frozen=True, eq=False)
class File:
    """A file that has not been read yet, and its place in the submission."""

    path: PurePosixPath
    opener: Callable[[], IO[bytes]]

    def read(self, most: int) -> bytes:
        """Its content. No size that an archive claims is trusted."""
        try:
            with self.opener() as stream:
                content = stream.read(most + 1)
        except _DAMAGED as error:
            raise BadSubmission(f"{self.path} is damaged ({error}); ask for it again") from error
        if len(content) > most:
            raise BadSubmission(f"{self.path} is over {most:,} bytes; hand in the solution alone")
        return content

    def text(self, most: int = MOST_BYTES) -> str:
        """With plain line ends. Tabs become spaces, so that GHC's columns are places in a line."""
        text = decode(self.read(most))
        if "\0" in text:
            raise BadSubmission(
                f"{self.path.name} is not text. Hand in a .hs file, or a zip of one"
            )
        return re.sub(r"\r\n?", "\n", text).expandtabs()


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_clutter(name: str) -> bool:
    """Is this hidden, or made by a build tool or a file manager?"""
    return name.startswith(".") or name in _CLUTTER


def on_disk(path: Path, root: Path) -> File:
    return File(PurePosixPath(path.relative_to(root)), lambda: path.open("rb"))


def in_folder(root: Path) -> Iterator[File]:
    """All the way down. A link that leads out of the folder is not the student's own work."""

    def walk(folder: Path) -> Iterator[File]:
        for path in sorted(folder.iterdir()):
            if is_clutter(path.name):
                continue
            if path.is_dir() and not path.is_symlink():
                yield from walk(path)
            elif path.is_file() and path.resolve().is_relative_to(root.resolve()):
                yield on_disk(path, root)

    return walk(root)


def open_zip(source: Path | IO[bytes], name: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(source)
    except _DAMAGED as error:
        raise BadSubmission(f"{name} is not a zip, or is damaged; ask for it again") from error


def in_zip(archive: zipfile.ZipFile) -> Iterator[File]:
    for entry in archive.infolist():
        path = path_in_zip(entry)
        if path is not None and not is_folder_in_zip(entry):
            yield File(path, partial(_open_entry, archive, entry))


def is_folder_in_zip(entry: zipfile.ZipInfo) -> bool:
    return entry.filename.endswith(("/", "\\"))


def path_in_zip(entry: zipfile.ZipInfo) -> PurePosixPath | None:
    """A path that stays inside the zip: ``../a`` and ``/a`` are both ``a``. Clutter has none."""
    names = _name_in_zip(entry).replace("\\", "/").split("/")
    parts = [name for name in names if name not in ("", ".", "..")]
    if not parts or any(map(is_clutter, parts)):
        return None
    return PurePosixPath(*parts)


def _name_in_zip(entry: zipfile.ZipInfo) -> str:
    """``zip -r`` writes a name in UTF-8 without saying so, and Python then reads it as cp437."""
    if not entry.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode("utf-8")
    return entry.filename


def unpacked(files: Iterable[File]) -> list[File]:
    """The files, with each zip taken as a folder."""
    found: list[File] = []
    zip_bytes = 0

    def add(file: File, depth: int) -> None:
        nonlocal zip_bytes
        found.append(file)
        if len(found) > MOST_FILES:
            raise BadSubmission(f"it has over {MOST_FILES:,} files; hand in the solution alone")
        if not is_zip(file.path.name):
            return
        if depth == MOST_NESTING:
            raise BadSubmission(f"its zips are nested over {MOST_NESTING} deep; unpack them first")
        content = file.read(MOST_ZIP_BYTES)
        zip_bytes += len(content)
        if zip_bytes > MOST_ZIP_BYTES:
            raise BadSubmission(f"its zips are over {MOST_ZIP_BYTES:,} bytes; unpack them first")
        for inner in in_zip(open_zip(io.BytesIO(content), file.path.name)):
            add(replace(inner, path=file.path / inner.path), depth + 1)

    for file in files:
        add(file, 0)
    return [file for file in found if not is_zip(file.path.name)]


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.flag_bits & _ENCRYPTED:
        raise BadSubmission(f"{entry.filename} needs a password; unpack it first")
    # Python bounds the memory that it takes to read these two, but not bzip2 or LZMA.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadSubmission(f"{entry.filename} is compressed in an unusual way; unpack it first")
    return archive.open(entry)
