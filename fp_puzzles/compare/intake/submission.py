"""The texts of one submission: its Haskell files, the headers they include, and its options."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Literal

from fp_puzzles.compare.graphs import reachable
from fp_puzzles.compare.intake.cabal import cabal_components
from fp_puzzles.compare.intake.components import Component, Options, ways_for
from fp_puzzles.compare.intake.files import BadSubmission, File, in_folder, on_disk, unpacked
from fp_puzzles.compare.intake.hpack import hpack_components
from fp_puzzles.compare.intake.names import HASKELL_SUFFIX, is_archive, is_project_file
from fp_puzzles.compare.intake.neighbours import INCLUDE, with_neighbours
from fp_puzzles.compare.intake.several import refuse_several_students
from fp_puzzles.compare.scheme import TYPES

MOST_SOURCES = 50
_MOST_NAMES_SHOWN = 5
_LONGEST_NAME = 100
_A_TYPE = re.compile(rf"\b(data|newtype)\s+({'|'.join(TYPES)})\b")

TAKES_HASKELL = "compare takes Haskell. Hand in a .hs file, or a zip of one"


@dataclass(frozen=True)
class Sources:
    """A submission as it is copied for GHC. Each file goes by the name of its copy."""

    texts: Mapping[str, str]
    haskell: Mapping[str, str]  # The Haskell files, each with the name that the student gave it.
    options: Sequence[str] = ()  # For every file.
    main: str | None = None  # The file that was named, if it was not a folder.
    # No mark depends on these two. They are named, if nothing in them is used.
    archives: Sequence[str] = ()
    links: Sequence[str] = ()  # Named like Haskell or an archive, but not followed.

    # For each Haskell file, the lists of options that its project may give it.
    ways: Mapping[str, Sequence[Options]] = field(default_factory=dict)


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
    """A folder, an archive, or a file with those beside it that it imports or includes."""
    if path.is_dir():
        return read_files(in_folder(path))
    path.stat()  # Raises the system's own words for a path that is missing.
    if not path.is_file():
        raise BadSubmission("this is neither a file nor a folder")
    if is_archive(path.name):
        return read_files([on_disk(path, path.parent)])
    paths = with_neighbours(Path(os.path.abspath(path)))
    root = Path(os.path.commonpath([each.parent for each in paths]))
    files = [on_disk(each, root) for each in paths]
    return read_files(files, main=files[0])


def read_files(
    listed: Iterable[File],
    main: File | None = None,
    origin: Literal["path", "class", "platform"] = "path",
) -> Sources:
    """``main`` is Haskell whatever its name. The other files go by their names.

    ``origin`` is what put the files together. Only a platform knows that they are one student's.
    """
    everything = unpacked(listed)
    readable = [file for file in everything if file.kind == "file"]
    archives = [str(file.path) for file in readable if is_archive(file.path.name)]
    files = [file for file in readable if not is_archive(file.path.name)]
    sources = _haskell_files(files, main)
    if main is None and origin != "platform":
        refuse_several_students(everything, files_count=origin == "class")

    texts: dict[str, str] = {}
    haskell: dict[str, str] = {}
    for file in sources:
        copy = _name_of_copy(file.path, taken=texts)
        texts[copy], haskell[copy] = file.text(), str(file.path)

    header_folders: set[str] = set()
    for file in _headers(sources, files):
        folder = _safe(file.path.parent)
        texts.setdefault(str(folder / file.path.name), file.text())
        header_folders.add(str(folder))

    if main and not main.is_haskell and not any(map(_A_TYPE.search, texts.values())):
        raise BadSubmission(f"{main.path.name} is no solution in Haskell, and {TAKES_HASKELL}")

    options = [f"-I{folder}" for folder in sorted(header_folders)]
    projects = _projects(files)
    ways = {copy: ways_for(PurePosixPath(path), projects) for copy, path in haskell.items()}
    copy_of_main = next(iter(haskell)) if main else None
    links = _links_to_work(everything)
    return Sources(texts, haskell, options, copy_of_main, archives, links, ways)


def _projects(files: Sequence[File]) -> dict[PurePosixPath, list[Component]]:
    """The components of each folder that has a project's file."""
    projects: dict[PurePosixPath, list[Component]] = {}
    for file in files:
        if is_project_file(file.path.name):
            read = cabal_components if file.path.suffix == ".cabal" else hpack_components
            projects.setdefault(file.path.parent, []).extend(read(file.text()))
    return projects


def _links_to_work(files: Sequence[File]) -> list[str]:
    links = [str(file.path) for file in files if file.kind == "link"]
    return [link for link in links if HASKELL_SUFFIX.search(link) or is_archive(link)]


def _haskell_files(files: Sequence[File], main: File | None) -> list[File]:
    sources = [file for file in files if file is main or file.is_haskell]
    if not sources:
        found = ", ".join(file.path.name for file in files[:_MOST_NAMES_SHOWN])
        holds = f"no .hs or .lhs file, but {found}" if found else "no .hs or .lhs file"
        raise BadSubmission(f"it holds {holds}. {TAKES_HASKELL}")
    if len(sources) > MOST_SOURCES:
        raise BadSubmission(
            f"it has over {MOST_SOURCES} Haskell files; name the one to mark. For the work of"
            " several students, use --class"
        )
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
