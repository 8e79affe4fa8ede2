"""One run speaks for all only if a method is pure, and lets its function's exceptions pass."""

from __future__ import annotations

import ast
import dis
import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from types import FrameType, FunctionType
from typing import Any

from fp_puzzles.effects.blocks.snapshots import Snapshot, differ
from fp_puzzles.laws.definition.subclasses import is_standard
from fp_puzzles.laws.definition.subject import Subject
from fp_puzzles.laws.proof.silent_looks import calls_among, named_value, within_reach
from fp_puzzles.laws.proof.source import instruction_at, nodes_at, parents
from fp_puzzles.laws.proof.unknown import Looked, is_unknown

_MODULES_OF_CHANCE = {"random", "secrets", "uuid", "time", "posix", "nt"}
_CLOCKS = {"datetime.now", "datetime.utcnow", "datetime.today", "date.today"}


def may_catch(frame: FrameType) -> bool:
    """Whether an exception from the call that the frame is making might stop there."""
    nodes = nodes_at(frame)
    if any(_is_next_with_a_default(node, frame) for node in nodes):
        return True
    if not any(each.opname == "PUSH_EXC_INFO" for each in dis.get_instructions(frame.f_code)):
        return False
    if not nodes:  # With no source, any `try` in the function may be around the call.
        return True
    inside = nodes[0]
    for around in parents(inside):
        if isinstance(around, ast.With) and inside in around.body:
            return True
        if isinstance(around, ast.Try | ast.TryStar) and _stops_an_error(around, inside):
            return True
        inside = around
    return False


def _is_next_with_a_default(node: ast.AST, frame: FrameType) -> bool:
    """``next(map(f, items), None)`` catches a ``StopIteration`` from ``f``."""
    if not isinstance(node, ast.Call) or len(node.args) != 2:
        return False
    return named_value(node.func, frame) is next


def _stops_an_error(statement: ast.Try | ast.TryStar, inside: ast.AST) -> bool:
    if statement.handlers and inside in statement.body:
        return True
    in_finally = [node for last in statement.finalbody for node in ast.walk(last)]
    return any(isinstance(node, ast.Return | ast.Break | ast.Continue) for node in in_finally)


def uses_clock_or_random(frame: FrameType) -> bool:
    """Whether the frame's next instruction reads a clock, or draws at random."""
    if not instruction_at(frame).opname.startswith("CALL"):
        return False
    nodes = nodes_at(frame)
    if not nodes:
        return any(map(_is_chance, within_reach(frame)))
    return any(_is_chance(named_value(call.func, frame)) for call in calls_among(nodes))


def _is_chance(function: object) -> bool:
    if is_unknown(function) or not inspect.isroutine(function):
        return False
    if isinstance(getattr(function, "__self__", None), Random):
        return True
    module = getattr(function, "__module__", None)
    return module in _MODULES_OF_CHANCE or getattr(function, "__qualname__", None) in _CLOCKS


class Outside:
    """The data that a subject's methods can reach without being given it."""

    def __init__(self, subject: Subject[Any]) -> None:
        self._before: list[tuple[str, Callable[[], object], Snapshot | None]] = []
        self._seen: dict[int, object] = {}
        for value in (*subject.classes, *subject.operations.own.values()):
            self._watch_inside(value)

    def note_globals(self, frame: FrameType) -> None:
        if self._is_new(frame.f_code):
            for name in frame.f_code.co_names:
                self._watch(name, partial(frame.f_globals.get, name))

    def changed(self) -> str | None:
        """The name of something that has changed. An iterator may have, and would not show it."""
        for name, read, snapshot in self._before:
            if snapshot is None or not _is_as_it_was(read(), snapshot):
                return name
        return None

    def _watch(self, name: str, read: Callable[[], object]) -> None:
        try:
            self._before.append((name, read, Snapshot(read())))
            self._watch_inside(read())
        except Looked:  # It has kept an unknown from an earlier run.
            self._before.append((name, read, None))

    def _watch_inside(self, value: object) -> None:
        """Watch what a user's class or function holds."""
        if isinstance(value, classmethod | staticmethod) or inspect.ismethod(value):
            value = value.__func__
        if not isinstance(value, type | FunctionType) or not is_users_module(value.__module__):
            return
        if not self._is_new(value):
            return
        if isinstance(value, type):
            for name in vars(value):
                if not name.startswith("__") or callable(vars(value)[name]):
                    self._watch(f"{value.__name__}.{name}", partial(vars(value).get, name))
            for base in value.__bases__:
                self._watch_inside(base)
            return
        self._watch(f"a default of {value.__name__}", lambda: value.__defaults__)
        self._watch(f"a default of {value.__name__}", lambda: value.__kwdefaults__)
        self._watch(f"an attribute of {value.__name__}", lambda: value.__dict__)
        for name, cell in zip(value.__code__.co_freevars, value.__closure__ or (), strict=True):
            with suppress(ValueError):  # It has no value yet.
                self._watch(name, partial(getattr, cell, "cell_contents"))

    def _is_new(self, value: object) -> bool:
        is_new = id(value) not in self._seen
        self._seen[id(value)] = value
        return is_new


def _is_as_it_was(value: object, snapshot: Snapshot) -> bool:
    if isinstance(value, Iterator):
        return False
    try:
        return not differ([value], [snapshot.value]) and not snapshot.has_changed()
    except Looked:  # It has been given an unknown.
        return False


def is_users_module(module: str | None) -> bool:
    package = (module or "").partition(".")[0]
    return package != "fp_puzzles" and not is_standard(package)
