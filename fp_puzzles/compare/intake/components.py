"""A library, an executable or a test suite of a project, and the options that it gives GHC.

No condition is worked out. Each way that the conditions may fall is kept, for GHC to try.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from fp_puzzles.compare.intake.names import HASKELL_SUFFIX

MOST_WAYS = 8

Options = tuple[str, ...]

_OPTION = re.compile(r"(?a)-X[A-Z]\w*|-D\w+(=[\w.]+)?")


@dataclass(frozen=True)
class Component:
    """Or a piece of one, such as a field, or the lines under an ``if``."""

    folders: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()  # Those that it lists, as paths with no suffix.
    ways: tuple[Options, ...] = ((),)  # The first is with no condition true.


def from_field(name: str, value: str) -> Component:
    """What one field says. Cabal's names and hpack's are both known.

    >>> from_field("ghc-options", "-Wall -XGADTs -DN=4").ways
    (('-XGADTs', '-DN=4'),)
    """
    words = [word.strip('"') for word in re.findall(r'"[^"]*"|[^\s,]+', value)]
    match name:
        case "hs-source-dirs" | "hs-source-dir" | "source-dirs":
            return Component(folders=tuple(words))
        case "exposed-modules" | "other-modules":
            return Component(modules=tuple(word.replace(".", "/") for word in words))
        case "main-is" | "main":
            return Component(modules=tuple(HASKELL_SUFFIX.sub("", word) for word in words))
        case "default-language" | "language" | "default-extensions" | "extensions":
            return _with_options(f"-X{word}" for word in words)
        case "ghc-options" | "cpp-options":
            return _with_options(words)
        case _:
            return Component()


def _with_options(words: Iterable[str]) -> Component:
    options = tuple(word for word in words if _OPTION.fullmatch(word))
    return Component(ways=(options,))


def both(first: Component, second: Component) -> Component:
    """One piece followed by another."""
    ways = [in_turn([early, late]) for late in second.ways for early in first.ways]
    return replace(either(first, second), ways=_a_few(ways))


def either(first: Component, second: Component) -> Component:
    """The two branches of a condition."""
    return Component(
        tuple(dict.fromkeys(first.folders + second.folders)),
        tuple(dict.fromkeys(first.modules + second.modules)),
        _a_few(first.ways + second.ways),
    )


def in_turn(lists: Iterable[Sequence[str]]) -> Options:
    """All the options. One that is repeated stays in its last place, where it takes effect."""
    options = [option for each in lists for option in each]
    last_first = dict.fromkeys(reversed(options))
    return tuple(reversed(last_first))


def _a_few(ways: Iterable[Options]) -> tuple[Options, ...]:
    """Each takes time to try. The last is always kept, since it has every condition true."""
    *others, last = dict.fromkeys(ways)
    return (*others[: MOST_WAYS - 1], last)


def ways_for(
    file: PurePosixPath, projects: Mapping[PurePosixPath, Sequence[Component]]
) -> Sequence[Options]:
    """Those of the components that hold a file, in the nearest project folder above it."""
    root = next((folder for folder in file.parents if projects.get(folder)), None)
    if root is None:
        return [()]
    path = file.relative_to(root)
    claims = [(_claim(component, path), component) for component in projects[root]]
    strongest = max(claim for claim, _ in claims)
    holders = [component for claim, component in claims if claim == strongest]
    return _a_few(way for holder in holders for way in holder.ways)


def _claim(component: Component, path: PurePosixPath) -> tuple[bool, int]:
    """Whether it lists the file, and the depth of its closest folder around it, or else -1."""
    stem = HASKELL_SUFFIX.sub("", f"/{path}")
    is_listed = any(stem.endswith(f"/{module}") for module in component.modules)
    folders = [PurePosixPath(folder) for folder in component.folders or ["."]]
    depths = [len(folder.parts) for folder in folders if folder in path.parents]
    return is_listed, max(depths, default=-1)
