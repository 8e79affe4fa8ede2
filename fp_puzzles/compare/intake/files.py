"""The files in a folder, a zip or a tar. An archive is read in memory, and is never extracted."""

from __future__ import annotations

import io
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, Literal

from fp_puzzles.compare.intake import tars
from fp_puzzles.compare.intake.names import HASKELL_SUFFIX, is_archive, is_clutter, is_tar, is_zip
from fp_puzzles.compare.scheme import NotMarked
from fp_puzzles.decoding import decode

MOST_BYTES = 1_000_000  # In one source file.
MOST_FILES = 10_000  # In one submission.
MOST_ARCHIVE_BYTES = 50_000_000  # In all the archives of one submission. A tar counts unpacked.
MOST_NESTING = 3  # Archives within archives, counting the student's own.

_ENCRYPTED, _NAME_IS_UTF8 = 1 << 0, 1 << 11  # Flags of a zip's entry.
_START_OF_AN_ARCHIVE = re.compile(rb"(?s)PK\x03|\x1f\x8b|BZh|\xfd7zXZ|7z\xbc\xaf|Rar!|.{257}ustar")
_DAMAGED = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    EOFError,
    NotImplementedError,
    ValueError,
)


class BadSubmission(NotMarked):
    """A path that does not lead to one Haskell solution."""


@dataclass(frozen=True, eq=False)
class File:
    """A file that has not been read yet, and its place in the submission.

    A folder, and a link that is not followed, have only their place.
    """

    path: PurePosixPath
    opener: Callable[[], IO[bytes]] = io.BytesIO
    kind: Literal["file", "folder", "link"] = "file"

    @property
    def is_haskell(self) -> bool:
        return self.kind == "file" and HASKELL_SUFFIX.search(self.path.name) is not None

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


def on_disk(path: Path, root: Path) -> File:
    return File(PurePosixPath(path.relative_to(root)), lambda: path.open("rb"))


def in_folder(root: Path) -> Iterator[File]:
    """All the way down. A link that leads out of the folder is not the student's own work."""

    def walk(folder: Path) -> Iterator[File]:
        for path in sorted(folder.iterdir()):
            if is_clutter(path.name):
                continue
            place = PurePosixPath(path.relative_to(root))
            if path.is_dir():
                yield File(place, kind="folder")
                if not path.is_symlink():
                    yield from walk(path)
            elif path.is_file() and path.resolve().is_relative_to(root.resolve()):
                yield on_disk(path, root)
            else:
                yield File(place, kind="link")

    return walk(root)


def open_zip(source: Path | IO[bytes], name: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(source)
    except _DAMAGED as error:
        raise BadSubmission(f"{name} is not a zip, or is damaged; ask for it again") from error


def in_zip(archive: zipfile.ZipFile) -> Iterator[File]:
    for entry in archive.infolist():
        path = _path_inside(_name_in_zip(entry))
        if path is None:
            continue
        if entry.filename.endswith(("/", "\\")):
            yield File(path, kind="folder")
        else:
            yield File(path, partial(_open_entry, archive, entry))


def _in_tar(content: bytes) -> Iterator[File]:
    for archive, member in tars.members(content):
        path = _path_inside(member.name)
        if path is None:
            continue
        if member.isfile():
            yield File(path, partial(tars.open_member, archive, member))
        else:
            yield File(path, kind="folder" if member.isdir() else "link")


def _path_inside(written: str) -> PurePosixPath | None:
    """A path that stays in the archive: ``../a`` and ``/a`` are both ``a``. Clutter has none."""
    names = written.replace("\\", "/").split("/")
    parts = [name for name in names if name not in ("", ".", "..")]
    if not parts or any(map(is_clutter, parts)):
        return None
    return PurePosixPath(*parts)


def _name_in_zip(entry: zipfile.ZipInfo) -> str:
    """``zip -r`` writes a name in UTF-8 without saying so, and Python then reads it as cp437."""
    if not entry.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):
            return decode(entry.filename.encode("cp437"), ["cp437"])
    return entry.filename


def unpacked(files: Iterable[File]) -> list[File]:
    """The files, with each archive followed by what is in it, as if it were a folder."""
    found: list[File] = []
    room = MOST_ARCHIVE_BYTES

    def add(file: File, depth: int) -> None:
        nonlocal room
        found.append(file)
        if len(found) > MOST_FILES:
            raise BadSubmission(f"it has over {MOST_FILES:,} files; hand in the solution alone")
        if file.kind != "file" or not _is_packed(file):
            return
        if depth == MOST_NESTING:
            raise BadSubmission(f"its archives are nested over {MOST_NESTING} deep; unpack them")
        size, inside = _open_archive(file, room)
        room -= size
        for inner in inside:
            add(replace(inner, path=file.path / inner.path), depth + 1)

    for file in files:
        add(file, 0)
    return found


def _is_packed(file: File) -> bool:
    """Is it an archive? If its name has no suffix to say so, its first bytes do."""
    if file.path.suffix:
        return is_archive(file.path.name)
    try:
        with file.opener() as stream:
            return _START_OF_AN_ARCHIVE.match(stream.read(tarfile.BLOCKSIZE)) is not None
    except _DAMAGED:
        return True


def _open_archive(file: File, room: int) -> tuple[int, Iterable[File]]:
    """The memory that it takes, and its files. One that is not opened may hold the solution."""
    if is_zip(file.path.name):
        content = _within(room, file.read(MOST_ARCHIVE_BYTES))
        return len(content), in_zip(open_zip(io.BytesIO(content), str(file.path)))
    if not is_tar(file.path.name):
        raise BadSubmission(
            f"{file.path} is an archive that cannot be opened, and may hold the solution. Put its"
            " contents in its place, or hand in a .zip or a .tar.gz"
        )
    try:
        content = _within(room, tars.decompressed(file.read(MOST_ARCHIVE_BYTES), room + 1))
        return len(content), list(islice(_in_tar(content), MOST_FILES))
    except (*_DAMAGED, OverflowError, RecursionError) as error:
        problem = f"{file.path} is not a tar, or is damaged ({error})"
        raise BadSubmission(f"{problem}; ask for it again") from error


def _within(room: int, content: bytes) -> bytes:
    if len(content) > room:
        raise BadSubmission(f"its archives are over {MOST_ARCHIVE_BYTES:,} bytes; unpack them")
    return content


def _open_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    if entry.flag_bits & _ENCRYPTED:
        raise BadSubmission(f"{entry.filename} needs a password; unpack it first")
    # Python bounds the memory that it takes to read these two, but not bzip2 or LZMA.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadSubmission(f"{entry.filename} is compressed in an unusual way; unpack it first")
    return archive.open(entry)
