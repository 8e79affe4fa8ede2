"""The texts of one submission: its Haskell files, the headers they include, and its options."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from fp_puzzles.compare.graphs import reachable
from fp_puzzles.compare.intake.cabal import ghc_options, is_project_file
from fp_puzzles.compare.intake.files import (
    BadSubmission,
    File,
    in_folder,
    is_zip,
    on_disk,
    unpacked,
)
from fp_puzzles.compare.intake.neighbours import INCLUDE, with_neighbours

MOST_SOURCES = 50
_MOST_NAMES_SHOWN = 5
_LONGEST_NAME = 100

HASKELL_SUFFIX = re.compile(r"\.(l?hs)(\.l?hs)?(\.txt)?$", re.IGNORECASE)


@dataclass(frozen=True)
class Sources:
    """A submission as it is copied for GHC. Each file goes by the name of its copy."""

    texts: Mapping[str, str]
    haskell: Mapping[str, str]  # The Haskell files, each with the name that the student gave it.
    options: Sequence[str] = ()
    main: str | None = None  # The file that was named, if it was not a folder.


@dataclass(frozen=True)
class Student:
    """As far as an export says."""

    name: str = ""
    id: str = ""


@dataclass(frozen=True)
class Submission:
    """What its row is called, and a way to read it when its turn comes."""

    name: str
    read: Callable[[], Sources]
    student: Student = Student()
    notes: Sequence[str] = ()  # For the person who marks.


def read_path(path: Path) -> Sources:
    """A folder, a zip, or a file with those beside it that it imports or includes."""
    if path.is_dir():
        return read_files(in_folder(path))
    path.stat()  # Raises the system's own words for a path that is missing.
    if not path.is_file():
        raise BadSubmission("this is neither a file nor a folder")
    if is_zip(path.name):
        return read_files([on_disk(path, path.parent)])
    paths = with_neighbours(Path(os.path.abspath(path)))
    root = Path(os.path.commonpath([each.parent for each in paths]))
    files = [on_disk(each, root) for each in paths]
    return read_files(files, main=files[0])


def read_files(listed: Iterable[File], main: File | None = None) -> Sources:
    """``main`` is Haskell whatever its name. The other files go by their names."""
    files = unpacked(listed)

    texts: dict[str, str] = {}
    haskell: dict[str, str] = {}
    sources = _haskell_files(files, main)
    for file in sources:
        copy = _name_of_copy(file.path, taken=texts)
        texts[copy], haskell[copy] = file.text(), str(file.path)

    header_folders: set[str] = set()
    for file in _headers(sources, files):
        folder = _safe(file.path.parent)
        texts.setdefault(str(folder / file.path.name), file.text())
        header_folders.add(str(folder))

    options = [f"-I{folder}" for folder in sorted(header_folders)]
    for file in files:
        if is_project_file(file.path.name):
            options += ghc_options(file.text())
    return Sources(texts, haskell, options, next(iter(haskell)) if main else None)


def _haskell_files(files: Sequence[File], main: File | None) -> list[File]:
    sources = [file for file in files if file is main or HASKELL_SUFFIX.search(file.path.name)]
    if not sources:
        found = ", ".join(file.path.name for file in files[:_MOST_NAMES_SHOWN])
        holds = f"no .hs or .lhs file, but {found}" if found else "no .hs or .lhs file"
        raise BadSubmission(f"it holds {holds}. Hand in a .hs file, or a zip of one")
    if len(sources) > MOST_SOURCES:
        raise BadSubmission(f"it has over {MOST_SOURCES} Haskell files; name the one to mark")
    return sources


def _headers(sources: Sequence[File], files: Sequence[File]) -> list[File]:
    """The other files that the sources include, and those that these do."""

    def included_by(file: File) -> list[File]:
        names = {PurePosixPath(name).name for name in INCLUDE.findall(file.text())}
        return [other for other in files if other.path.name in names]

    return [file for file in reachable(sources, included_by) if file not in sources]


def _name_of_copy(path: PurePosixPath, taken: Iterable[str]) -> str:
    """GHC's messages name the copy, so it keeps as much of the name as is safe in any command."""
    name, ending = path.stem, "hs"
    if suffix := HASKELL_SUFFIX.search(path.name):
        name, ending = path.name[: suffix.start()], suffix[1].lower()
    stem = str(_safe(path.parent / (name or "_")))
    lower_case = {each.lower() for each in taken}  # The file system may ignore case.
    while f"{stem}.{ending}".lower() in lower_case:
        stem += "_"
    return f"{stem}.{ending}"


def _safe(path: PurePosixPath) -> PurePosixPath:
    """With only ASCII letters, digits, ``_`` and ``-``, and no part that starts like an option."""
    parts = [part[:_LONGEST_NAME] for part in path.parts]
    return PurePosixPath(*(re.sub(r"(?a)[^\w-]|^-", "_", part) for part in parts))
