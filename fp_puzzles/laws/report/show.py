"""Values as text, even those of a class that has no ``repr``."""

from __future__ import annotations

import re

_ADDRESS = re.compile(r" at 0x\w+(?=>)")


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
    if type(value).__repr__ is object.__repr__:
        return _by_attributes(value, depth)
    try:
        text = repr(value)
    except Exception:  # Its own __repr__ is broken.
        return _by_attributes(value, depth)
    if " object at 0x" in text and (type(value) is list or type(value) is tuple):
        text = repr(type(value)(_Text(show(item, depth - 1)) for item in value))
    return _ADDRESS.sub("", text)


def _by_attributes(value: object, depth: int) -> str:
    slots = [name for cls in type(value).__mro__ for name in vars(cls).get("__slots__", ())]
    names = [name for name in [*getattr(value, "__dict__", ()), *slots] if hasattr(value, name)]
    fields = [f"{name}={show(getattr(value, name), depth - 1)}" for name in names]
    return f"{type(value).__name__}({', '.join(fields)})"


class _Text(str):
    def __repr__(self) -> str:
        return str(self)
