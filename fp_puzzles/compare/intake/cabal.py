"""What a project's ``.cabal`` or ``package.yaml`` file tells GHC."""

from __future__ import annotations

import re

_COMMENT = re.compile(r"(?m)^\s*(--|#).*\n?")
_NOT_THE_SOLUTION = re.compile(r"(?im)^(test-suite|benchmarks?|tests)\b.*(\n([ \t].*)?$)*")


def is_project_file(name: str) -> bool:
    return name.endswith(".cabal") or name == "package.yaml"


def ghc_options(text: str) -> list[str]:
    r"""The language, the extensions and the macros, but not those of tests and benchmarks.

    >>> ghc_options("library\n  default-extensions: CPP,\n    GADTs\n  cpp-options: -DN=4 -O\n")
    ['-XCPP', '-XGADTs', '-DN=4']
    """
    text = _NOT_THE_SOLUTION.sub("", _COMMENT.sub("", text))
    languages = _field(text, "(?:default-)?(?:language|extensions)")
    return [
        *(f"-X{name}" for name in re.findall(r"\b[A-Z]\w+", languages)),
        *re.findall(r"(?<!\S)-D\w+(?:=[\w.]+)?", _field(text, "cpp-options")),
    ]


def _field(text: str, name: str) -> str:
    """Every value of a field. One goes on over lines that are indented more, or are list items."""
    values = re.findall(rf"(?im)^( *){name} *:(.*(?:\n\1[ -].*|\n *$)*)", text)
    return re.sub(r"(?m)\s(--|#)\s.*", "", "\n".join(value for _, value in values))
