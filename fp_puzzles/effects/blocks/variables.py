"""A paused block's variables: its own, and those from outside that it reads.

One from outside is a global, or belongs to a function around the block. A line that only adds to
it does not count as reading it, so a block may keep a tally:

>>> def example(n):
...     calls[0] += 1
...     tried.append(n)
...     return grid[n]
>>> names_read(example.__code__)
frozenset({'grid'})
"""

from __future__ import annotations

import dis
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from types import CodeType, FrameType, FunctionType
from typing import TypeAlias

from fp_puzzles.effects.blocks.body import Body
from fp_puzzles.effects.blocks.contents import is_code

Variable: TypeAlias = tuple[int, str]
"""A frame, and a name. Frame 0 is the block's, and each ``yield from helper()`` adds one."""

_IN_A_HELPER = -1


def variables(body: Body) -> dict[Variable, object]:
    found = {}
    for depth, frame in enumerate(body.frames()):
        code = frame.f_code
        read = names_read(code)
        for name in read:
            value = frame.f_globals.get(name)
            if value is not None and not is_code(value):
                found[depth, name] = value
        for name, value in frame.f_locals.items():
            if name in read or name not in code.co_freevars:
                found[depth, name] = value
    return found


def helpers_variables(body: Body) -> dict[Variable, object]:
    """The data from outside that is read by the functions of its own module that a block calls.

    A dict that just one of them reads is left out, as that function's cache.
    """
    frame = body.frames()[0]
    near, far = frame.f_locals, frame.f_globals
    named = [near[name] if name in near else far.get(name) for name in names_read(frame.f_code)]
    helpers = _helpers_among(named, frame)
    if not helpers:
        return {}
    data: dict[str, object] = {}
    readers: Counter[str] = Counter()
    for helper in helpers:  # The list grows as we go.
        read = _read_by(helper)
        helpers += [each for each in _helpers_among(read.values(), frame) if each not in helpers]
        data.update(read)
        readers.update(read.keys())
    found: dict[Variable, object] = {}
    for name, value in data.items():
        is_cache = isinstance(value, dict) and readers[name] == 1
        if not is_cache and not is_code(value):
            found[_IN_A_HELPER, name] = value
    return found


def _helpers_among(values: Iterable[object], frame: FrameType) -> list[FunctionType]:
    helpers = []
    for value in values:
        if type(value) is not FunctionType:
            continue
        function = getattr(value, "__wrapped__", value)  # A block's own function is inside it.
        is_ours = getattr(function, "__globals__", None) is frame.f_globals
        if is_ours and function.__code__ is not frame.f_code:
            helpers.append(function)
    return helpers


def _read_by(function: FunctionType) -> dict[str, object]:
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    read = {}
    for name in names_read(function.__code__):
        with suppress(KeyError, ValueError):  # It is a builtin, or has no value yet.
            read[name] = cells[name].cell_contents if name in cells else function.__globals__[name]
    return read


def quoted(variable: Variable) -> str:
    return f"`{variable[1]}`"


@lru_cache(maxsize=1024)
def names_read(code: CodeType) -> frozenset[str]:
    """The names from outside that a function reads, or that its lambdas and inner functions do."""
    names: set[str] = set()
    for _, instructions in groupby(dis.get_instructions(code), _line_number):
        line = [each for each in instructions if each.opname != "PUSH_NULL"]
        if _only_adds(line):
            line = line[1:]
        names.update(each.argval for each in line if each.opname in ("LOAD_GLOBAL", "LOAD_DEREF"))
    for inner in _inner_functions(code):
        names |= names_read(inner)
    return frozenset(names - set(code.co_cellvars))


@lru_cache(maxsize=1024)
def uses_is(code: CodeType) -> bool:
    """Whether a function has an ``is``, and so can tell a number or a text from an equal one."""
    opnames = [each.opname for each in dis.get_instructions(code)]
    return "IS_OP" in opnames or any(map(uses_is, _inner_functions(code)))


def _inner_functions(code: CodeType) -> list[CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def _line_number(instruction: dis.Instruction) -> int | None:
    return instruction.positions.lineno if instruction.positions else None


def _only_adds(line: list[dis.Instruction]) -> bool:
    """Whether a line is ``name.append(...)``, or has ``+=``."""
    appends = len(line) > 1 and line[1].argval == "append"
    return appends or any(each.argrepr == "+=" for each in line)
