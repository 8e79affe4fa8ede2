"""A class as a course platform exports it: a folder or a zip, with entries at its top."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from fp_puzzles.compare.intake.files import File, in_folder, in_zip, on_disk, open_zip
from fp_puzzles.compare.intake.names import is_clutter


@dataclass(frozen=True, eq=False)
class Folder:
    """Nothing is read until it is asked for, so one bad folder costs only its own student."""

    name: str
    files: Callable[[], Iterable[File]]  # All the way down.
    entries: Callable[[], list[Entry]]


Entry = File | Folder


def name_of(entry: Entry) -> str:
    return entry.name if isinstance(entry, Folder) else entry.path.name


@contextmanager
def open_export(path: Path, leaving_out: Path | None) -> Iterator[list[Entry]]:
    """Its entries, which can be read until the block ends."""
    if path.is_dir():
        yield _entries_on_disk(path, leaving_out)
        return
    with open_zip(path, "it") as archive:
        yield _entries_in_zip(list(in_zip(archive)))


def _entries_on_disk(folder: Path, leaving_out: Path | None) -> list[Entry]:
    left_out = leaving_out and leaving_out.resolve()
    entries: list[Entry] = []
    for path in sorted(folder.iterdir()):
        if is_clutter(path.name) or path.resolve() == left_out:
            continue
        if path.is_file():
            entries.append(on_disk(path, folder))
        else:
            inner = partial(_entries_on_disk, path, leaving_out)
            entries.append(Folder(path.name, partial(in_folder, path), inner))
    return entries


def _entries_in_zip(files: Sequence[File]) -> list[Entry]:
    """A zip has only a flat list of paths. An empty folder is kept, since it is a student too."""
    entries: list[Entry] = []
    files_in: dict[str, list[File]] = {}
    for file in files:
        top, *rest = file.path.parts
        if rest:
            files_in.setdefault(top, []).append(replace(file, path=PurePosixPath(*rest)))
        elif file.kind == "folder":
            files_in.setdefault(top, [])
        else:
            entries.append(file)
    for top, own in files_in.items():
        inner = partial(_entries_in_zip, own)
        entries.append(Folder(top, own.copy, inner))
    return entries
