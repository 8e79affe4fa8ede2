"""From the instruction at which a frame stands to its expression, and to that one's value."""

from __future__ import annotations

import ast
import dis
import linecache
from collections import defaultdict
from functools import lru_cache
from types import CodeType, FrameType
from typing import TypeAlias

from fp_puzzles.laws.proof.unknown import is_unknown

UNSEEN = object()
"""In place of a value that cannot be worked out a second time."""

End: TypeAlias = tuple[int | None, int | None]
"""The line and the column at which an expression ends."""


def instruction_at(frame: FrameType) -> dis.Instruction:
    return _instructions(frame.f_code, id(frame.f_code))[frame.f_lasti]


@lru_cache(maxsize=4096)
def _instructions(code: CodeType, _identity: int) -> dict[int, dis.Instruction]:
    """The instruction at each offset. Two functions may be equal, but for their places."""
    found: dict[int, dis.Instruction] = {}
    starts = {each.offset: each for each in dis.get_instructions(code)}
    for offset in range(0, len(code.co_code), 2):
        found[offset] = starts[offset] if offset in starts else found[offset - 2]
    return found


def nodes_at(frame: FrameType) -> list[ast.AST]:
    """The parts of the source that end where the frame's instruction does, outermost first.

    There are none if the source is not at hand. Where it starts is less sure: in a method call
    that spans lines, the instruction starts at the method's name.
    """
    place = instruction_at(frame).positions
    if place is None:
        return []
    nodes = _nodes_by_end(_source(frame)).get((place.end_lineno, place.end_col_offset), [])
    start = (place.lineno, place.col_offset)
    return [node for node in nodes if _start(node) == start or _is_method_call(node, place.lineno)]


def parents(node: ast.AST) -> list[ast.AST]:
    """What a node is inside, innermost first."""
    found = []
    while (parent := getattr(node, "parent", None)) is not None:
        found.append(parent)
        node = parent
    return found


def _start(node: ast.AST) -> End:
    return getattr(node, "lineno", None), getattr(node, "col_offset", None)


def _is_method_call(node: ast.AST, line: int | None) -> bool:
    return isinstance(node, ast.Call) and node.func.end_lineno == line != node.lineno


def _source(frame: FrameType) -> str:
    file = frame.f_code.co_filename
    if file.startswith("<frozen "):  # A part of the standard library that is built in.
        file = frame.f_globals.get("__file__", file)
    try:
        return "".join(linecache.getlines(file, frame.f_globals))
    except IndexError:  # doctest knows only the examples of the text that it is running.
        return ""


@lru_cache(maxsize=64)
def _nodes_by_end(source: str) -> dict[End, list[ast.AST]]:
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return {}
    nodes: dict[End, list[ast.AST]] = defaultdict(list)
    for node in ast.walk(tree):
        nodes[getattr(node, "end_lineno", None), getattr(node, "end_col_offset", None)].append(node)
        for child in ast.iter_child_nodes(node):
            vars(child)["parent"] = node
    nodes.pop((None, None))
    return nodes


def value_of(node: ast.expr, frame: FrameType) -> object:
    """Evaluate an expression again, unless a call in it might do something else this time."""
    if isinstance(node, ast.NamedExpr):
        node = ast.Name(node.target.id, ast.Load())
    for part in ast.walk(node):
        if isinstance(part, ast.NamedExpr | ast.Yield | ast.YieldFrom | ast.Await):
            return UNSEEN
        if isinstance(part, ast.Call) and not _may_be_repeated(part, frame):
            return UNSEEN
    try:
        return eval(_compiled(ast.unparse(node)), frame.f_globals, dict(frame.f_locals))
    except Exception:
        return UNSEEN


def _may_be_repeated(call: ast.Call, frame: FrameType) -> bool:
    """Not ``next(items)`` or ``stack.pop()``. But a call on unknowns has nothing to use up."""
    function = value_of(call.func, frame)
    if is_unknown(function):
        return True
    if call.args and all(is_unknown(value_of(argument, frame)) for argument in call.args):
        return True
    name = getattr(function, "__qualname__", None)
    return name in ("type", "len", "getattr", "isinstance", "dict.get")


@lru_cache(maxsize=4096)
def _compiled(expression: str) -> CodeType:
    return compile(expression, "<operand>", "eval")
