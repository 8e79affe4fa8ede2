"""Every example in the README and the docs runs.

A page's blocks run in order, in one namespace and one scratch directory:

- ``python`` is executed, or saved if its first line is a file's name, such as ``# mine.py``;
- ``pycon`` is a doctest;
- ``console`` has ``$`` lines for bash, each followed by its output; ``...`` stands for anything;
- ``py`` and ``haskell`` are quotations, which test_guide.py holds to the source;
- ``hs`` is a worked example, which test_guide.py runs under GHC.

The pages of the guide share the files that they save.
"""

import doctest
import os
import re
import subprocess
import sys
import types
from pathlib import Path

import pytest

from tests.compare.support import needs_bwrap
from tests.support import LONG_ON_EVERY_PYTHON, ROOT, needs_ghc, run

GUIDE = sorted((ROOT / "docs" / "guide").glob("*.md"))
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# Their examples check whole families of laws, make a long search, or mark several solutions.
LONG_PAGES = ["course.md", "laws.md", "programs.md", "proofs.md", "traverse.md"]
LONG_PAGES += ["assignment.md", "class.md"]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def files(*pages):
    """The text of each file that some pages save, by its name."""
    codes = [code for page in pages for language, code in blocks(page) if language == "python"]
    return {named[1]: code for code in codes if (named := re.match(r"# (\w+\.py)\n", code))}


def case(page):
    runs_ghc = "$ fp-puzzles compare" in page.read_text("utf-8")
    marks = [needs_ghc] if runs_ghc else []
    if "$ fp-puzzles compare --class" in page.read_text("utf-8"):
        marks.append(needs_bwrap)
    if page.name in LONG_PAGES:
        marks.extend(LONG_ON_EVERY_PYTHON)
    return pytest.param(page, id=page.name, marks=marks)


def run_python(code, namespace):
    if named := re.match(r"# (\w+)\.py\n", code):
        Path(f"{named[1]}.py").write_text(code, "utf-8")
        sys.modules.pop(named[1], None)
    else:
        exec(code, namespace)


def run_pycon(session, namespace):
    test = doctest.DocTestParser().get_doctest(session, {}, "block", None, 0)
    test.globs = namespace
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, clear_globs=False)
    assert tried
    assert not failed


def run_console(session, _namespace):
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE)
    assert examples
    for command, expected in examples:
        actual = subprocess.run(
            ["bash", "-c", f"exec 2>&1; {command}"], capture_output=True, encoding="utf-8"
        ).stdout
        actual = re.sub(r"fp-puzzles: this run is not isolated.*\n", "", actual)  # No bubblewrap.
        matches = doctest.OutputChecker().check_output(expected, actual, doctest.ELLIPSIS)
        assert matches, f"$ {command}\n{actual}"


RUNNERS = {"python": run_python, "pycon": run_pycon, "console": run_console}


@pytest.mark.parametrize("page", [case(page) for page in PAGES])
@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")  # own-problems.md says so.
def test_examples(page, tmp_path, monkeypatch):
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # A page may rewrite a file at once.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    if page in GUIDE:
        for code in files(*GUIDE).values():
            run_python(code, {})
    module = types.ModuleType("page")
    monkeypatch.setitem(sys.modules, "page", module)
    for language, text in blocks(page):
        if language in RUNNERS:
            RUNNERS[language](text, vars(module))


def test_the_readme_shows_the_output_of_its_first_command():
    (_, command), (_, shown) = [b for b in blocks(PAGES[0]) if b[0] in ("sh", "text")][:2]
    result = run(*command.split("bin/fp-puzzles")[1].split())
    assert result.stdout + result.stderr == shown


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"`.*?`", "", prose(page), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_code_fits_github_s_column(page):
    widest = 115  # What 1,012 px holds of GitHub's code font, less its padding.
    lines = [line for _, code in blocks(page) for line in code.splitlines()]
    assert [line for line in lines if len(line) > widest] == []
