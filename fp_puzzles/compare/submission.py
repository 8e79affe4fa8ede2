"""From a path to the modules of one submission. This only ever reads."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from fp_puzzles.compare.scheme import FUNCTIONS
from fp_puzzles.compare.source import Source, decode

_SUFFIXES = (".hs", ".lhs")
_NOT_SOURCE = ("dist", "dist-newstyle", "__MACOSX")
_MOST_BYTES = 1_000_000


class BadSubmission(Exception):
    """A path that does not lead to one Haskell solution."""


def read_submission(path: Path) -> list[Source]:
    """The submission's main module, then each module of its own that it imports."""
    try:
        modules = _choose(path) if path.is_dir() else _with_imports(path, {})
    except OSError as error:
        place = "" if error.filename in (None, str(path)) else f"{error.filename}: "
        raise BadSubmission(f"{place}{error.strerror}") from error
    main, *imported = modules.values()
    return [main, *(Source(f"{_path_of(each.module)}.hs", each.text) for each in imported)]


def _choose(folder: Path) -> dict[Path, Source]:
    """The file that, with the fewest imports, takes in every definition of the six functions."""
    files = {path: _read(path) for path in _haskell_files(folder)}
    if not files:
        raise BadSubmission("this folder holds no .hs or .lhs file")
    defining = [path for path, source in files.items() if _defines_a_function(source)]
    rivals = defining or list(files)
    programs = [_with_imports(path, files) for path in files]
    whole = [program for program in programs if program.keys() >= set(rivals)]
    if not whole:
        names = ", ".join(str(path.relative_to(folder)) for path in rivals)
        raise BadSubmission(f"which is the submission? Name one file of: {names}")
    return min(whole, key=len)


def _haskell_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _NOT_SOURCE:
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _haskell_files(path)
        elif path.suffix.lower() in _SUFFIXES and path.is_file():
            yield path


def _defines_a_function(source: Source) -> bool:
    return any(name in FUNCTIONS for name, _ in source.declarations)


def _with_imports(main: Path, folder: dict[Path, Source]) -> dict[Path, Source]:
    """Follow imports: to where GHC would look, and then to the rest of the submission's folder."""
    found = {main: _read(main)}
    roots = [main.parent, *main.parents[found[main].module.count(".") :][:1]]
    wanted = found[main].imports
    while wanted:
        module = wanted.pop(0)
        if any(source.module == module for source in found.values()):
            continue
        usual = [root / f"{_path_of(module)}{suffix}" for root in roots for suffix in _SUFFIXES]
        for path in filter(Path.is_file, [*usual, *folder]):
            source = folder.get(path) or _read(path)
            if source.module == module:
                found[path] = source
                wanted += source.imports
                break
    return found


def _path_of(module: str) -> str:
    return module.replace(".", "/")


def _read(path: Path) -> Source:
    if path.stat().st_size > _MOST_BYTES:
        raise BadSubmission(f"{path.name} is over {_MOST_BYTES:,} bytes: too long for a solution")
    if not path.is_file():
        raise BadSubmission("this is neither a file nor a folder")
    text = decode(path.read_bytes(), literate=path.suffix.lower() == ".lhs")
    if "\0" in text:
        raise BadSubmission(f"{path.name} is not text; if it is an archive, unpack it first")
    # GHC's messages name the copy, so it keeps as much of the name as is safe on any command line.
    return Source(re.sub(r"\W", "_", path.stem[:100], flags=re.ASCII) + ".hs", text)
