"""The side-by-side guide quotes whole definitions from the real source, and all of the twin."""

import ast
import textwrap

from tests.support import ROOT, TWIN
from tests.test_docs import GUIDE, blocks

QUOTED = ["effects/logic.py", "effects/state.py", "sudoku/*.py"]


def definitions():
    """The text of each function, method, alias and class less its methods, without docstrings."""
    found = {}
    for path in (path for name in QUOTED for path in (ROOT / "fp_puzzles").glob(name)):
        source = path.read_text("utf-8")
        for node in ast.parse(source).body:
            match node:
                case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)):
                    found[name] = text(source, node, [])
                case ast.ClassDef(name):
                    methods = [part for part in node.body if isinstance(part, ast.FunctionDef)]
                    found[name] = text(source, node, methods)
                    found |= {f"{name}.{part.name}": text(source, part, []) for part in methods}
    return found


def text(source, node, left_out):
    def span(part):
        first = min(each.lineno for each in [part, *getattr(part, "decorator_list", [])])
        return range(first - 1, part.end_lineno)

    if len(getattr(node, "body", [])) > 1 and ast.get_docstring(node):
        left_out = [node.body[0], *left_out]
    lines, hidden = source.splitlines(), {n for part in left_out for n in span(part)}
    return textwrap.dedent("\n".join(lines[n] for n in span(node) if lines[n] and n not in hidden))


def quotes(language):
    return [
        part
        for kind, code in blocks(GUIDE)
        if kind == language
        for part in code.strip().split("\n\n")
    ]


def test_the_python_is_the_source():
    source = definitions().values()
    assert len(quotes("python")) > 30
    assert [quote for quote in quotes("python") if quote not in source] == []


def test_the_haskell_is_the_whole_twin():
    _, _, _, *paragraphs = TWIN.read_text().strip().split("\n\n")  # Pragma, module and imports.
    assert sorted(quotes("haskell")) == sorted(paragraphs)
