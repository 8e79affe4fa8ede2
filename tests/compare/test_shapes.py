"""Correct solutions get full marks, however they are written and saved."""

import codecs
from textwrap import indent

import pytest

from fp_puzzles.compare.ghc.language import is_older
from fp_puzzles.compare.haskell import packaged
from fp_puzzles.compare.reports.text import as_text
from fp_puzzles.compare.scheme import MARKS
from tests.compare.support import (
    HEADER,
    IMPORT,
    PLAIN,
    PRAGMA,
    REST,
    SOLUTIONS,
    SUBSTITUTE,
    TYPES,
    edited,
    mark,
    settings,
    tiered,
    zipped,
)
from tests.support import TWIN, needs_ghc

pytestmark = needs_ghc

CPP = "{-# LANGUAGE CPP, RankNTypes #-}\n"
LAMBDA_CASE = edited(SUBSTITUTE, "substitute v d = fmap (\\case hole -> set v d hole)")
SPLIT = {
    "src/Course/Answer.hs": f"module Course.Answer () where\nimport Course.Types\n{IMPORT}{REST}",
    "src/Course/Types.hs": f"module Course.Types where\n{TYPES}",
    "test/Spec.hs": "import Test.Hspec\nimport Course.Answer\nmain = hspec (pure ())\n",
    "Setup.hs": "main = ( this does not parse\n",
    ".ghci": ":quit\n",
}
UNSCOPED = """
instance Semigroup (State s a) where
  m <> _ = const m (same True)
    where
      same :: s -> s
      same x = x
"""
SHAPES = {
    "Haskell2010": edited(PRAGMA, f"{PRAGMA}{{-# LANGUAGE Haskell2010 #-}}\n") + UNSCOPED,
    "Haskell2010 in cabal": {
        "Sudoku.hs": edited(PRAGMA, "") + UNSCOPED,
        "a.cabal": "library\n  default-extensions: RankNTypes\n  default-language: Haskell2010\n",
    },
    "Haskell2010 for one module": {
        "a.hs": f"{{-# LANGUAGE Haskell2010 #-}}\nimport Types\n{IMPORT}{REST}{UNSCOPED}",
        "Types.hs": f"module Types where\n{TYPES}",
    },
    "older than GHC2021": PLAIN + UNSCOPED,
    "GHC2021": edited(
        PRAGMA, "#!/usr/bin/env runghc\n{-# LANGUAGE GHC2021 #-}\n",
        "instance Functor Logic where fmap = liftM",
        "instance Functor Logic where\n  fmap :: (a -> b) -> Logic a -> Logic b\n  fmap = liftM",
        "State (\\s -> (a, s))", "State (a,)",
        "instance Functor (State s) where fmap = liftM", "",
        "(s -> (a, s))", "(s -> (a, s)) deriving Functor",
    ),
    "GHC2024": edited(PRAGMA, "{-# LANGUAGE GHC2024 #-}\n", text=LAMBDA_CASE),
    "no header": edited(HEADER, "") + "main = return ()\n",
    "Main with no main": edited(HEADER, "module Main () where\n"),
    "define": edited(PRAGMA, f"{CPP}#define LAST D4\n", "D3, D4]", "D3, LAST]"),
    "own header": {
        "a.hs": edited(PRAGMA, f'{CPP}#include "include/my.h"\n', "D3, D4]", "D3, LAST]"),
        "include/my.h": "#define LAST D4\n",
    },
    "own types included": {"a.hs": edited(PRAGMA, CPP, TYPES, '#include "b.hs"\n'), "b.hs": TYPES},
    "Werror": edited(HEADER, f"{{-# OPTIONS_GHC -Wall -Werror #-}}\n{HEADER}") + "no = ()",
    "Werror while parsing": edited(PRAGMA, "{-# OPTIONS_GHC -Werror -fglasgow-exts #-}\n"),
    "bird tracks": {"a.lhs": "Prose.\n\n" + indent(PLAIN, "> ")},
    "latex": {"a.lhs": f"Prose.\n  \\begin{{code}}\n{PLAIN}\\end{{code}}\n"},
    "cabal": {
        "src/Sudoku.hs": LAMBDA_CASE,
        "a.cabal": "library\n  default-language: GHC2021\n  default-extensions:\n    LambdaCase\n",
    },
    "saved by Notepad": {"Sudoku.hs.txt": codecs.BOM_UTF8 + PLAIN.replace("\n", "\r\n").encode()},
    "modules in a zip": {"s1234567 (1).zip": zipped(SPLIT)},
    "a copy, and the starter": {"a.hs": packaged("Starter.hs"), "b.hs": PLAIN, "b (1).hs": PLAIN},
    "own foldl'": PLAIN + "foldl' :: Int\nfoldl' = 1\ntwo :: Int\ntwo = foldl' + 1\n",
    "liftA2": edited("Four <$> f a <*> f b", "liftA2 Four (f a) (f b)"),
}  # fmt: skip


@pytest.mark.parametrize("name", tiered(SHAPES, "GHC2021", "Werror", "Haskell2010"))
def test_full_marks(name):
    report = mark(SHAPES[name], only=MARKS if name == "GHC2021" else ["sudoku"], quick=True)
    assert (report.error, report.compile_errors) == ("", [])
    assert (report.status, report.marks) == ("pass", report.maximum)
    assert ("-Werror" in str(report.differences)) == (name == "Werror")
    is_old = is_older(settings().toolchain.version, "9.6")
    assert ("needs GHC 9.6" in str(report.differences)) == (name == "liftA2" and is_old)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("files", "path"),
    [
        (SPLIT, "src/Course/Answer.hs"),
        (SHAPES["own header"], "a.hs"),
        (SHAPES["cabal"], "src/Sudoku.hs"),
    ],
)
def test_a_file_brings_along_what_it_needs(files, path):
    assert mark(files, path, only=["substitute"], quick=True).status == "pass"


@pytest.mark.exhaustive
def test_an_extension_can_be_given():
    assert mark(LAMBDA_CASE, only=["substitute"], extensions=["LambdaCase"]).status == "pass"
    assert mark(LAMBDA_CASE, only=["substitute"]).status != "pass"


@pytest.mark.exhaustive
def test_the_twin_has_no_differences():
    report = mark(TWIN.read_text("utf-8"))
    assert (report.marks, report.differences, report.notes) == (21, [], [])


@pytest.mark.exhaustive
def test_what_is_left_open_is_listed():
    report = mark((SOLUTIONS / "Records.hs").read_text("utf-8").encode("latin-1"))
    assert (report.status, report.marks) == ("pass", 21)
    listed = "\n".join(report.differences)
    for words in (
        "has 112",
        "other way",
        "numbers the",
        "solutions in",
        "full board",
        "in no con",
    ):
        assert words in listed
    assert "another order" in as_text(report, full=True)
    assert "another order" not in as_text(report, full=False)
    assert "full board" in as_text(report, full=False)
    assert report.notes[0].startswith("derived instances, not written out: Functor Four, Fold")


ROWS = """
rows (Four (Four a b c d) (Four e f g h) (Four i j k l) (Four m n o p)) =
  Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p)
"""
TRUE = "isTrue (Concrete a) (Concrete b) = a /= b\nisTrue _ _ = False\n"
DIFFERENCES = {
    "row by row": ("instances", edited(
        "foldMap (foldMap f) b", "foldMap (foldMap f) (rows b)",
        "Board <$> traverse (traverse f) b", "Board . rows <$> traverse (traverse f) (rows b)",
    ) + ROWS),
    "already true": ("generateConstraints", edited("i < j,", "i < j, not (isTrue x y),") + TRUE),
    "is strict": ("instances", edited("choose items = ", "choose items = length items `seq` ")),
}  # fmt: skip


@pytest.mark.parametrize("words", tiered(DIFFERENCES, "already true"))
def test_a_difference_costs_nothing(words):
    item, text = DIFFERENCES[words]
    report = mark(text, only=[item])
    assert report.status == "pass"
    assert any(words in difference for difference in report.differences)


NOTES = {
    "solver looks like brute force": edited(
        "not (holds rules)", "null [v | Variable v <- foldr (:) [] board], not (holds rules)"
    ),
    "uses Template Haskell": edited(
        PRAGMA, "{-# LANGUAGE TemplateHaskell #-}\n", "n + 1", "n + $([| 1 |])"
    ),
    "uses CPP": SHAPES["define"],
    "uses unsafePerformIO": edited(
        IMPORT, f"{IMPORT}import qualified System.IO.Unsafe as U\n",
        "n + 1", "n + U.unsafePerformIO (pure 1)",
    ),
}  # fmt: skip


@pytest.mark.exhaustive
@pytest.mark.parametrize("words", NOTES)
def test_a_note_for_the_marker(words):
    report = mark(NOTES[words], only=["cellToHole", "solver"], quick=True)
    assert (report.status, [note[: len(words)] for note in report.notes]) == ("pass", [words])
