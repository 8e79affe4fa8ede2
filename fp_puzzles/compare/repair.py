"""Changes to the copy of a submission, so that a missing or broken part does not hide the rest."""

from __future__ import annotations

import re
from collections.abc import Sequence
from textwrap import indent

from fp_puzzles.compare.scheme import FUNCTIONS, INSTANCES
from fp_puzzles.compare.session import packaged
from fp_puzzles.compare.source import Source

_IMPORT = "import qualified FpPuzzles as P'; "
_METHODS = {
    "Functor": ["fmap"],
    "Foldable": ["foldr"],
    "Traversable": ["traverse"],
    "Applicative": ["pure", "(<*>)"],
    "Monad": ["(>>=)"],
}


def not_written(part: str) -> str:
    """What a result says of a part that is missing. Its stub throws the same words."""
    return f"{part} is not written"


def unwritten(message: str) -> list[str]:
    """What a message from GHC shows to be not yet written: parts, and bare signatures.

    >>> unwritten("No instance for (Monad (State Int)). Variable not in scope: solver :: a")
    ['solver', 'Monad State']
    """
    bare = re.findall(r"type signature for\s+\W([\w']+)\W\s+lacks an accompanying", message)
    unbound = re.findall(r"Variable not in scope:\s+([\w']+)", message)
    lacking = re.findall(r"(?:No instance for|Could not deduce)\W+(\w+)[\s(]+(\w+)", message)
    parts = [name for name in [*unbound, *map(" ".join, lacking)] if name in FUNCTIONS + INSTANCES]
    return list(dict.fromkeys(bare + parts))


def stub_unwritten(sources: Sequence[Source], message: str) -> list[Source]:
    """Give each module a stub for whatever GHC's message misses in it."""
    stubbed = []
    for source in sources:
        errors = re.findall(rf"(?m)^{re.escape(source.file)}:.*(?:\n .*)*", message)
        for name in unwritten("\n".join(errors)):
            source = _edit(source, add=_stub(name))
        stubbed.append(source)
    return stubbed


def allow_warnings(sources: Sequence[Source]) -> list[Source]:
    """Take the force out of ``-Werror``."""
    return [Source(source.file, source.text.replace("-Werror", "-Wwarn")) for source in sources]


def with_spare(sources: Sequence[Source], part: str, *, absent: bool) -> list[Source]:
    """Put the reference's version of a part in place of the submission's."""
    spare = "".join(text for name, text in packaged("Spares.hs").declarations if name == part)
    homes = [source for source in sources if part in dict(source.declarations)]
    if not homes and not absent and part in INSTANCES:
        return list(sources)  # It is derived, so it is right if what it is made of is.
    home = (homes or sources)[0]
    return [_edit(each, drop=part, add=spare) if each is home else each for each in sources]


def _stub(name: str) -> str:
    missing = f'P\'.errorWithoutStackTrace "{not_written(name)}"'
    if name not in INSTANCES:
        return f"{name} = {missing}"
    type_class, data_type = name.replace("State", "(State s)").split(maxsplit=1)
    methods = "".join(f"\n  {method} = {missing}" for method in _METHODS[type_class])
    return f"instance P'.{type_class} {data_type} where{methods}"


def _edit(source: Source, *, add: str, drop: str | None = None) -> Source:
    """Blank out one name's declarations and add others at the end. Lines keep their numbers."""
    body = "".join(
        "\n" * text.count("\n") + source.margin if name == drop else text
        for name, text in source.declarations
    )
    body = _IMPORT + body.removeprefix(_IMPORT)
    return Source(source.file, f"{source.header}{body}\n{indent(add, source.margin)}\n")
