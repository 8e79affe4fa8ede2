"""Every mutant that a few blind rules make of a class: one small change to one method."""

import ast
from copy import deepcopy
from dataclasses import dataclass


@dataclass(frozen=True)
class Mutant:
    cls: str
    method: str
    change: str  # The line as it now reads.
    source: str  # Of the whole class.

    def __str__(self):
        return f"{self.cls}.{self.method}: {self.change}"


def parsed(text):
    return ast.parse(text, mode="eval").body


def swapped(items):
    """With each pair of neighbours in turn the other way round."""
    for n in range(len(items) - 1):
        yield [*items[:n], items[n + 1], items[n], *items[n + 2 :]]


def having(node, **parts):
    return type(node)(**{**dict(ast.iter_fields(node)), **parts})


def changes(node, variables, fields):
    """What may take the place of a node."""
    text = ast.unparse(node)
    match node:
        case ast.Name(name, ast.Load()) if name in variables:
            yield from (ast.Name(other) for other in variables if other != name)
        case ast.Attribute(_, name) if name in fields:
            yield from (having(node, attr=other) for other in fields if other != name)
            if fields[name] in ("tuple", "str"):
                yield from (parsed(f"{text}[{cut}]") for cut in ("1:", ":-1", ":1", ":2", "::-1"))
                yield parsed(f"{text} * 2")
            if fields[name] == "bool":  # Truthiness in place of a flag.
                yield parsed(f"({text} and {ast.unparse(node.value)}.value)")
                yield parsed(f"({text} and {ast.unparse(node.value)}.value is not None)")
        case ast.Constant(bool() as value):
            yield ast.Constant(not value)
        case ast.Constant(int() as value):
            yield ast.Constant(1 - value)
        case ast.Constant(str() as value):
            yield ast.Constant(value + "a")
        case ast.Constant(None):
            yield ast.Constant(0)
        case ast.If(test) | ast.IfExp(test):
            tests = ast.UnaryOp(ast.Not(), test), ast.Constant(True), ast.Constant(False)
            yield from (having(node, test=other) for other in tests)
        case ast.BoolOp(op, values):
            yield having(node, op=ast.Or() if isinstance(op, ast.And) else ast.And())
            yield from values
        case ast.BinOp(left, _, right):
            yield from (left, right, having(node, left=right, right=left))
        case ast.Call(function, arguments):
            yield from (having(node, args=other) for other in swapped(arguments))
            if len(arguments) == 1:
                yield arguments[0]
                yield having(node, args=[node])  # Called twice.
            if isinstance(function, ast.Attribute):
                yield function.value
        case ast.Tuple(items, ast.Load()):
            yield from (having(node, elts=other) for other in swapped(items))
            yield having(node, elts=[*items, *items[-1:]] if items else [ast.Constant(None)])
        case ast.GeneratorExp(_, loops):
            yield from (having(node, generators=other) for other in swapped(loops))


class Replace(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return deepcopy(self.new) if node is self.old else self.generic_visit(node)


def mutants(cls):
    """Each distinct mutant of an ``ast.ClassDef``."""
    annotated = [each for each in cls.body if isinstance(each, ast.AnnAssign)]
    fields = {each.target.id: ast.unparse(each.annotation) for each in annotated}
    before = ast.unparse(cls).splitlines()
    seen = {ast.unparse(cls)}
    for m, method in enumerate(cls.body):
        if not isinstance(method, ast.FunctionDef) or method.name.startswith("_"):
            continue
        nodes = list(ast.walk(method))
        stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        parameters = [n.arg for n in nodes if isinstance(n, ast.arg) and n.arg != "cls"]
        for n, node in enumerate(nodes):
            for change in changes(node, list(dict.fromkeys(parameters + stored)), fields):
                copy = deepcopy(cls)
                Replace(list(ast.walk(copy.body[m]))[n], change).visit(copy)
                if (source := ast.unparse(ast.fix_missing_locations(copy))) not in seen:
                    seen.add(source)
                    lines = zip(source.splitlines(), before, strict=True)
                    line = next(new for new, old in lines if new != old)
                    yield Mutant(cls.name, method.name, line.strip(), source)
