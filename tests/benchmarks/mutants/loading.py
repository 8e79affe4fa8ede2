"""Make the mutants, load one, and see whether it runs at all."""

import ast
import linecache
import sys
import types
import warnings
from pathlib import Path

from hypothesis import strategies as st
from returns.maybe import Maybe, Some

from fp_puzzles.laws import Subject, laws_of
from fp_puzzles.laws.definition.membership import missing
from fp_puzzles.laws.definition.subject import itself
from fp_puzzles.laws.families import FAMILIES
from fp_puzzles.laws.sampling.stock import sample
from tests.benchmarks.mutants import instances
from tests.benchmarks.mutants.operators import mutants

SOURCE = Path(instances.__file__).read_text("utf-8")
NOTES = Path(__file__).with_name("lawful.txt").read_text("utf-8").splitlines()
LAWFUL = {line for line in NOTES if line and not line.startswith("#")}


def mutants_of(names):
    """Of the classes with these names, or of all."""
    classes = [node for node in ast.parse(SOURCE).body if isinstance(node, ast.ClassDef)]
    return [each for cls in classes if cls.name in (names or [cls.name]) for each in mutants(cls)]


def laws_about(name, module):
    observe = module.outcomes if name == "State" else itself
    cls, containers = getattr(module, name), module.CONTAINERS[name]
    subject = Subject(cls, containers, observe, shapes=module.SHAPES.get(name))
    return laws_of(subject, *(f for f in FAMILIES if f.parametric and not missing(subject, f)))


def load(mutant):
    """The module of instances, with one class replaced."""
    module = sys.modules["mutated"] = types.ModuleType("mutated")
    source = SOURCE + "\n" + mutant.source
    linecache.cache["<mutant>"] = (0, None, source.splitlines(True), "<mutant>")  # For a proof.
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):  # Such as of `is 0`.
        exec(compile(source, "<mutant>", "exec"), vars(module))
    return module


def crashes(mutant, module):
    cls, containers = getattr(module, mutant.cls), module.CONTAINERS[mutant.cls]
    numbers, functions = containers(st.integers(0, 3)), containers(st.just(str))
    for x, y, fs in sample(lambda data: data.draw(st.tuples(numbers, numbers, functions)), 10):
        arguments = {
            **dict.fromkeys(["map", "alt", "modify"], (str,)),
            **dict.fromkeys(["from_value", "from_failure", "put"], (1,)),
            **dict.fromkeys(["bind", "lash"], (lambda _, y=y: y,)),
            "apply": (fs,),
            "plus": (y,),
            "foldr": (lambda a, rest: (a, rest), ()),
            "traverse": (Some, Maybe.from_value),
        }
        try:
            result = getattr(x, mutant.method)(*arguments.get(mutant.method, ()))
            result = result.unwrap() if mutant.method == "traverse" else result
            if mutant.method != "foldr" and not isinstance(result, cls):
                return True
            if cls.__name__ == "State":
                [(a, s) for a, s in module.outcomes(result)]
        except Exception:
            return True
    return False
