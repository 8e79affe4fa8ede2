"""Values as text, even those of a class that has no ``repr``."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from fp_puzzles.laws.subject import Subject

T = TypeVar("T")


def show(value: object, depth: int = 8) -> str:
    """``repr``, less any address, or the attributes of an object that has no ``repr``.

    >>> class Box:
    ...     def __init__(self, value):
    ...         self.value = value
    >>> show(Box([Box(show)]))
    'Box(value=[Box(value=<function show>)])'
    """
    if not depth:
        return "..."
    if type(value) is list or type(value) is tuple:
        return repr(type(value)(Shown(item, depth - 1) for item in value))
    if type(value).__repr__ is not object.__repr__:
        return re.sub(r" at 0x\w+>", ">", repr(value))
    slots = [name for cls in type(value).__mro__ for name in vars(cls).get("__slots__", ())]
    names = [name for name in [*getattr(value, "__dict__", ()), *slots] if hasattr(value, name)]
    fields = [f"{name}={show(getattr(value, name), depth - 1)}" for name in names]
    return f"{type(value).__name__}({', '.join(fields)})"


@dataclass(frozen=True)
class Shown:
    """Compares as its value does, and has ``show`` for a ``repr`` wherever it is put."""

    value: object
    depth: int = 8

    def __repr__(self) -> str:
        return show(self.value, self.depth)


def show_container(subject: Subject[T], container: T) -> str:
    """A container as it is observed, or as it is: ``sorted``, say, fails on one of functions."""
    with suppress(Exception):
        return show(subject.observe(container))
    return show(container)
