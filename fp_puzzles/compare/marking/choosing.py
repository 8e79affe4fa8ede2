"""Which of a submission's files are the solution. GHC parses them, and says what each declares."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from fp_puzzles.compare.ghc.language import EDITIONS
from fp_puzzles.compare.ghc.messages import Rejected, Span
from fp_puzzles.compare.ghc.outline import Outline
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.submission import Work
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.scheme import FUNCTIONS, INSTANCES, TYPES, NotMarked

_FEW = 5
_A_FUNCTION = re.compile(rf"(?m)^[> ]*({'|'.join(FUNCTIONS)})\b.*(=|::)")


def choose(session: Session, work: Work) -> Program:
    """The main module, and each of the submission's own that it needs."""
    known = session.settings.toolchain.extensions
    given = [*work.options, *(f"-X{name}" for name in session.settings.extensions)]
    options = [each for option in given for each in _spelled_out(option, known)]
    texts = dict(work.texts)
    session.write(texts)
    parsed: dict[str, Outline] = {}
    rejected: dict[str, Rejected] = {}
    for file in work.haskell:
        try:
            parsed[file] = _parse(session, file, texts, options)
        except Rejected as rejection:
            rejected[file] = rejection
    if work.main in rejected or not parsed:
        raise rejected[work.main or next(iter(rejected))]
    included = {each.span.file for outline in parsed.values() for each in outline.declarations}
    # What does not parse is left aside, unless it looks like a draft or a piece of the solution.
    for file in [] if work.main else sorted(rejected.keys() - included):
        if names := {match[1] for match in _A_FUNCTION.finditer(texts[file])}:
            rivals = [other for other in parsed if names & set(_written([parsed[other]]).values())]
            raise _drafts([*rivals, file], work) if rivals else rejected[file]

    modules = _with_imports(parsed[work.main], parsed) if work.main else _whole(parsed, work)
    absent = {name for each in modules for name in each.imports} - {m.module for m in modules}
    for file in rejected:
        if any(_is_where_ghc_looks(file, name) for name in absent):
            raise rejected[file]
    for module in modules:
        foreign = {each.span.file for each in module.declarations} - texts.keys()
        if foreign and module.uses_cpp:
            raise NotMarked(f"it includes {min(foreign)}, which was not handed in. Look at it")
    return Program(texts, modules, options)


def _spelled_out(option: str, known: frozenset[str]) -> list[str]:
    """An edition of the language that GHC does not know, as the extensions that it adds."""
    name = option.removeprefix("-X")
    if name in EDITIONS and name not in known:
        return [f"-X{extension}" for extension in EDITIONS[name]]
    return [option]


def _parse(session: Session, file: str, texts: dict[str, str], options: Sequence[str]) -> Outline:
    """A file's outline. If GHC stops at a pragma that should cost nothing, ``texts`` is mended."""
    try:
        return session.parse(file, options)
    except Rejected as rejection:
        error, text = rejection.errors[0], texts[file]
        if error.is_warning:
            texts[file] = without_werror(text)
        elif error.span and error.span.file == file and error.names[:1] in ([e] for e in EDITIONS):
            lines, row = text.split("\n"), error.span.start[0] - 1
            lines[row] = lines[row].replace(error.names[0], ", ".join(EDITIONS[error.names[0]]))
            texts[file] = "\n".join(lines)
        if texts[file] == text:
            raise
    session.write(texts)
    return _parse(session, file, texts, options)


def without_werror(text: str) -> str:
    """A pragma outranks the command line, so only an edit undoes it."""
    return text.replace("-Werror", " -Wwarn")


def _written(modules: Iterable[Outline], parts: Sequence[str] = FUNCTIONS) -> dict[Span, str]:
    """Where these parts are defined, other than as in the starter file."""
    return {
        each.span: each.names[0]
        for module in modules
        for each in module.declarations
        if each.kind != "signature" and set(each.names) & set(parts) and not each.is_stub
    }


def _whole(parsed: Mapping[str, Outline], work: Work) -> list[Outline]:
    """The file that, with the fewest imports, takes in every definition of the six functions."""
    programs = [_with_imports(outline, parsed) for outline in parsed.values()]
    if not (wanted := _written(parsed.values())):  # Only types and instances so far.
        return max(programs, key=lambda modules: len(_written(modules, [*TYPES, *INSTANCES])))
    if whole := [modules for modules in programs if _written(modules) == wanted]:
        # Of a file and another that it includes, the first has more in it.
        return min(whole, key=lambda modules: (len(modules), -len(modules[0].declarations)))
    rivals = [file for file in parsed if _written([parsed[file]])]
    if len({work.texts[file] for file in rivals}) == 1:  # Copies of one file.
        return _with_imports(parsed[rivals[0]], parsed)
    raise _drafts(rivals, work)


def _drafts(files: Sequence[str], work: Work) -> BadSubmission:
    names = ", ".join(work.haskell[file] for file in files[:_FEW]) + ", ..." * (len(files) > _FEW)
    return BadSubmission(
        f"which is the submission? Name one file of: {names}. Or keep just one, and mark it again;"
        " for the work of several students, use --class"
    )


def _with_imports(main: Outline, parsed: Mapping[str, Outline]) -> list[Outline]:
    found = [main]
    for module in found:  # It grows as the loop goes.
        for name in module.imports:
            files = [file for file in parsed if parsed[file].module == name]
            if files and all(each.module != name for each in found):
                found.append(parsed[max(files, key=lambda file: _is_where_ghc_looks(file, name))])
    return found


def _is_where_ghc_looks(file: str, module: str) -> bool:
    return f"/{file}".rpartition(".")[0].endswith("/" + module.replace(".", "/"))
