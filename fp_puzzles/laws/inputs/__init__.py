"""The kinds of input on which a law is tried. Each file in this folder is one, and is found here.

A kind has an ``ORDER``, lowest first, and a ``search``. That yields a ``Finding`` if the law
breaks, and a ``NotTried`` for anything that it has to leave out. ``small.py`` is the one to copy.
"""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import Protocol

from fp_puzzles.laws.run.request import Request
from fp_puzzles.laws.run.results import Finding, NotTried


class InputKind(Protocol):
    ORDER: int

    def search(self, request: Request) -> Iterator[Finding | NotTried]: ...


KINDS: list[InputKind] = [
    import_module(f"{__name__}.{file.name}") for file in iter_modules(__path__)
]
KINDS.sort(key=lambda kind: kind.ORDER)
