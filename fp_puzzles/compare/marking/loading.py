"""Have GHC load a program, with each error confined to the declaration that it is in.

GHC itself puts off type errors until the code is run. This does the same for the other errors.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fp_puzzles.compare.ghc.language import JOINED_THE_PRELUDE, NEEDS_VERSION, is_older
from fp_puzzles.compare.ghc.messages import Message, Rejected, first_point
from fp_puzzles.compare.ghc.session import Session
from fp_puzzles.compare.haskell import stub
from fp_puzzles.compare.marking.choosing import without_werror
from fp_puzzles.compare.marking.program import Program
from fp_puzzles.compare.scheme import INSTANCES, TYPES, NotMarked

_MOST_ROUNDS = 20
_UNKNOWN = re.compile(
    r"(?i)not in scope|does not export|not a \(visible\)|unsupported extension|could not find mod"
)
_NO_MODULE = re.compile(r"Could not (find|load) module")


@dataclass(frozen=True)
class Loaded:
    program: Program
    errors: Sequence[Message] = ()  # Of the file as it was handed in.
    remarks: Sequence[str] = ()  # What else had to be changed, and is no fault.


def load(session: Session, program: Program) -> list[Message]:
    """Load it as it is. Gives the errors that were put off, or else raises ``Rejected``."""
    session.write(program.edited_texts())
    return [each for each in session.load(program.modules, program.options) if each.is_deferred]


def load_mended(session: Session, program: Program) -> Loaded:
    """Load it with as few edits as it takes. If none will do, raises ``Rejected``."""
    version, state = session.settings.toolchain.version, Loaded(program)
    for _ in range(_MOST_ROUNDS):
        try:
            errors, accepted = load(session, state.program), True
        except Rejected as rejection:
            errors, accepted = list(rejection.errors), False
        if (adapted := _adapt(state, errors, version)) != state:
            state = adapted
            continue
        refuse_what_is_lacking(errors, version)
        if accepted:
            return replace(state, errors=[*state.errors, *errors])
        program = state.program
        for error in errors:
            program = _confine(program, error)
        if program == state.program or any("parse error" in error.text for error in errors):
            break
        state = replace(state, program=program, errors=[*state.errors, *errors])
    raise Rejected([*state.errors, *errors])


def refuse_what_is_lacking(errors: Sequence[Message], version: str) -> None:
    """An error that may be this machine's fault, and not the student's, must cost no marks."""
    for error in errors:
        for name in _unknown(error):
            if is_older(version, NEEDS_VERSION.get(name, "0")):
                raise NotMarked(
                    f"{name} needs GHC {NEEDS_VERSION[name]} or later, and this is {version}."
                    " Mark it with a newer GHC, by --ghc"
                )
        if _NO_MODULE.match(error.text):
            raise NotMarked(
                f"it imports {error.names[0]}, which is neither among its files nor installed."
                " Check the spelling, hand in that file, or install the package for this GHC"
            )


def _unknown(error: Message) -> list[str]:
    """The names in a complaint about an unknown one, without those that GHC suggests for it."""
    complaint = re.split(r"Perhaps|Suggested fix", first_point(error.text))[0]
    return Message(None, complaint).names if _UNKNOWN.search(complaint) else []


def _adapt(state: Loaded, errors: Sequence[Message], version: str) -> Loaded:
    """Undo the first error that would not be one with another GHC, or with other options."""
    for program, remark in _adaptations(state.program, errors, version):
        if program != state.program:
            return replace(state, program=program, remarks=[*state.remarks, *remark])
    return state


def _adaptations(
    program: Program, errors: Sequence[Message], version: str
) -> Iterator[tuple[Program, list[str]]]:
    for error in errors:
        if error.is_error and error.is_warning:
            texts = {file: without_werror(text) for file, text in program.texts.items()}
            yield replace(program, texts=texts), ["the file compiles only without -Werror"]
        if error.text.startswith("The IO action") and "-main-is" not in program.options:
            yield replace(program, options=[*program.options, "-main-is", "None.main"]), []
        homes = [each for each in program.modules if error.span and each.file == error.span.file]
        for name, (since, library) in JOINED_THE_PRELUDE.items():
            if homes and is_older(version, since) and name in _unknown(error):
                remark = (
                    f"{name} with no import needs GHC {since} or later; it was imported for you"
                )
                yield program.importing(homes[0], f"import {library} ({name})"), [remark]
            elif homes and error.text.startswith("Ambiguous occ") and error.names[:1] == [name]:
                remark = f"its own {name} clashes with the Prelude's from GHC {since} on"
                if not is_older(version, since) and "Prelude" not in homes[0].imports:
                    yield program.importing(homes[0], f"import Prelude hiding ({name})"), [remark]


def _confine(program: Program, error: Message) -> Program:
    """Put a stub that throws the error in the place of the declaration that has it."""
    span = error.span
    if not span or span.file not in program.texts:
        return program
    within = next((each for each in program.declarations if each.span.holds(span)), None)
    if not within:  # It is in a list of exports or imports, or else it is past mending.
        return program.without_item(span) if _unknown(error) else program
    if within.kind == "type" and f"{program.text_at(span)} {within.names[0]}" in within.derives:
        return program.without_item(span)
    if within.kind == "type" and within.names[0] in TYPES:
        return program
    if "lacks an accompanying binding" in error.text and within.kind == "signature":
        names = error.names[:1]
    else:
        program, names = program.without(within.span), list(within.names)
    for name in names if within.kind in ("value", "signature", "instance") else []:
        if name in INSTANCES or not name[:1].isupper():
            program = program.defining(name, stub(name, str(error)), within)
    return program
