"""The texts of one submission: its Haskell files, the headers they include, and its options."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from fp_puzzles.compare.intake.cabal import ghc_options, is_project_file
from fp_puzzles.compare.intake.files import (
    BadSubmission,
    File,
    in_folder,
    is_zip,
    on_disk,
    unpacked,
)

MOST_BYTES = 1_000_000  # In one source file.
MOST_SOURCES = 50

HASKELL_SUFFIX = re.compile(r"\.(l?hs)(\.l?hs)?(\.txt)?$", re.IGNORECASE)

# These only find the files to copy, and may find too many. GHC decides which of them are used.
_IMPORT = re.compile(r"\bimport\s+(?:(?:safe|qualified)\s+)*([A-Z][\w.']*)")
_INCLUDE = re.compile(r'#\s*include\s*["<]([^">\n]+)')
_HEADER_SUFFIXES = (".h", ".hpp", ".inc", ".incl", ".hs-incl", ".def")


@dataclass(frozen=True)
class Work:
    """A submission as it is copied for GHC. Each file goes by the name of its copy."""

    texts: Mapping[str, str]
    haskell: Mapping[str, str]  # The Haskell files, each with the name that the student gave it.
    options: Sequence[str] = ()
    main: str | None = None  # The file that was named, if it was not a folder.


@dataclass(frozen=True)
class Submission:
    """A name, and a way to read the work when its turn comes."""

    name: str
    read: Callable[[], Work]


def read_path(path: Path) -> Work:
    """A folder, a zip, or a file with those beside it that it imports or includes."""
    if path.is_dir():
        return read_files(in_folder(path))
    path.stat()  # Raises the system's own words for a path that is missing.
    if not path.is_file():
        raise BadSubmission("this is neither a file nor a folder")
    if is_zip(path.name):
        return read_files([on_disk(path, path.parent)])
    main = Path(os.path.abspath(path))
    paths = [*_with_neighbours(main), *_project_files(main)]
    root = Path(os.path.commonpath([each.parent for each in paths]))
    files = [on_disk(each, root) for each in paths]
    return read_files(files, main=files[0])


def read_files(listed: Iterable[File], main: File | None = None) -> Work:
    """The work in some files. ``main`` is Haskell whatever its name, and the others go by name."""
    files = unpacked(listed)
    sources = [file for file in files if file is main or HASKELL_SUFFIX.search(file.path.name)]
    if not sources:
        found = ", ".join(file.path.name for file in files[:5]) or "nothing"
        raise BadSubmission(
            f"it holds no .hs or .lhs file, but {found}. Hand in a .hs file, or a zip of one"
        )
    if len(sources) > MOST_SOURCES:
        raise BadSubmission(f"it has over {MOST_SOURCES} Haskell files; name the one to mark")
    texts: dict[str, str] = {}
    haskell: dict[str, str] = {}
    for file in sources:
        copy = _copy_of_source(file.path, texts)
        texts[copy], haskell[copy] = _text(file), str(file.path)
    headers = dict(_headers([file for file in files if file not in sources], texts.values()))
    options = [f"-I{folder}" for folder in sorted({_folder(name) for name in headers})]
    for file in files:
        options += ghc_options(_text(file)) if is_project_file(file.path.name) else []
    return Work(headers | texts, haskell, options, next(iter(haskell)) if main else None)


def decode(content: bytes) -> str:
    r"""A file's text, whatever encoding and line ends the editor gave it.

    Tabs become spaces, so that a column of GHC's is a place in a line.

    >>> decode(b"-- Caf\xe9\r\nx =\t1\r\n")
    '-- Café\nx =     1\n'
    """
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("latin-1")
    return re.sub(r"\r\n?", "\n", text).expandtabs()


def _text(file: File) -> str:
    text = decode(file.read(MOST_BYTES))
    if "\0" in text:
        raise BadSubmission(f"{file.path.name} is not text. Hand in a .hs file, or a zip of one")
    return text


def _with_neighbours(main: Path) -> list[Path]:
    """A file, the modules that it imports, and its headers.

    Its folder may hold the rest of a class, so only what is named like a header can be included.
    """
    text = _text(on_disk(main, main.parent))
    roots = [main.parent]
    for root in main.parents[1:]:  # The module Course.Answer lives one folder below the root.
        if f" {'.'.join(main.parent.relative_to(root).parts)}." in text:
            roots.append(root)
    found = [main]
    for path in found:  # It grows as the loop goes.
        text = _text(on_disk(path, path.parent))
        modules = [name.replace(".", "/") for name in _IMPORT.findall(text)]
        near = [
            root / f"{name}.{end}" for name in modules for root in roots for end in ("hs", "lhs")
        ]
        for name in _INCLUDE.findall(text):
            header = Path(os.path.realpath(path.parent / name))
            if name.endswith(_HEADER_SUFFIXES) and header.is_relative_to(roots[-1].resolve()):
                near.append(Path(os.path.normpath(path.parent / name)))
        found += [
            each for each in dict.fromkeys(near) if os.path.isfile(each) and each not in found
        ]
    return found


def _project_files(main: Path) -> list[Path]:
    """Those of the nearest project, as for ``src/Course/Answer.hs``."""
    for folder in main.parents[:3]:
        if found := [*sorted(folder.glob("*.cabal")), *folder.glob("package.yaml")]:
            return [path for path in found if path.is_file()]
    return []


def _headers(files: Sequence[File], sources: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The files that the sources include, and those that these do."""
    unread, texts = list(files), list(sources)
    for text in texts:  # It grows as the loop goes.
        wanted = {PurePosixPath(name).name for name in _INCLUDE.findall(text)}
        for file in [file for file in unread if file.path.name in wanted]:
            unread.remove(file)
            texts.append(_text(file))
            yield str(_plain(file.path.parent) / file.path.name), texts[-1]


def _folder(name: str) -> str:
    return str(PurePosixPath(name).parent)


def _copy_of_source(path: PurePosixPath, taken: Mapping[str, str]) -> str:
    """GHC's messages name the copy, so it keeps as much of the name as is safe in any command."""
    suffix = HASKELL_SUFFIX.search(path.name)
    name = path.name[: suffix.start()] if suffix else path.stem
    stem, ending = str(_plain(path.parent / (name or "_"))), suffix[1].lower() if suffix else "hs"
    while f"{stem}.{ending}".lower() in map(str.lower, taken):
        stem += "_"
    return f"{stem}.{ending}"


def _plain(path: PurePosixPath) -> PurePosixPath:
    return PurePosixPath(*(re.sub(r"(?a)[^\w-]|^-", "_", part[:100]) for part in path.parts))
