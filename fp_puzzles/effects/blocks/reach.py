"""All that a paused block can reach: its variables, and those of the user's code that they hold.

A function leads on to the variables that it reads, and a class to its attributes and methods.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from operator import call
from types import CellType, FunctionType
from typing import TypeAlias
from weakref import WeakValueDictionary

from fp_puzzles.effects.blocks.contents import MISSING, is_code, is_plain
from fp_puzzles.effects.blocks.libraries import is_library
from fp_puzzles.effects.blocks.snapshots import Snapshot, differ, snapshot_of
from fp_puzzles.effects.blocks.variables import in_modules, names_read

Readers: TypeAlias = dict[str, Callable[[], object]]
"""For each of some variables, a function that gives its present value."""


class Reach:
    """A record of some variables, and of all that they lead to."""

    __slots__ = ("_scopes", "snapshots")

    def __init__(self, variables: Iterable[tuple[str, object]]) -> None:
        self.snapshots: list[tuple[str, Snapshot]] = []
        self._scopes: list[_Scope] = []
        seen: set[int] = set()
        found = list(variables)
        for name, value in found:  # The list grows as we go.
            if id(value) in seen or is_plain(value):
                continue
            seen.add(id(value))
            if is_code(value):
                scope = _scope_of(value)
                self._scopes.append(scope)
                found += scope.variables
            else:
                snapshot = snapshot_of(value)
                self.snapshots.append((name, snapshot))
                found += [(name, code) for code in snapshot.code]

    def changed(self) -> str | None:
        """The name of a variable that has been changed, or within which something has."""
        for name, snapshot in self.snapshots:
            if snapshot.has_changed():
                return name
        for scope in self._scopes:
            if scope.has_changed():
                return scope.changed_name()
        return None

    def parts_of(self, variable: str) -> list[object]:
        snapshots = [snapshot for name, snapshot in self.snapshots if name == variable]
        return [part for snapshot in snapshots for part in snapshot.parts.values()]


class _Scope:
    """The variables of a function or a class, each with the value that it had."""

    def __init__(self, code: object) -> None:
        self._code = code  # While we hold it, nothing else can have its `id`.
        self._readers = _readers(code)
        self._values = list(map(call, self._readers.values()))
        self.variables = list(zip(self._readers, self._values, strict=True))

    def has_changed(self) -> bool:
        return bool(self._readers) and differ(map(call, self._readers.values()), self._values)

    def changed_name(self) -> str:
        return next(name for name, value in self.variables if self._readers[name]() is not value)


_in_use: WeakValueDictionary[int, _Scope] = WeakValueDictionary()


def _scope_of(code: object) -> _Scope:
    scope = _in_use.get(id(code))
    if scope is None or scope.has_changed():
        scope = _in_use[id(code)] = _Scope(code)
    return scope


def _readers(code: object) -> Readers:
    if isinstance(code, type):
        return _of_a_class(code)
    if not isinstance(code, FunctionType):
        return {}
    if is_library(code.__globals__.get("__name__")):  # It may be a decorator, such as `block`.
        return {"__wrapped__": partial(getattr, code, "__wrapped__", None)}
    return _read_by(code) | _kept_on(code)


def _read_by(function: FunctionType) -> Readers:
    code = function.__code__
    cells = dict(zip(code.co_freevars, function.__closure__ or (), strict=True))
    readers: Readers = {}
    for name in names_read(code):
        if name in cells:
            readers[name] = partial(_in_cell, cells[name])
        else:
            readers[name] = partial(function.__globals__.get, name)
    values = {name: read() for name, read in readers.items()}
    return readers | in_modules(values, code)


def _in_cell(cell: CellType) -> object:
    with suppress(ValueError):  # It has no value yet.
        return cell.cell_contents
    return MISSING


def _kept_on(function: FunctionType) -> Readers:
    """Such as ``seen`` in ``def visit(node, seen=set())``."""
    kept = [
        name for name in ("__defaults__", "__kwdefaults__", "__dict__") if getattr(function, name)
    ]
    return {f"{function.__name__}.{name}": partial(getattr, function, name) for name in kept}


def _of_a_class(cls: type) -> Readers:
    readers: Readers = {}
    for base in cls.__mro__:
        if is_library(base.__module__):
            continue
        for name, member in vars(base).items():
            if name.startswith("__annotate"):  # In 3.14 it holds all of the class's caches.
                continue
            is_python_s_own = name.startswith("_") and name.endswith("_")
            if callable(member) or not is_python_s_own:
                readers[f"{base.__name__}.{name}"] = partial(vars(base).get, name)
    return readers
