"""Which of a submission's files are the solution. GHC parses them, and says what each declares."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from fp_puzzles.compare.ghc.language import EDITIONS
from fp_puzzles.compare.ghc.messages import Rejected
from fp_puzzles.compare.ghc.outline import Outline
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.submission import Work
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.scheme import FUNCTIONS, NotMarked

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
    included = {each.span.file for outline in parsed.values() for each in outline.declarations}
    for file in [file for file in rejected if file not in included]:
        # What does not parse is left aside, unless it looks like a piece of the solution.
        if not parsed or file == work.main or (not work.main and _A_FUNCTION.search(texts[file])):
            raise rejected[file]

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


def _whole(parsed: Mapping[str, Outline], work: Work) -> list[Outline]:
    """The file that, with the fewest imports, takes in every definition of the six functions."""

    def defined(modules: Sequence[Outline]) -> set[object]:
        every = [each for module in modules for each in module.declarations if each.kind == "value"]
        return {each.span for each in every if set(each.names) & set(FUNCTIONS)}

    wanted = defined(list(parsed.values()))
    programs = [_with_imports(outline, parsed) for outline in parsed.values()]
    if not wanted:  # Only types and instances so far.
        return max(
            programs, key=lambda modules: sum(len(m.named("type", "instance")) for m in modules)
        )
    if whole := [modules for modules in programs if defined(modules) == wanted]:
        # Of a file and another that it includes, the first has more in it.
        return min(whole, key=lambda modules: (len(modules), -len(modules[0].declarations)))
    rivals = [file for file in parsed if defined([parsed[file]])]
    if len({work.texts[file] for file in rivals}) == 1:  # Copies of one file.
        return _with_imports(parsed[rivals[0]], parsed)
    names = ", ".join(work.haskell[file] for file in rivals)
    raise BadSubmission(f"which is the submission? Name one file of: {names}")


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
