"""The guide and the README quote the real source, and the guide quotes all of the twin."""

import ast

import pytest

from tests.support import ROOT, TWIN
from tests.test_docs import GUIDE, blocks

README = ROOT / "README.md"
QUOTED = ["effects/logic.py", "effects/state.py", "sudoku/*.py"]


def parse(code):
    """The statements of some code, less any docstring that has a body beside it."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:] or node.body
    return tree.body


SOURCE = [
    node
    for pattern in QUOTED
    for path in (ROOT / "fp_puzzles").glob(pattern)
    for node in parse(path.read_text("utf-8"))
]


def quotes(page, language):
    return [code for kind, code in blocks(page) if kind == language]


def paragraphs(texts):
    return sorted(part for text in texts for part in text.strip().split("\n\n"))


def dumps(*nodes):
    return [ast.dump(node) for node in nodes]


def head(cls):
    return dumps(*cls.decorator_list, *cls.bases, *cls.keywords)


@pytest.mark.parametrize(("page", "language", "least"), [(GUIDE, "python", 40), (README, "py", 2)])
def test_the_python_is_the_source(page, language, least):
    """A function is quoted whole. A class is quoted with some of its members, each whole."""
    quoted = [node for code in quotes(page, language) for node in parse(code)]
    assert len(quoted) >= least
    begun = set()
    for node in quoted:
        if isinstance(node, ast.ClassDef):
            [real] = [each for each in SOURCE if getattr(each, "name", "") == node.name]
            assert head(node) == (dumps(ast.Constant(...)) if node.name in begun else head(real))
            assert set(dumps(*node.body)) <= set(dumps(*real.body)), node.name
            begun.add(node.name)
        else:
            assert ast.dump(node) in dumps(*SOURCE), ast.unparse(node)


def test_the_guide_shows_every_private_name_that_it_uses():
    nodes = [node for code in quotes(GUIDE, "python") for node in ast.walk(ast.parse(code))]
    used, defined = set(), set()
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name):
                defined.add(name)
            case ast.Name(name, context) | ast.Attribute(_, name, context):
                (defined if isinstance(context, ast.Store) else used).add(name)
    assert {"Logic", "State", "Fold", "__call__"} <= defined
    assert {name for name in used - defined if name.startswith("_")} == set()


def test_the_haskell_is_the_twin():
    _, _, _, body = TWIN.read_text().split("\n\n", 3)  # Pragma, module and imports.
    assert paragraphs(quotes(GUIDE, "haskell")) == paragraphs([body])
    assert set() < set(paragraphs(quotes(README, "haskell"))) < set(paragraphs([body]))
