"""Follow imports, includes or uses, as far as they lead."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reachable(starts: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The starts, and all that they lead to: each once, nearest first.

    >>> imports = {"Main": ["Types", "Util"], "Util": ["Types", "Main"], "Types": []}
    >>> reachable(["Util"], imports.__getitem__)
    ['Util', 'Types', 'Main']
    """
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:  # It grows as the loop goes.
        for neighbour in neighbours(node):
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return found
