"""Whether what was taken for one submission may be the work of several students.

It may be if two things stand side by side, one of them holds the assignment, and neither is plainly
a part of a project. A part has a usual name, such as ``src``, or is imported.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath

from fp_puzzles.compare.intake.files import BadSubmission, File
from fp_puzzles.compare.intake.names import HASKELL_SUFFIX, is_archive, without_suffix
from fp_puzzles.compare.intake.neighbours import IMPORT
from fp_puzzles.compare.scheme import FUNCTIONS, TYPES

_MOST_NAMES_SHOWN = 5

# Each may also have an `s` at its end.
_CODE = "src|source|code|app|lib|library|exe|bin|build|include|script|main|sudoku|solution"
_TESTS = "test|spec|bench|benchmark|example|data|puzzle|input|output"
_PROSE = "doc|report|note|image|img|figure|screenshot|asset|resource"
_COPIES = "old|backup|bak|copy|draft|orig|original|starter|template|skeleton"
_USUAL_NAME = re.compile(rf"(?i)(({_CODE}|{_TESTS}|{_PROSE}|{_COPIES})s?[ ._-]*)+")

_A_FUNCTION = rf"({'|'.join(FUNCTIONS)})\b.*(=|::)"
_A_TYPE = rf"(data|newtype) +({'|'.join(TYPES)})\b"
_THE_ASSIGNMENT = re.compile(rf"(?m)^[> ]*({_A_FUNCTION}|{_A_TYPE})")
_NUMBER_OF_A_COPY = re.compile(r" ?\(\d\)$")  # As a browser adds it.


def refuse_several_students(files: Sequence[File], *, files_count: bool) -> None:
    """Folders and archives count. In a class, where a lone file is a student, so do files."""
    texts = {file: file.text() for file in files if file.is_haskell}
    attempts = [file.path for file, text in texts.items() if _THE_ASSIGNMENT.search(text)]
    with_the_assignment = _with_folders(attempts)

    suspects = _folders_and_archives(files)
    if files_count:
        suspects.update(attempts)
    suspects -= _imported(texts)

    side_by_side: dict[PurePosixPath, list[PurePosixPath]] = {}
    for path in sorted(suspects):
        if not _USUAL_NAME.fullmatch(_plain_name(path)):
            side_by_side.setdefault(path.parent, []).append(path)
    for paths in side_by_side.values():
        names = set(map(_plain_name, paths))
        if len(names) > 1 and with_the_assignment.intersection(paths):
            raise _refusal(paths)


def _with_folders(paths: Iterable[PurePosixPath]) -> set[PurePosixPath]:
    return {each for path in paths for each in (path, *path.parents) if each.name}


def _folders_and_archives(files: Sequence[File]) -> set[PurePosixPath]:
    """An archive need not list its folders, so those above a file are taken too."""
    listed = [file.path for file in files if file.kind == "folder" or is_archive(file.path.name)]
    return _with_folders([*listed, *(file.path.parent for file in files)])


def _imported(texts: Mapping[File, str]) -> set[PurePosixPath]:
    """For ``import Data.Logic``, the file ``Data/Logic.hs`` and the folder ``Data``."""
    modules = {module for text in texts.values() for module in IMPORT.findall(text)}
    found = set()
    for file in texts:
        module = HASKELL_SUFFIX.sub("", file.path.name)
        named = [file.path]
        for folder in file.path.parents:
            if module in modules:
                found.update(named)
            module = f"{folder.name}.{module}"
            named.append(folder)
    return found


def _plain_name(path: PurePosixPath) -> str:
    """``a3``, ``a3.zip`` and ``a3 (1).hs`` have one name."""
    return _NUMBER_OF_A_COPY.sub("", without_suffix(path.name))


def _refusal(paths: Sequence[PurePosixPath]) -> BadSubmission:
    names = [str(path) for path in paths[:_MOST_NAMES_SHOWN]]
    if len(paths) > _MOST_NAMES_SHOWN:
        names.append("...")
    return BadSubmission(
        f"it may be the work of several students: {', '.join(names)}. If so, give --class a folder"
        " that has each student's work at its top. If not, keep only the one to mark"
    )
