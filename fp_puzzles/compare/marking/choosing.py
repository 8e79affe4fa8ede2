"""Which of a submission's files are the solution. GHC parses them, and says what each declares."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from fp_puzzles.compare.ghc.messages import Rejected, Span
from fp_puzzles.compare.ghc.outline import Outline
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.graphs import reachable
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.submission import Sources
from fp_puzzles.compare.marking.editions import options_for, pragmas_for, without_werror
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.scheme import FUNCTIONS, INSTANCES, TYPES, NotMarked

_MOST_NAMES_SHOWN = 5
_A_FUNCTION = re.compile(rf"(?m)^[> ]*({'|'.join(FUNCTIONS)})\b.*(=|::)")


def choose_modules(session: Session, sources: Sources) -> Program:
    """The main module, and each of the submission's own that it needs."""
    # 1. Settle the language.
    known = session.settings.toolchain.extensions
    given = [*sources.options, *(f"-X{name}" for name in session.settings.extensions)]
    options = options_for(given, known)
    texts = {file: pragmas_for(text, given, known) for file, text in sources.texts.items()}
    session.write(texts)

    # 2. Parse each file.
    parsed: dict[str, Outline] = {}
    rejected: dict[str, Rejected] = {}
    for file in sources.haskell:
        try:
            parsed[file] = _parse(session, file, texts, options)
        except Rejected as rejection:
            rejected[file] = rejection
    if sources.main in rejected or not parsed:
        raise rejected[sources.main or next(iter(rejected))]

    # 3. Pick the main module.
    if sources.main:
        modules = _with_imports(sources.main, parsed)
    else:
        _refuse_broken_drafts(sources, parsed, rejected)
        modules = _whole_solution(sources, parsed)

    # 4. All that it needs must be there.
    _refuse_broken_imports(modules, rejected)
    _refuse_foreign_includes(modules, sources)
    return Program(texts, modules, options)


def _parse(session: Session, file: str, texts: dict[str, str], options: Sequence[str]) -> Outline:
    """A file's outline. If only ``-Werror`` stops GHC, that is taken out of ``texts``."""
    try:
        return session.parse(file, options)
    except Rejected as rejection:
        if not rejection.errors[0].is_warning:
            raise
    texts[file] = without_werror(texts[file])
    session.write(texts)
    return session.parse(file, options)


def _refuse_broken_drafts(
    sources: Sources, parsed: Mapping[str, Outline], rejected: Mapping[str, Rejected]
) -> None:
    """A file that does not parse is left aside, unless it looks like a piece of the solution."""
    included = _files_of(parsed.values())
    for file in sorted(rejected.keys() - included):
        functions = {match[1] for match in _A_FUNCTION.finditer(sources.texts[file])}
        rivals = [other for other in parsed if functions & set(_written([parsed[other]]).values())]
        if rivals:
            raise _which_draft([*rivals, file], sources)
        if functions:
            raise rejected[file]


def _refuse_broken_imports(modules: Sequence[Outline], rejected: Mapping[str, Rejected]) -> None:
    imported = {name for module in modules for name in module.imports}
    absent = imported - {module.module for module in modules}
    for file, rejection in rejected.items():
        if any(_is_where_ghc_looks(file, name) for name in absent):
            raise rejection


def _refuse_foreign_includes(modules: Sequence[Outline], sources: Sources) -> None:
    with_cpp = [module for module in modules if module.uses_cpp]
    if foreign := _files_of(with_cpp) - sources.texts.keys():
        raise NotMarked(f"it includes {min(foreign)}, which was not handed in. Look at it")


def _files_of(modules: Iterable[Outline]) -> set[str]:
    """With ``#include``, a module's declarations come from more files than its own."""
    return {each.span.file for module in modules for each in module.declarations}


def _written(modules: Iterable[Outline], parts: Sequence[str] = FUNCTIONS) -> dict[Span, str]:
    """Where these parts are defined, other than as in the starter file."""
    declarations = [each for module in modules for each in module.declarations]
    definitions = [each for each in declarations if each.kind != "signature" and not each.is_stub]
    return {each.span: each.names[0] for each in definitions if set(each.names) & set(parts)}


def _whole_solution(sources: Sources, parsed: Mapping[str, Outline]) -> list[Outline]:
    """The file that, with the fewest imports, takes in every definition of the six functions."""
    programs = [_with_imports(file, parsed) for file in parsed]
    wanted = _written(parsed.values())
    if not wanted:  # There are only types and instances so far.
        return max(programs, key=lambda modules: len(_written(modules, [*TYPES, *INSTANCES])))
    if whole := [modules for modules in programs if _written(modules) == wanted]:
        # Of a file and another that it includes, the first has more in it.
        return min(whole, key=lambda modules: (len(modules), -len(modules[0].declarations)))
    rivals = [file for file in parsed if _written([parsed[file]])]
    are_copies = len({sources.texts[file] for file in rivals}) == 1
    if are_copies:
        return _with_imports(rivals[0], parsed)
    raise _which_draft(rivals, sources)


def _which_draft(files: Sequence[str], sources: Sources) -> BadSubmission:
    names = [sources.haskell[file] for file in files[:_MOST_NAMES_SHOWN]]
    if len(files) > _MOST_NAMES_SHOWN:
        names.append("...")
    return BadSubmission(
        f"which is the submission? Name one file of: {', '.join(names)}. Or keep just one, and mark"
        " it again; for the work of several students, use --class"
    )


def _with_imports(main: str, parsed: Mapping[str, Outline]) -> list[Outline]:
    def imported_by(file: str) -> Iterator[str]:
        for name in parsed[file].imports:
            files = [other for other in parsed if parsed[other].module == name]
            if files and name != parsed[main].module:
                yield max(files, key=lambda other: _is_where_ghc_looks(other, name))

    return [parsed[file] for file in reachable([main], imported_by)]


def _is_where_ghc_looks(file: str, module: str) -> bool:
    return f"/{file}".rpartition(".")[0].endswith("/" + module.replace(".", "/"))
