"""The looks of which an unknown is not told: ``is``, ``case None``, ``type``, ``id``, ``callable``.

The tracer asks about each instruction before it runs. If it is one of those, we find its operands
in the source, and work them out again.
"""

from __future__ import annotations

import ast
import inspect
import operator
from collections.abc import Iterator
from functools import partial
from types import FrameType

from fp_puzzles.laws.proof.source import UNSEEN, instruction_at, nodes_at, parents, value_of
from fp_puzzles.laws.proof.unknown import is_unknown_function

_SILENT_FUNCTIONS = (type, id, callable, operator.is_, operator.is_not)


def looked_at(frame: FrameType) -> list[object]:
    """The values at which the frame's next instruction looks in silence. One may be ``UNSEEN``."""
    name = instruction_at(frame).opname
    if name == "IS_OP" or name.endswith("_NONE"):
        return _by_identity(frame)
    if name in ("CALL", "CALL_KW", "CALL_FUNCTION_EX"):
        return _by_a_call(frame)
    return []


# `a is None`, and `case None`


def _by_identity(frame: FrameType) -> list[object]:
    tests = [test for node in nodes_at(frame) for test in _identity_tests(node)]
    if not tests:
        return [UNSEEN]
    values = []
    for operands in tests:
        found = [value_of(operand, frame) for operand in operands]
        if any(value is None for value in found):  # A function is never None.
            found = [value for value in found if not is_unknown_function(value)]
        values += found
    return values


def _identity_tests(node: ast.AST) -> Iterator[list[ast.expr]]:
    """The operands of each test that an instruction at this node may stand for."""
    match node:
        case ast.Compare(left, _, others):
            yield [left, *others]
        case ast.MatchSingleton():
            yield [_matched_by(node)]
        case ast.MatchClass() | ast.MatchMapping():  # Python asks whether its own result is None.
            yield []
        case ast.Assert(test):  # As pytest rewrites it.
            yield from _tests_inside(test)
        case _:
            pass
    # From Python 3.13, the `if` of a comprehension claims the place of its element.
    for loop in getattr(parents(node)[0], "generators", []):
        for condition in loop.ifs:
            yield from _tests_inside(condition)


def _tests_inside(expression: ast.expr) -> Iterator[list[ast.expr]]:
    for node in ast.walk(expression):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
            yield [node.left, *node.comparators]


def _matched_by(pattern: ast.AST) -> ast.expr:
    """An expression for the value that a pattern is held against.

    In ``match x: case Box(value=[_, None])``, that of ``None`` is ``x.value[1]``.
    """
    around, *further_out = parents(pattern)
    if isinstance(around, ast.match_case):
        assert isinstance(further_out[0], ast.Match)
        return further_out[0].subject
    whole = _matched_by(around)
    if isinstance(whole, ast.NamedExpr):
        whole = whole.target
    return ast.parse(_part(f"({ast.unparse(whole)})", around, pattern), mode="eval").body


def _part(whole: str, around: ast.AST, pattern: ast.AST) -> str:
    match around:
        case ast.MatchSequence(patterns):
            index = patterns.index(pattern)  # type: ignore[arg-type]  # Sound: it is one of them.
            if any(isinstance(earlier, ast.MatchStar) for earlier in patterns[:index]):
                index -= len(patterns)
            return f"{whole}[{index}]"
        case ast.MatchMapping(keys, patterns):
            [key] = [key for key, each in zip(keys, patterns, strict=True) if each is pattern]
            return f"{whole}[{ast.unparse(key)}]"
        case ast.MatchClass(cls, patterns, names, named_patterns):
            fields = [f"{ast.unparse(cls)}.__match_args__[{n}]" for n in range(len(patterns))]
            pairs = zip([*fields, *map(repr, names)], [*patterns, *named_patterns], strict=True)
            [field] = [field for field, each in pairs if each is pattern]
            return f"getattr({whole}, {field})"
        case _:  # `as` and `|`
            return whole


# `type(a)`, `id(a)` and `callable(a)`, under any name


def _by_a_call(frame: FrameType) -> list[object]:
    nodes = nodes_at(frame)
    if not nodes:  # With no source, we can only tell whether such a function is within reach.
        return [UNSEEN] if any(map(is_silent, within_reach(frame))) else []
    return [value for call in calls_among(nodes) for value in _in_call(call, frame)]


def calls_among(nodes: list[ast.AST]) -> list[ast.Call]:
    if isinstance(nodes[0], ast.Assert):
        nodes = list(ast.walk(nodes[0]))
    return [node for node in nodes if isinstance(node, ast.Call)]


def _in_call(call: ast.Call, frame: FrameType) -> list[object]:
    function = value_of(call.func, frame)
    arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
    if function is type and len(arguments) == 3:  # It makes a class.
        return []
    if is_silent(function):
        values = [value_of(argument, frame) for argument in arguments]
        if function is callable:  # That a function is callable tells nothing new.
            return [value for value in values if not is_unknown_function(value)]
        return values
    if function is isinstance or function is issubclass:
        return []
    # In `map(type, items)`, there is no seeing what `type` is called on.
    return [UNSEEN for argument in arguments if is_silent(named_value(argument, frame))]


def named_value(node: ast.expr, frame: FrameType) -> object:
    """The value of a name, an attribute or an item. Anything else is not worth working out."""
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        return value_of(node, frame)
    return UNSEEN


def is_silent(value: object) -> bool:
    if type(value) is partial:
        value = value.func
    return any(value is function for function in _SILENT_FUNCTIONS)


def within_reach(frame: FrameType) -> list[object]:
    """A frame's variables, the globals that it names, and the attributes of those that it names."""
    names = frame.f_code.co_names
    scope = frame.f_builtins | frame.f_globals
    values = [*frame.f_locals.values(), *(scope[name] for name in names if name in scope)]
    attributes = [inspect.getattr_static(value, name, None) for value in values for name in names]
    return values + attributes
