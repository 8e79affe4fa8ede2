"""Why an expression has no value, in terms of the student's own file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from fp_puzzles.compare.ghc.messages import first_point, messages_in
from fp_puzzles.compare.ghc.session import Fault, Session
from fp_puzzles.compare.graphs import reachable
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


class Explanation(NamedTuple):
    cause: str  # On one line.
    actual: str  # What to show in place of a value.


def wrong_types_in(session: Session) -> list[str]:
    """The assignment's types that are missing, or that have other constructors."""

    def fit(*names: str) -> bool:
        uses = ", ".join(f"({_USES[name]})" for name in names)
        return session.evaluate(f"const 0 ({uses})", "Int") == 0

    return [] if fit(*TYPES) else [name for name in TYPES if not fit(name)]


def explain(session: Session, fault: Fault, part: str, wrong_types: Sequence[str]) -> Explanation:
    message = unqualified(fault.message)
    if fault.kind == "limit":
        return _broken_limit(message)
    if fault.kind == "loop":
        return Explanation(f"never returns: {message}", "no answer")
    if fault.kind == "compile":
        return _wrong_type(session, message, part, wrong_types)
    return _exception(message)


def unqualified(text: str) -> str:
    """Without the names of our own modules, which GHC puts before ``Int`` and the like."""
    return _QUALIFIER.sub("", text)


def _broken_limit(message: str) -> Explanation:
    if message.startswith("over"):
        return Explanation(f"is {message}, so the call may never end", message)
    return Explanation(first_point(message), message)


def _wrong_type(session: Session, message: str, part: str, wrong: Sequence[str]) -> Explanation:
    """The submission loaded, but the check's expression does not compile against it."""
    if needed := [name for name in wrong if name in _types_of(part)]:
        return Explanation(f"needs the assignment's own `{TYPES[needed[0]]}`", "does not compile")
    cause = "does not have the assignment's type"
    if part in SIGNATURES:
        cause += f", {SIGNATURES[part]}"
        if own := unqualified(session.type_of(part)):
            cause += f", but {own}"
    if "Json" in message:  # That is the harness's business.
        return Explanation(cause, "does not compile")
    return Explanation(cause, f"does not compile: {first_point(message)}")


def _exception(message: str) -> Explanation:
    if errors := messages_in(message):  # A compile error that was put off until now.
        point = first_point(str(errors[0])).replace(" error:", "", 1)
        return Explanation(f"does not compile: {point}", f"does not compile: {errors[0]}")
    if place := re.search(r"undefined, called at (\S+:\d+):", message):
        return Explanation(f"reaches the undefined at {place[1]}", f"exception: {message}")
    first_line = message.partition("\n")[0]
    return Explanation(f"throws an exception: {first_line}", f"exception: {message}")


def _types_of(part: str) -> list[str]:
    """Those in its signature or its instance's head, and those that they are made of."""

    def named_in(text: str) -> list[str]:
        return [word for word in re.findall(r"\w+", text) if word in TYPES]

    return reachable(named_in(SIGNATURES.get(part, part)), lambda name: named_in(TYPES[name]))
