"""Which of a submission's files are the solution. GHC parses them, and says what each declares."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import PurePosixPath

from fp_puzzles.compare.ghc.messages import Rejected, Span
from fp_puzzles.compare.ghc.outline import Outline
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.graphs import reachable
from fp_puzzles.compare.intake.components import Options, in_turn
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.names import may_be_haskell
from fp_puzzles.compare.intake.neighbours import INCLUDE
from fp_puzzles.compare.intake.submission import TAKES_HASKELL, Sources
from fp_puzzles.compare.marking.editions import is_known, options_for, pragmas_for, without_werror
from fp_puzzles.compare.marking.loading import load_with_repairs
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.marking.versions import lacks_an_extension
from fp_puzzles.compare.scheme import FUNCTIONS, INSTANCES, TYPES, NotMarked

_MOST_NAMES_SHOWN = 5
_A_FUNCTION = re.compile(rf"(?m)^[> ]*({'|'.join(FUNCTIONS)})\b.*(=|::)")


@dataclass
class _Reader:
    """Has GHC parse a file under options from its project, and remembers the answer."""

    session: Session
    sources: Sources
    texts: dict[str, str] = field(default_factory=dict)  # As GHC is to read them.
    answers: dict[tuple[str, Options], tuple[str, Outline]] = field(default_factory=dict)

    def ways(self, file: str) -> list[Options]:
        """The lists of options that a file may have, without what this GHC does not know."""
        known = self.session.settings.toolchain.extensions
        ways = [
            tuple(option for option in way if is_known(option, known))
            for way in self.sources.ways.get(file, [()])
        ]
        return list(dict.fromkeys(ways))

    def options(self, way: Options) -> list[str]:
        return options_for(self._given(way), self.session.settings.toolchain.extensions)

    def outline(self, file: str, way: Options) -> Outline:
        if (file, way) not in self.answers:
            self.answers[file, way] = self._parse(file, way)
        self.texts[file], outline = self.answers[file, way]
        return outline

    def first_outline(self, file: str) -> Outline:
        """Under the first of its ways in which it parses."""
        *others, last = self.ways(file)
        for way in others:
            with suppress(Rejected):
                return self.outline(file, way)
        return self.outline(file, last)

    def _given(self, way: Options) -> list[str]:
        extensions = [f"-X{name}" for name in self.session.settings.extensions]
        return [*self.sources.options, *way, *extensions]

    def _parse(self, file: str, way: Options) -> tuple[str, Outline]:
        """The file's text and outline. If only ``-Werror`` stops GHC, that is taken out."""
        known = self.session.settings.toolchain.extensions
        text = pragmas_for(self.sources.texts[file], self._given(way), known)
        self.session.write({file: text})
        try:
            return text, self.session.parse(file, self.options(way))
        except Rejected as rejection:
            if not rejection.errors[0].is_warning:
                raise
        text = without_werror(text)
        self.session.write({file: text})
        return text, self.session.parse(file, self.options(way))


def choose_modules(session: Session, sources: Sources) -> Program:
    """The main module, and each of the submission's own that it needs."""
    # 1. Parse each file.
    session.write(sources.texts)
    reader = _Reader(session, sources, dict(sources.texts))
    parsed: dict[str, Outline] = {}
    rejected: dict[str, Rejected] = {}
    for file in sources.haskell:
        try:
            parsed[file] = reader.first_outline(file)
        except Rejected as rejection:
            rejected[file] = rejection
    if sources.main in rejected or not parsed:
        file = sources.main or next(iter(rejected))
        _refuse_another_language(sources.haskell[file])
        _refuse_unknown_extensions(reader, file)
        raise rejected[file]

    # 2. Pick the main module.
    if sources.main:
        modules = _with_imports(sources.main, parsed)
    else:
        _refuse_broken_drafts(sources, parsed, rejected)
        modules = _whole_solution(sources, parsed)

    # 3. All that it needs must be there.
    _refuse_broken_imports(modules, rejected)
    _refuse_foreign_includes(modules, sources)

    # 4. Settle its options.
    program = _in_the_best_way(reader, modules, parsed)
    _refuse_foreign_includes(program.modules, sources)
    return program


def used_and_unused(program: Program, sources: Sources) -> tuple[list[str], list[str]]:
    """By the student's names. An archive is unused if no Haskell file in it is used."""
    copies = {module.file for module in program.modules} | _files_of(program.modules)
    with_cpp = [sources.texts[module.file] for module in program.modules if module.uses_cpp]
    included = {PurePosixPath(name).name for text in with_cpp for name in INCLUDE.findall(text)}

    used: list[str] = []
    unused: list[str] = []
    for copy, path in sources.haskell.items():
        if copy in copies or PurePosixPath(path).name in included:
            used.append(path)
        else:
            unused.append(path)
    for archive in sources.archives:
        if not any(path.startswith(f"{archive}/") for path in used):
            unused.append(archive)
    return sorted(used), sorted([*unused, *sources.links])


def _in_the_best_way(
    reader: _Reader, modules: Sequence[Outline], parsed: Mapping[str, Outline]
) -> Program:
    """If the project leaves a choice of options, the first with the fewest compile errors."""
    main = modules[0].file
    ways = [way for module in modules for way in reader.ways(module.file)]
    ways.append(in_turn(reader.ways(module.file)[0] for module in reversed(modules)))
    ways = list(dict.fromkeys(ways))
    if len(ways) == 1 and not _unknown_extensions(reader, main):
        return _in_one_way(reader, ways[0], modules, parsed)

    errors: dict[Options, tuple[float, float]] = {}
    for way in ways:
        try:
            program = _in_one_way(reader, way, modules, parsed)
        except Rejected:
            continue
        errors[way] = _count_errors(reader.session, program)
        if errors[way] == (0, 0):
            return program
    _refuse_unknown_extensions(reader, main)
    best = min(errors, key=lambda way: errors[way], default=ways[0])
    return _in_one_way(reader, best, modules, parsed)


def _in_one_way(
    reader: _Reader, way: Options, modules: Sequence[Outline], parsed: Mapping[str, Outline]
) -> Program:
    """With CPP, the options decide what a module declares and imports."""
    outlines = {module.file: reader.outline(module.file, way) for module in modules}
    needed = _with_imports(modules[0].file, {**parsed, **outlines})
    return Program(dict(reader.texts), needed, reader.options(way))


def _count_errors(session: Session, program: Program) -> tuple[float, float]:
    """Those that stop GHC, as a missing extension does, and then those that it puts off.

    GHCi keeps any option that it is given, so it is closed unless these are the ones to keep.
    """
    try:
        loaded = load_with_repairs(session, program)
    except (Rejected, NotMarked):
        session.close()
        return inf, inf
    if loaded.errors or loaded.program.options != program.options:
        session.close()
    put_off = sum(error.is_deferred for error in loaded.errors)
    return len(loaded.errors) - put_off, put_off


def _unknown_extensions(reader: _Reader, file: str) -> list[str]:
    """Those that a file has under any conditions, and that this GHC lacks."""
    known = reader.session.settings.toolchain.extensions
    first, *others = reader.sources.ways.get(file, [()])
    certain = set(first).intersection(*others)
    return sorted(option[2:] for option in certain if not is_known(option, known))


def _refuse_unknown_extensions(reader: _Reader, file: str) -> None:
    if unknown := _unknown_extensions(reader, file):
        raise lacks_an_extension(unknown[0], reader.session.settings.toolchain.version)


def _refuse_another_language(name: str) -> None:
    if not may_be_haskell(PurePosixPath(name)):
        raise BadSubmission(f"{name} cannot be read as Haskell, and {TAKES_HASKELL}")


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
