"""Put bodies under the sharp signatures of ``laws/``, and ask mypy which of them fit."""

import ast
from copy import deepcopy
from functools import cache
from pathlib import Path

from tests.support import ROOT
from tests.types.checkers import without_plugin

SIGNATURES = Path(__file__).with_name("laws")
FUNCTOR_TO_TRAVERSABLE = ["map", "foldr", "_traverse", "traverse"]
FUNCTOR_TO_MONAD = ["map", "from_value", "apply", "bind"]
INSTANCES = {
    "Four": ("sudoku/board.py", FUNCTOR_TO_TRAVERSABLE),
    "Board": ("sudoku/board.py", FUNCTOR_TO_TRAVERSABLE),
    "State": ("effects/state.py", FUNCTOR_TO_MONAD),
    "Logic": ("effects/logic.py", [*FUNCTOR_TO_MONAD, "empty", "plus"]),
}
METHODS = [(cls, name) for cls, (_, names) in INSTANCES.items() for name in names]

# The helpers in `laws/` have no bodies. `Any` would fit any signature.
OPTIONS = '# mypy: disable-error-code="empty-body", disallow-any-expr'
BRANCHES = ast.If | ast.IfExp | ast.BoolOp | ast.Match | ast.While | ast.For | ast.Try


def last_named(name, nodes):
    """The last definition, which is the one that counts if there are overloads."""
    return [node for node in nodes if getattr(node, "name", None) == name][-1]


@cache
def parsed(path):
    """Every caller gets the same tree, so copy it before you change it."""
    return ast.parse(path.read_text("utf-8"))


def real_class(cls):
    path, _ = INSTANCES[cls]
    return last_named(cls, parsed(ROOT / "fp_puzzles" / path).body)


def real_method(cls, name):
    return last_named(name, real_class(cls).body)


def with_sharp_types(signature, method):
    """The method's body, with the signature's types for it and for each function inside it."""
    result = deepcopy(method)
    for node in ast.walk(result):
        # Under `if self.a is None`, say, mypy would check nothing: it knows that an A is no None.
        assert not isinstance(node, BRANCHES), "a branch may go unchecked"
        if isinstance(node, ast.FunctionDef):
            sharp = last_named(node.name, ast.walk(signature))
            assert parameters(node) == parameters(sharp), f"{node.name} has other parameters"
            decorators = {ast.unparse(each) for each in node.decorator_list}
            assert decorators <= {"classmethod", "staticmethod"}, "a decorator would go unchecked"
            node.args, node.returns, node.decorator_list = sharp.args, sharp.returns, []
    return result


def parameters(function):
    arguments = [*function.args.posonlyargs, *function.args.args]
    return [argument.arg for argument in arguments if argument.arg != "cls"]


def objections(bodies, folder):
    """For each pair of a class's name and a method, what mypy says of it; "" if it fits."""
    files = {}
    spans = []
    for number, (cls, method) in enumerate(bodies):
        file = f"{cls.lower()}.py"
        module = parsed(SIGNATURES / file)
        if file not in files:
            files[file] = [OPTIONS, *helpers_only(module, cls).splitlines()]
        lines = files[file]
        function = with_sharp_types(last_named(method.name, module.body), method)
        function.name = f"body_{number}"
        start = len(lines) + 1
        lines += ast.unparse(function).splitlines()
        spans.append([(file, line) for line in range(start, len(lines) + 1)])
    for file, lines in files.items():
        (folder / file).write_text("\n".join(lines), "utf-8")
    errors = without_plugin(folder, list(files))
    said = ["".join(errors.pop(place, "") for place in span) for span in spans]
    assert errors == {}, "the signatures themselves have errors"
    return said


def helpers_only(module, cls):
    _, names = INSTANCES[cls]
    kept = [node for node in module.body if getattr(node, "name", None) not in names]
    return ast.unparse(ast.Module(kept, type_ignores=[]))
