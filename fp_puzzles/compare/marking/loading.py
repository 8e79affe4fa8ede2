"""Have GHC load a program, with each error confined to the declaration that it is in.

GHC itself puts off a type error until the code is run. This does the same for other errors, by
putting a stub that throws the error in the place of the declaration.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fp_puzzles.compare.ghc.language import JOINED_THE_PRELUDE, is_older
from fp_puzzles.compare.ghc.messages import Message, Rejected, Span
from fp_puzzles.compare.ghc.outline import Declaration
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.haskell import stub
from fp_puzzles.compare.marking.editions import names_a_new_edition, without_werror
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.marking.versions import (
    lacks_deep_subsumption,
    refuse_if_ghc_lacks,
    unknown_names,
    with_arguments,
)
from fp_puzzles.compare.scheme import INSTANCES, TYPES

_MOST_ROUNDS = 20
_MOST_ARGUMENTS = 3  # Before a forall, in the type of a function.
_A_POLYMORPHIC_MISMATCH = re.compile(r"(?s)Couldn't match.*(forall|∀|=>)")


@dataclass(frozen=True)
class Loaded:
    program: Program
    errors: Sequence[Message] = ()  # Of the file as it was handed in.
    remarks: Sequence[str] = ()  # What else had to be changed, and is no fault.


@dataclass(frozen=True)
class _Workaround:
    """The program without an error that it would not have with another GHC, or other options."""

    program: Program
    remark: str | None = None


def load(session: Session, program: Program) -> list[Message]:
    """Load it as it is. Gives the errors that were put off, or else raises ``Rejected``."""
    session.write(program.edited_texts())
    return [each for each in session.load(program.modules, program.options) if each.is_deferred]


def load_with_repairs(session: Session, program: Program) -> Loaded:
    """Load it with as few edits as it takes. If none will do, raises ``Rejected``."""
    version = session.settings.toolchain.version
    stubbed_errors: list[Message] = []
    remarks: list[str] = []
    for _ in range(_MOST_ROUNDS):
        try:
            errors, is_loaded = load(session, program), True
        except Rejected as rejection:
            errors, is_loaded = list(rejection.errors), False

        if workaround := _first_workaround(program, errors, version):
            program = workaround.program
            remarks += filter(None, [workaround.remark])
            continue
        refuse_if_ghc_lacks(errors, version, program)
        if is_loaded:
            loaded = Loaded(program, stubbed_errors + errors, remarks)
            return _or_with_deep_subsumption(session, _or_as_haskell_2010(session, loaded))

        stubbed = program
        for error in errors:
            stubbed = _stub_out(stubbed, error)
        if stubbed == program or any("parse error" in error.text for error in errors):
            break
        program = stubbed
        stubbed_errors += errors
    raise Rejected(stubbed_errors + errors)


def _or_as_haskell_2010(session: Session, loaded: Loaded) -> Loaded:
    """A file that names no edition may be older than GHC2021, which scopes type variables."""
    if not any("rigid type variable" in error.text for error in loaded.errors):
        return loaded
    return _or_with_option(session, loaded, "-XNoScopedTypeVariables", remarks=[])


def _or_with_deep_subsumption(session: Session, loaded: Loaded) -> Loaded:
    """GHC 8 looked past a function's arguments for a ``forall``. From 9.2.4 that can be asked for.

    A GHC in between cannot compile such work, so there it raises ``NotMarked``.
    """
    toolchain, program = session.settings.toolchain, loaded.program
    suspects = [error.span for error in loaded.errors if error.span and _is_about_forall(error)]
    suspects = [span for span in suspects if _may_be_for_ghc_8(session, program, span)]
    if not suspects or is_older(toolchain.version, "9.0"):
        return loaded
    if "DeepSubsumption" in toolchain.extensions:
        remark = "from GHC 9.0 on it needs DeepSubsumption; that was turned on for you"
        return _or_with_option(session, loaded, "-XDeepSubsumption", [remark])

    for count in range(1, _MOST_ARGUMENTS + 1):
        errors = _errors_of(session, with_arguments(program, suspects, count))
        if errors is not None and (mended := _mended(loaded, errors)):
            raise lacks_deep_subsumption(mended[0], toolchain.version)
    load(session, program)
    return loaded


def _is_about_forall(error: Message) -> bool:
    return error.is_deferred and _A_POLYMORPHIC_MISMATCH.search(error.text) is not None


def _may_be_for_ghc_8(session: Session, program: Program, span: Span) -> bool:
    """Work that asks for GHC2021 is not, and that edition has no deep subsumption."""
    if span.file not in program.texts:
        return False
    known = session.settings.toolchain.extensions
    return not names_a_new_edition(program.texts[span.file], program.options, known)


def _or_with_option(
    session: Session, loaded: Loaded, option: str, remarks: Sequence[str]
) -> Loaded:
    """With one more option, if that mends a declaration and breaks none."""
    program = replace(loaded.program, options=[*loaded.program.options, option])
    errors = _errors_of(session, program)
    if errors is not None and _places(program, errors) < _places(program, loaded.errors):
        stubbed_errors = [error for error in loaded.errors if not error.is_deferred]
        return Loaded(program, stubbed_errors + errors, [*loaded.remarks, *remarks])
    session.close()  # GHCi would keep the option.
    load(session, loaded.program)
    return loaded


def _errors_of(session: Session, program: Program) -> list[Message] | None:
    """Those that were put off, or ``None`` if it does not load at all."""
    try:
        return load(session, program)
    except Rejected:
        return None


def _mended(loaded: Loaded, errors: Sequence[Message]) -> list[Message]:
    """The earlier errors whose declarations have none of these."""
    broken = _places(loaded.program, errors)
    return [error for error in loaded.errors if _places(loaded.program, [error]) - broken]


def _places(program: Program, errors: Sequence[Message]) -> set[Span]:
    """The declarations with errors that were put off. Rows decide, as an edit may move columns."""
    spans = [error.span for error in errors if error.is_deferred and error.span]
    places = [declaration.span for declaration in program.declarations]
    return {place for place in places if any(_starts_within(span, place) for span in spans)}


def _starts_within(span: Span, place: Span) -> bool:
    return span.file == place.file and place.start[0] <= span.start[0] <= place.end[0]


def _first_workaround(
    program: Program, errors: Sequence[Message], version: str
) -> _Workaround | None:
    for error in errors:
        for workaround in _workarounds(program, error, version):
            if workaround.program != program:
                return workaround
    return None


def _workarounds(program: Program, error: Message, version: str) -> Iterator[_Workaround]:
    if error.is_error and error.is_warning:
        texts = {file: without_werror(text) for file, text in program.texts.items()}
        yield _Workaround(replace(program, texts=texts), "the file compiles only without -Werror")
    if error.text.startswith("The IO action") and "-main-is" not in program.options:
        yield _Workaround(replace(program, options=[*program.options, "-main-is", "None.main"]))

    module = program.module_at(error.span)
    if module is None:
        return
    is_a_clash = error.text.startswith("Ambiguous occ") and "Prelude" not in module.imports
    for name, (since, library) in JOINED_THE_PRELUDE.items():
        if is_older(version, since):
            if name in unknown_names(error):
                remark = (
                    f"{name} with no import needs GHC {since} or later; it was imported for you"
                )
                yield _Workaround(program.importing(module, f"import {library} ({name})"), remark)
        elif is_a_clash and error.names[:1] == [name]:
            remark = f"its own {name} clashes with the Prelude's from GHC {since} on"
            yield _Workaround(program.importing(module, f"import Prelude hiding ({name})"), remark)


def _stub_out(program: Program, error: Message) -> Program:
    """The program without the least that holds the error; or as it is, if that is past mending."""
    span = error.span
    if span is None or span.file not in program.texts:
        return program
    declaration = program.declaration_at(span)
    if declaration is None:  # It is in a list of exports or imports.
        return program.without_item(span) if unknown_names(error) else program
    if declaration.kind == "type":
        type_name = declaration.names[0]
        if f"{program.text_at(span)} {type_name}" in declaration.derives:
            return program.without_item(span)
        return program if type_name in TYPES else program.without(declaration.span)
    if declaration.kind == "signature" and "lacks an accompanying binding" in error.text:
        return _with_stubs(program, error.names[:1], error, declaration)
    program = program.without(declaration.span)
    if declaration.kind in ("value", "signature", "instance"):
        return _with_stubs(program, declaration.names, error, declaration)
    return program


def _with_stubs(program: Program, names: Sequence[str], error: Message, at: Declaration) -> Program:
    for name in names:
        is_function = not name[:1].isupper()
        if is_function or name in INSTANCES:
            program = program.defining(name, stub(name, str(error)), at)
    return program
