"""Why an expression has no value, in terms of the student's own file."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fp_puzzles.compare.ghc.messages import first_point, messages_in
from fp_puzzles.compare.ghc.session import Fault, Session
from fp_puzzles.compare.scheme import SIGNATURES, TYPES

# Each compiles if the type has the assignment's constructors, however it is declared.
_USES = {
    "Digit": "[D1, D2, D3, D4] :: [Digit]",
    "Cell": "(Unknown :: Cell, Known :: Digit -> Cell)",
    "Hole": "(Concrete :: Digit -> Hole, Variable :: Int -> Hole)",
    "Constraint": "NotEqual :: Hole -> Hole -> Constraint",
    "Four": "Four () () () () :: Four ()",
    "Board": "Board :: Four (Four ()) -> Board ()",
    "Logic": r"case Logic (\c -> c ()) :: Logic () of Logic run -> (run (:) [], run const ())",
    "State": "State :: (Int -> ((), Int)) -> State Int ()",
}
_QUALIFIER = re.compile(r"\b(P'|FpPuzzles|Ghci\d+)\.")


def misfit_types(session: Session) -> list[str]:
    """The assignment's types that are missing, or that have other constructors."""

    def fit(*names: str) -> bool:
        uses = ", ".join(f"({_USES[name]})" for name in names)
        return session.evaluate(f"const 0 ({uses})", "Int") == 0

    return [] if fit(*TYPES) else [name for name in TYPES if not fit(name)]


def explain(session: Session, fault: Fault, part: str, misfits: Sequence[str]) -> tuple[str, str]:
    """The cause on one line, and what to show in place of a value."""
    message = _QUALIFIER.sub("", fault.message)
    if fault.kind == "limit":
        return f"is {message}" if message.startswith("over") else first_point(message), message
    if fault.kind == "compile":
        if needed := [TYPES[name] for name in misfits if name in _types_of(part)]:
            return f"needs the assignment's own `{needed[0]}`", "does not compile"
        cause = "does not have the assignment's type"
        if part in SIGNATURES:
            own = _QUALIFIER.sub("", session.type_of(part))
            cause += f", {SIGNATURES[part]}" + (f", but {own}" if own else "")
        return cause, "does not compile" + (
            "" if "Json" in message else f": {first_point(message)}"
        )
    if errors := messages_in(message):
        text = first_point(str(errors[0])).replace(" error:", "", 1)
        return f"does not compile: {text}", f"does not compile: {errors[0]}"
    if place := re.search(r"undefined, called at (\S+:\d+):", message):
        return f"reaches the undefined at {place[1]}", f"exception: {message}"
    return f"throws an exception: {message.partition(chr(10))[0]}", f"exception: {message}"


def _types_of(part: str) -> list[str]:
    """Those in its signature or its instance's head, and those that they are made of."""
    found = [name for name in TYPES if name in re.findall(r"\w+", SIGNATURES.get(part, part))]
    for name in found:  # It grows as the loop goes.
        words = re.findall(r"\w+", TYPES[name])
        found += [other for other in TYPES if other in words and other not in found]
    return found
