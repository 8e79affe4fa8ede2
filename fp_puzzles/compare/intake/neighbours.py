"""What a lone file needs from around it. Its folder may hold the rest of a class."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from fp_puzzles.compare.graphs import reachable
from fp_puzzles.compare.intake.files import on_disk

# These only find the files to copy, and may find too many. GHC decides which of them are used.
IMPORT = re.compile(r"\bimport\s+(?:(?:safe|qualified)\s+)*([A-Z][\w.']*)")
INCLUDE = re.compile(r'#\s*include\s*["<]([^">\n]+)')

_HEADER_SUFFIXES = (".h", ".hpp", ".inc", ".incl", ".hs-incl", ".def")
_FOLDERS_UP_TO_A_PROJECT = 3  # As from src/Course/Answer.hs.


def with_neighbours(main: Path) -> list[Path]:
    """The file, the modules that it imports, its headers, and its project's files."""
    roots = _source_roots(main)

    def needed_by(path: Path) -> list[Path]:
        text = on_disk(path, path.parent).text()
        candidates = [*_imported(text, roots), *_included(text, path.parent, roots[-1])]
        return list(filter(os.path.isfile, candidates))

    return [*reachable([main], needed_by), *_project_files(main)]


def _source_roots(main: Path) -> list[Path]:
    """Where its imports may start. For the module ``Course.Answer``, that is one folder up."""
    text = on_disk(main, main.parent).text()
    roots = [main.parent]
    for root in main.parents[1:]:
        qualifier = ".".join(main.parent.relative_to(root).parts)
        if f" {qualifier}." in text:
            roots.append(root)
    return roots


def _imported(text: str, roots: Sequence[Path]) -> Iterator[Path]:
    for module in IMPORT.findall(text):
        stem = module.replace(".", "/")
        for root in roots:
            yield root / f"{stem}.hs"
            yield root / f"{stem}.lhs"


def _included(text: str, folder: Path, root: Path) -> Iterator[Path]:
    """Only what is named like a header, and is inside the root: never a classmate's file."""
    for name in INCLUDE.findall(text):
        is_inside = Path(os.path.realpath(folder / name)).is_relative_to(root.resolve())
        if is_inside and name.endswith(_HEADER_SUFFIXES):
            yield Path(os.path.normpath(folder / name))


def _project_files(main: Path) -> list[Path]:
    for folder in main.parents[:_FOLDERS_UP_TO_A_PROJECT]:
        if found := [*sorted(folder.glob("*.cabal")), *folder.glob("package.yaml")]:
            return [path for path in found if path.is_file()]
    return []
