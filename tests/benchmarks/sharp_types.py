"""How many one-change mutants of the instances' bodies mypy rejects, under the sharp signatures."""

import ast
import tempfile
from copy import deepcopy
from pathlib import Path

from tests.benchmarks.mutants.operators import Replace, changes
from tests.types.sharp import METHODS, objections, real_class, real_method


def mutants(cls, name):
    """Each distinct mutant of a method, under the line as it now reads."""
    method = real_method(cls, name)
    members = real_class(cls).body
    fields = {each.target.id: "" for each in members if isinstance(each, ast.AnnAssign)}
    nodes = list(ast.walk(method))
    names = [node.arg for node in nodes if isinstance(node, ast.arg) and node.arg != "cls"]
    names += [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    skipped = not_code(method)
    before = ast.unparse(method).splitlines()
    found = {}
    for place, node in enumerate(nodes):
        if node in skipped:
            continue
        for change in changes(node, list(dict.fromkeys(names)), fields):
            mutant = deepcopy(method)
            Replace(list(ast.walk(mutant))[place], change).visit(mutant)
            after = ast.unparse(ast.fix_missing_locations(mutant)).splitlines()
            for number, (old, new) in enumerate(zip(before, after, strict=True)):
                if old != new:
                    found[number, new.strip()] = mutant
    return found


def not_code(method):
    """The nodes of the docstring, the annotations and the defaults."""
    tops = [method.body[0]]
    for node in ast.walk(method):
        if isinstance(node, ast.FunctionDef):
            tops += [node.args, node.returns]
    return {node for top in tops for node in ast.walk(top)}


def main():
    every = [
        (cls, mutant, line)
        for cls, name in METHODS
        for (_, line), mutant in mutants(cls, name).items()
    ]
    with tempfile.TemporaryDirectory() as folder:
        said = objections([(cls, mutant) for cls, mutant, _ in every], Path(folder))
    survivors = [each for each, objection in zip(every, said, strict=True) if not objection]
    print(f"mypy rejects {len(every) - len(survivors)} of {len(every)} mutants. It accepts:")
    for cls, mutant, line in survivors:
        print(f"  {cls}.{mutant.name}: {line}")


if __name__ == "__main__":
    main()
