"""A solution has the settings of the component that holds it, and only Haskell is taken."""

import json
from dataclasses import asdict

import pytest

from fp_puzzles.compare.intake.components import MOST_WAYS
from fp_puzzles.compare.intake.files import BadSubmission
from fp_puzzles.compare.intake.submission import read_path
from tests.compare.support import (
    IMPORT,
    PLAIN,
    PRAGMA,
    REST,
    SUBSTITUTE,
    TYPES,
    edited,
    mark,
    settings,
    write,
)
from tests.support import needs_ghc

CABAL = """\
common shared
  default-language: Haskell2010
Library
  import: shared
  hs-source-dirs: ./src/
  other-extensions: CPP
  -- default-extensions: Safe
  ghc-options: -Wall -XLambdaCase
               -pgmF=other -DN=4 -- Why
executable a
  main-is: Main.hs
  default-extensions: NoImplicitPrelude
executable b
  main-is: Other.hs
  if flag(x)
    cpp-options: -DX
  elif os(osx)
    cpp-options: -DY
  else
    cpp-options: -DZ
"""
STACK = """\
default-extensions:
- LambdaCase # Why
library: {source-dirs: src}
tests:
  spec:
    source-dirs: [test]
    language: GHC2021
    when: {condition: os(osx), ghc-options: -O -XGADTs}
"""
LAMBDA_CASE = edited(SUBSTITUTE, "substitute v d = fmap (\\case hole -> set v d hole)")


def ways(folder, files):
    write(folder, files)
    sources = read_path(folder)
    json.dumps(asdict(sources))
    return {file: [" ".join(way) for way in each] for file, each in sources.ways.items()}


def test_each_file_has_its_own_components_options(tmp_path):
    files = dict.fromkeys(["src/A.hs", "Main.hs", "Other.hs"], "")
    assert ways(tmp_path, {"a.cabal": CABAL, **files}) == {
        "src/A.hs": ["-XHaskell2010 -XLambdaCase -DN=4"],
        "Main.hs": ["-XNoImplicitPrelude"],
        "Other.hs": ["-DZ", "-DY", "-DX"],
    }


def test_a_stack_project(tmp_path):
    shared = "-XHaskell2010 -XLambdaCase"
    assert ways(tmp_path, {"package.yaml": STACK, "src/A.hs": "", "test/B.hs": ""}) == {
        "src/A.hs": [shared],
        "test/B.hs": [f"{shared} -XGHC2021", f"{shared} -XGHC2021 -XGADTs"],
    }


def test_a_project_reaches_only_the_files_below_it(tmp_path):
    assert ways(tmp_path, {"old/a.cabal": CABAL, "A.hs": ""}) == {"A.hs": [""]}


@pytest.mark.parametrize("text", ["", "[", "- 1", "library: 3", "when: &a {when: *a}"])
def test_an_odd_package_yaml_does_no_harm(tmp_path, text):
    assert ways(tmp_path, {"package.yaml": text, "A.hs": ""})["A.hs"] in ([""], ["-XHaskell2010"])


def test_many_conditions_give_few_ways(tmp_path):
    conditions = "".join(f"  if flag(f{n})\n    cpp-options: -DF{n}\n" for n in range(40))
    found = ways(tmp_path, {"a.cabal": f"library\n{conditions}", "A.hs": ""})["A.hs"]
    assert (len(found), found[0], found[-1].count("-D")) == (MOST_WAYS, "", 40)


def library(lines, text=PLAIN):
    return {"src/Sudoku.hs": text, "a.cabal": f"library\n  hs-source-dirs: src\n{lines}"}


PROJECTS = {
    "an executable's extension": {
        **library("executable a\n  hs-source-dirs: app\n  default-extensions: RebindableSyntax"),
        "app/Main.hs": "import Prelude\nmain = pure ()\n",
    },
    "ghc-options": library("  ghc-options: -Werror -XLambdaCase", LAMBDA_CASE),
    "a condition that is needed": library(
        "  if impl(ghc > 8)\n    default-extensions: LambdaCase, FromTheFuture\n"
        "  if os(windows)\n    default-extensions: NoImplicitPrelude",
        LAMBDA_CASE,
    ),
    "a condition that is not": library(
        "  if flag(stub)\n    cpp-options: -DSTUB",
        edited(
            PRAGMA, "{-# LANGUAGE CPP, RankNTypes #-}\n",
            SUBSTITUTE, f"#ifdef STUB\nsubstitute = undefined\n#else\n{SUBSTITUTE}\n#endif",
        ),
    ),
    "an unknown extension that is not needed": library("  default-extensions: FromTheFuture"),
    "two components": {
        "a.cabal": "library\n  hs-source-dirs: src\n  default-extensions: MultiWayIf\n"
        "executable a\n  hs-source-dirs: app\n  default-extensions: LambdaCase",
        "src/Types.hs": f"module Types where\n{TYPES}\none = if | True -> ()\n",
        "app/Main.hs": f"import Types\n{IMPORT}{REST}\nmain = (\\case () -> print 1) one\n",
    },
}  # fmt: skip


@needs_ghc
@pytest.mark.exhaustive
@pytest.mark.parametrize("name", PROJECTS)
def test_a_right_project_passes(name):
    report = mark(PROJECTS[name], only=["substitute"], quick=True)
    assert (report.error, report.compile_errors, report.status) == ("", [], "pass")


@needs_ghc
@pytest.mark.exhaustive
def test_an_unknown_extension_that_may_be_needed_names_the_version():
    files = library("  default-extensions: FromTheFuture", LAMBDA_CASE)
    error = mark(files, only=["substitute"], quick=True).error
    assert f"FromTheFuture, which GHC {settings().toolchain.version} does not know" in error


@needs_ghc
@pytest.mark.exhaustive
def test_a_type_error_costs_marks_under_any_conditions():
    lines = "  if impl(ghc > 8)\n    default-extensions: LambdaCase, FromTheFuture"
    text = edited(SUBSTITUTE, "substitute v d = \\case _ -> True")
    report = mark(library(lines, text), only=["substitute"], quick=True)
    assert (report.error, report.marks) == ("", 0)
    assert "Bool" in report.compile_errors[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.py", "solver = 1\n"), ("A.java", "class Board {}\n"), ("a.txt", "def f(): pass\n")],
)
def test_another_language_is_told_that_compare_takes_haskell(tmp_path, name, text):
    write(tmp_path, {name: text})
    for path in (tmp_path, tmp_path / name):
        with pytest.raises(BadSubmission, match="compare takes Haskell"):
            read_path(path)


@needs_ghc
def test_haskell_in_a_comment_does_not_bring_a_parse_error():
    error = mark({"a.py": "# data Four a\nclass Four: pass\n"}, "a.py").error
    assert error.startswith("a.py cannot be read as Haskell, and compare takes Haskell")


@needs_ghc
@pytest.mark.exhaustive
def test_haskell_may_have_any_name():
    assert mark({"a.bak": PLAIN}, "a.bak", only=["substitute"], quick=True).status == "pass"
    assert "parse error" in mark({"a.txt": f"{PLAIN}f = )\n"}, "a.txt").error
