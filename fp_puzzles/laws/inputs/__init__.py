"""The kinds of input on which a law is tried. Each has a file here, and a place in ``KINDS``.

A kind is a ``search``. That yields a ``Finding`` if the law breaks, and a ``NotTried`` for anything
that it has to leave out. ``small.py`` is the one to copy.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias

from fp_puzzles.laws.inputs import deep, fed_back, large, nearly_simplest, odd, small
from fp_puzzles.laws.run.request import Request
from fp_puzzles.laws.run.results import Finding, NotTried

InputKind: TypeAlias = Callable[[Request], Iterator[Finding | NotTried]]

KINDS: tuple[InputKind, ...] = (
    small.search,
    fed_back.search,
    nearly_simplest.search,
    odd.search,
    large.search,
    deep.search,
)
"""In the order in which they are tried: those that give the plainest reports come first."""
