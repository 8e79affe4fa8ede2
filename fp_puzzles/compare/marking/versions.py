"""An error may be this machine's fault, and not the student's. Then it must cost no mark unseen."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from fp_puzzles.compare.ghc.language import (
    NEW_EXPORTS,
    NEW_MODULES_AND_EXTENSIONS,
    as_numbers,
    is_older,
)
from fp_puzzles.compare.ghc.messages import Message, Span, first_point
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.scheme import FUNCTIONS, NotMarked

_UNKNOWN = re.compile(
    r"(?i)not in scope|does not export|not a \(visible\)|unsupported extension|could not find mod"
)
_NO_MODULE = re.compile(r"Could not (find|load) module")
_IMPORT = re.compile(
    r"""^[>\ ]* import \s+ (?:safe\s+)? (?:qualified\s+)? (?P<module>[A-Z][\w.]*)
        (?:\s+qualified)? (?:\s+as\s+[\w.]+)? (?P<list>\s*\()?""",
    re.MULTILINE | re.VERBOSE,
)


def unknown_names(error: Message) -> list[str]:
    """The names in a complaint about an unknown one, without those that GHC suggests for it."""
    complaint = re.split(r"Perhaps|Suggested fix", first_point(error.text))[0]
    if not _UNKNOWN.search(complaint):
        return []
    return [name.strip("()") for name in Message(None, complaint).names]  # As in (!?).


def refuse_if_ghc_lacks(errors: Sequence[Message], version: str, program: Program | None) -> None:
    """Raise ``NotMarked`` if an error is known to come from this GHC, or from what is installed."""
    first_versions: dict[str, str] = {}
    for error in errors:
        newer = dict(NEW_MODULES_AND_EXTENSIONS)
        for module in _libraries_asked(error, program):
            newer |= NEW_EXPORTS.get(module, {})
        first_versions |= {name: newer[name] for name in unknown_names(error) if name in newer}
    if first_versions:
        name = max(first_versions, key=lambda name: as_numbers(first_versions[name]))
        if is_older(version, first_versions[name]):
            raise _needs_newer(name, first_versions[name], version)
    for error in errors:
        if _NO_MODULE.match(error.text):
            raise NotMarked(
                f"it imports {error.names[0]}, which is neither among its files nor installed."
                " Check the spelling, hand in that file, or install the package for this GHC"
            )


def lacks_an_extension(name: str, version: str) -> NotMarked:
    """For work that needs an extension which this GHC does not know."""
    if name in NEW_MODULES_AND_EXTENSIONS:
        return _needs_newer(name, NEW_MODULES_AND_EXTENSIONS[name], version)
    return NotMarked(
        f"its project turns on {name}, which GHC {version} does not know. Check the spelling, or"
        " mark it with a newer GHC, by --ghc"
    )


def lacks_deep_subsumption(error: Message, version: str) -> NotMarked:
    place = f"{error.span.file}:{error.span.start[0]}" if error.span else "it"
    return NotMarked(
        f"{place} needs DeepSubsumption, which GHC {version} lacks. Mark it with GHC"
        f" {NEW_MODULES_AND_EXTENSIONS['DeepSubsumption']} or later, by --ghc. Or write out the"
        " arguments of the function there, as in \\x -> f x"
    )


def _needs_newer(name: str, since: str, version: str) -> NotMarked:
    return NotMarked(
        f"{name} needs GHC {since} or later, and this is {version}."
        " Mark it with a newer GHC, by --ghc"
    )


def with_arguments(program: Program, spans: Iterable[Span], count: int) -> Program:
    r"""With ``\x -> f x`` for the ``f`` at each span. Deep subsumption does just that, unseen."""
    arguments = " ".join(f"x'{number}" for number in range(count))
    insertions = []
    for span in spans:
        row, column = span.end
        insertions.append((span.file, span.start, f"(\\{arguments} -> ("))
        insertions.append((span.file, (row, column + 1), f") {arguments})"))
    texts = program.edited_texts()
    for file, (row, column), code in sorted(insertions, reverse=True):
        lines = texts[file].split("\n")
        before, after = lines[row - 1][: column - 1], lines[row - 1][column - 1 :]
        lines[row - 1] = f"{before}{code}{{-# COLUMN {column} #-}}{after}"
        texts[file] = "\n".join(lines)
    return Program(texts, program.modules, program.options)


def notes_on_names(errors: Sequence[Message], version: str, program: Program) -> Iterator[str]:
    """Any other name that a library lacks may be a slip, or may be in another version of it."""
    for error in errors:
        yield from _notes_on_a_clash(error)
        libraries = _libraries_asked(error, program)
        names = [name for name in unknown_names(error) if name not in (*libraries, *FUNCTIONS)]
        if libraries and names:
            yield (
                f"{names[0]} is not exported by {' or '.join(libraries)} in GHC {version}."
                " If another GHC has it, mark this again with --ghc"
            )


def _notes_on_a_clash(error: Message) -> Iterator[str]:
    """A name of the student's own may be one that a library has only lately taken."""
    if not error.text.startswith("Ambiguous occ"):
        return
    name = error.names[0]
    for library, new_names in NEW_EXPORTS.items():
        if name in new_names and f"{library}.{name}" in error.text:
            yield (
                f"its own {name} clashes with that of {library} from GHC {new_names[name]} on."
                " If it was written for an older GHC, mark this again with --ghc"
            )


def _libraries_asked(error: Message, program: Program | None) -> list[str]:
    """The modules, other than the student's own, from which an unknown name may have to come."""
    names = unknown_names(error)
    if not names or program is None or error.span is None:
        return []
    own = {module.module for module in program.modules}
    imports = list(_IMPORT.finditer(program.texts.get(error.span.file, "")))
    libraries = [each for each in imports if each["module"] not in own]
    if "does not export" in error.text:
        asked = [each for each in libraries if each["module"] in error.names]
    elif f".{names[0]}" in error.text.splitlines()[0]:  # It is qualified, as L.unsnoc is.
        asked = [each for each in libraries if not each["list"]]
    else:
        asked = [each for each in libraries if not each["list"] and "qualified" not in each[0]]
    return list(dict.fromkeys(each["module"] for each in asked))
