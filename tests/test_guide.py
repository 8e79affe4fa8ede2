"""The guide quotes the real source and all of the twins, and its examples and pictures are true."""

import ast
import re
import runpy
from xml.etree import ElementTree

import pytest

from fp_puzzles import Board, State
from fp_puzzles.typeclasses import traverse
from tests.cli.support import invoke
from tests.ghc import ghci
from tests.support import QUEENS_TWIN, ROOT, TWIN, needs_ghc
from tests.test_docs import GUIDE, blocks, files

README = ROOT / "README.md"
QUOTED = ["effects/*.py", "sudoku/*.py", "queens/*.py"]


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


def quotes(pages, language):
    return [code for page in pages for kind, code in blocks(page) if kind == language]


def paragraphs(texts):
    return sorted(part for text in texts for part in text.strip().split("\n\n"))


def dumps(*nodes):
    return [ast.dump(node) for node in nodes]


def head(cls):
    return dumps(*cls.decorator_list, *cls.bases, *cls.keywords)


def definitions(twin):
    """Its paragraphs, from the one after the imports."""
    return re.split(r"\nimport .*\n\n", twin.read_text())[1]


@pytest.mark.parametrize(("pages", "least"), [(GUIDE, 25), ([README], 1)])
def test_the_python_is_the_source(pages, least):
    """A function is quoted whole. A class is quoted with some of its members, each whole."""
    quoted = [node for code in quotes(pages, "py") for node in parse(code)]
    assert len(quoted) >= least
    for node in quoted:
        if isinstance(node, ast.ClassDef):
            [real] = [each for each in SOURCE if getattr(each, "name", "") == node.name]
            assert head(node) in (head(real), dumps(ast.Constant(...)))
            assert set(dumps(*node.body)) <= set(dumps(*real.body)), node.name
        else:
            assert ast.dump(node) in dumps(*SOURCE), ast.unparse(node)


def test_the_haskell_is_the_twins():
    twins = paragraphs(map(definitions, [TWIN, QUEENS_TWIN]))
    assert paragraphs(quotes(GUIDE, "haskell")) == twins
    assert set() < set(paragraphs(quotes([README], "haskell"))) < set(twins)


@needs_ghc
@pytest.mark.parametrize("name", ["logic.md", "state.md"])
def test_each_line_of_a_worked_example_has_the_same_value(name):
    *givens, worked = quotes([ROOT / "docs/guide" / name], "hs")
    with ghci(TWIN) as evaluate:
        for definition in "".join(givens).splitlines():
            assert evaluate(definition) == ""
        first, *others = [evaluate(line.removeprefix("=")) for line in worked.splitlines()]
    assert "error" not in first
    assert len(others) >= 4
    assert set(others) == {first}


@pytest.mark.parametrize("letters", [Board.from_rows(["abcd", "efgh", "ijkl", "mnop"]), [*"abc"]])
def test_the_plain_state_traverses_as_the_real_one_does(letters, tmp_path):
    saved = tmp_path / "plain_state.py"
    saved.write_text(files(*GUIDE)[saved.name], "utf-8")
    plain = runpy.run_path(saved)["State"]

    def numbered(state):
        return traverse(lambda letter: state(lambda n: (f"{letter}{n}", n + 1)), letters).run(0)

    assert numbered(plain) == numbered(State)


@pytest.mark.parametrize("page", ["README.md", "docs/assignment.md", "docs/compare.md"])
def test_a_student_s_first_pages_give_nothing_away(page):
    solution = {line.strip() for line in definitions(TWIN).splitlines()}
    secrets = solution - {line.strip() for line in invoke("starter").stdout.splitlines()}
    text = (ROOT / page).read_text("utf-8")
    assert len(secrets) > 40
    assert [line for line in secrets if "=" in line and line in text] == []


@pytest.mark.parametrize("page", [ROOT / "docs/haskell.md", *GUIDE], ids=lambda page: page.name)
def test_the_guide_warns_at_its_top(page):
    assert "holds a whole solution" in page.read_text("utf-8").split("\n\n")[1]


# To draw a picture again, run its command below. Pipe a graph through `dot -Tsvg`.
PICTURES = ROOT / "docs/pictures"


def test_the_board_is_the_product_s():
    drawn = invoke("sudoku", "4...2..3..1.1..4", "--format=svg").stdout
    assert (PICTURES / "board.svg").read_text("utf-8") == drawn


@pytest.mark.parametrize(("name", "options"), [("search", []), ("numbering", ["--numbering"])])
def test_a_graph_is_the_product_s(name, options):
    """Each version of Graphviz has a layout of its own, so compare the boxes and the arrows."""
    dot = invoke("explain", "4X2Y", "--format=dot", *options).stdout
    assert drawn_parts(PICTURES / f"{name}.svg") == stated_parts(dot) != {}


def stated_parts(dot):
    boxes = re.findall(r'^  (\w+) \[label="(.*)", .*fillcolor=(\w+)', dot, re.MULTILINE)
    arrows = re.findall(r'^  (\w+) -> (\w+)(?: \[label="(.*)"\])?;', dot, re.MULTILINE)
    parts = {f"{start}->{end}": (label.split(), "black") for start, end, label in arrows}
    for name, label, colour in boxes:
        parts[name] = (label.replace("\\l", " ").replace("\\\\", "\\").split(), colour)
    return parts


def drawn_parts(picture):
    parts = {}
    for group in ElementTree.parse(picture).findall("{*}g/{*}g"):
        words = [word for line in group.findall("{*}text") for word in line.text.split()]
        parts[group.findtext("{*}title")] = (words, group.find("{*}polygon").get("fill"))
    return parts
