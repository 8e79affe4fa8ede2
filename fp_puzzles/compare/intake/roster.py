"""A class: a folder or a zip in which each entry is one student's work."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from fp_puzzles.compare.intake.cabal import is_project_file
from fp_puzzles.compare.intake.files import (
    BadSubmission,
    File,
    in_folder,
    in_zip,
    is_clutter,
    on_disk,
    open_zip,
)
from fp_puzzles.compare.intake.submission import HASKELL_SUFFIX, Submission, Work, read_files

MOST_STUDENTS = 5_000

_ABOUT_THE_EXPORT = ("submission_metadata.yml", "index.html")
_OWNER = re.compile(
    r"""  (.+_\d+)_assignsubmission_[a-z]+_             # Moodle
        | (.+)_attempt_\d{4}(?:-\d\d){5}_?             # Blackboard
        | ([^_]+(?:_LATE|_late)?_\d+)_\d+_             # Canvas
    """,
    re.VERBOSE,
)


@contextmanager
def students(path: Path, leaving_out: Path | None = None) -> Iterator[list[Submission]]:
    """The class, in order of name. Its work can be read until the block ends."""
    if path.is_dir():
        entries = [
            entry
            for entry in path.iterdir()
            if not is_clutter(entry.name)
            and not (leaving_out and entry.resolve() == leaving_out.resolve())
        ]
        loose = [on_disk(entry, path) for entry in entries if entry.is_file()]
        folders = {
            f"{each.name}/": partial(_read_folder, each) for each in entries if not each.is_file()
        }
        yield _named(_loose_files(loose) | folders)
    else:
        with open_zip(path, "it") as archive:
            listed = [_parts(name) for name in archive.namelist() if name.endswith("/")]
            yield _named(_entries(list(in_zip(archive)), listed))


def _read_folder(path: Path) -> Work:
    return read_files(in_folder(path))


def _loose_files(files: Sequence[File]) -> dict[str, Callable[[], Work]]:
    """Each is a student, unless a course platform has put one student's name before several."""
    owners = [_OWNER.match(file.path.name) for file in files]
    counts = Counter(owner[owner.lastindex or 0] for owner in owners if owner)
    readers: dict[str, Callable[[], Work]] = {}
    shared: dict[str, list[File]] = {}
    for file, owner in zip(files, owners, strict=True):
        name = file.path.name
        if owner and counts[student := owner[owner.lastindex or 0]] > 1:
            own_name = PurePosixPath(name[owner.end() :] or "_")
            shared.setdefault(student, []).append(replace(file, path=own_name))
        elif name not in _ABOUT_THE_EXPORT:
            while name in readers:  # A zip can hold one name twice.
                name += "_"
            is_text = file.path.suffix.lower() in ("", ".txt") or HASKELL_SUFFIX.search(name)
            readers[name] = partial(read_files, [file], file if is_text else None)
    return readers | {f"{student}//": partial(read_files, own) for student, own in shared.items()}


def _parts(folder: str) -> Sequence[str]:
    return [part for part in folder.split("/") if part not in ("", ".", "..")]


def _entries(
    files: Sequence[File], folders: Sequence[Sequence[str]]
) -> dict[str, Callable[[], Work]]:
    """Each student of a zip. One whose folder is empty still gets a row in the gradebook."""
    top = 1 if _is_wrapped(files) else 0
    loose: list[File] = []
    owned: dict[str, list[File]] = {
        parts[top]: [] for parts in folders if parts[top:] and not any(map(is_clutter, parts))
    }
    for file in files:
        name, *inner = file.path.parts[top:]
        moved = replace(file, path=PurePosixPath(*(inner or [name])))
        (owned.setdefault(name, []) if inner else loose).append(moved)
    return _loose_files(loose) | {
        f"{name}/": partial(read_files, own) for name, own in owned.items()
    }


def _is_wrapped(files: Sequence[File]) -> bool:
    """Is all of it in one folder that is not one student's, as when a folder is zipped?"""
    paths = [file.path.parts for file in files]
    if len({parts[0] for parts in paths}) != 1 or any(len(parts) == 1 for parts in paths):
        return False
    inside = {parts[1] for parts in paths}
    return len(inside) > 1 and not any(name == "src" or is_project_file(name) for name in inside)


def _named(readers: Mapping[str, Callable[[], Work]]) -> list[Submission]:
    """``ann.zip`` and ``ann.hs`` are ``ann``, unless that would make two students one."""
    if not readers:
        raise BadSubmission("it holds no submissions")
    if len(readers) > MOST_STUDENTS:
        raise BadSubmission(f"it holds over {MOST_STUDENTS:,} submissions; split it")
    short = {
        entry: re.sub(r"(?i)\.zip$|/+$", "", HASKELL_SUFFIX.sub("", entry)) for entry in readers
    }
    uses = Counter(short.values())
    return [
        Submission(short[entry] if uses[short[entry]] == 1 else entry, readers[entry])
        for entry in sorted(readers)
    ]
