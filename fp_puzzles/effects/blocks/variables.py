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
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from itertools import groupby
from types import CodeType, ModuleType
from typing import TypeAlias

from fp_puzzles.effects.blocks.body import Body
from fp_puzzles.effects.blocks.libraries import is_library

Variable: TypeAlias = tuple[int, str]
"""A frame, and a name. Frame 0 is the block's, and each ``yield from helper()`` adds one."""


def variables(body: Body) -> dict[Variable, object]:
    found = {}
    for depth, frame in enumerate(body.frames()):
        code = frame.f_code
        read = names_read(code)
        values = {name: frame.f_globals[name] for name in read if name in frame.f_globals}
        for name, value in frame.f_locals.items():
            if name in read or name not in code.co_freevars:
                values[name] = value
        for name, reader in in_modules(values, code).items():
            values[name] = reader()
        for name, value in values.items():
            found[depth, name] = value
    return found


def in_modules(values: Mapping[str, object], code: CodeType) -> dict[str, Callable[[], object]]:
    """A way to read each variable such as ``settings.size``, where the module is the user's."""
    readers: dict[str, Callable[[], object]] = {}
    modules = [(name, value) for name, value in values.items() if isinstance(value, ModuleType)]
    for prefix, module in modules:  # The list grows as we go.
        if is_library(module.__name__):
            continue
        for name in names_in(code) & vars(module).keys():
            readers[f"{prefix}.{name}"] = partial(vars(module).get, name)
            value = vars(module)[name]
            if isinstance(value, ModuleType) and value.__name__ == f"{module.__name__}.{name}":
                modules.append((f"{prefix}.{name}", value))
    return readers


@lru_cache(maxsize=1024)
def names_in(code: CodeType) -> frozenset[str]:
    """Every global and attribute that a function names, or that its inner functions do."""
    return frozenset(code.co_names).union(*map(names_in, inner_functions(code)))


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
    for inner in inner_functions(code):
        names |= names_read(inner)
    return frozenset(names - set(code.co_cellvars))


@lru_cache(maxsize=1024)
def uses_is(code: CodeType) -> bool:
    """Whether a function has an ``is``, and so can tell a number or a text from an equal one."""
    opnames = [each.opname for each in dis.get_instructions(code)]
    return "IS_OP" in opnames or any(map(uses_is, inner_functions(code)))


def inner_functions(code: CodeType) -> list[CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def _line_number(instruction: dis.Instruction) -> int | None:
    return instruction.positions.lineno if instruction.positions else None


def _only_adds(line: list[dis.Instruction]) -> bool:
    """Whether a line is ``name.append(...)``, or has ``+=``."""
    appends = len(line) > 1 and line[1].argval == "append"
    return appends or any(each.argrepr == "+=" for each in line)
