"""Files that do not compile: an error costs only what needs it, or else nothing is marked."""

from textwrap import indent

import pytest

from fp_puzzles.compare.reports.data import as_json
from fp_puzzles.compare.reports.text import as_text
from tests.compare.support import (
    HEADER,
    IMPORT,
    PLAIN,
    PRAGMA,
    REST,
    SUBSTITUTE,
    TYPES,
    edited,
    failures,
    items,
    mark,
    tiered,
)
from tests.support import needs_ghc

pytestmark = needs_ghc

WRONG = edited(SUBSTITUTE, "substitute v _ = fmap (set v D1)")
BIRDS = indent(edited(SUBSTITUTE, "substitute v d (Bored b) =\n  Board b"), "> ")

# Each costs `substitute` its 2 marks and nothing else, with these words for a cause.
IN_SUBSTITUTE = {
    "type error": ("a.hs:60:18: Couldn't match", edited(SUBSTITUTE, "substitute v d = True")),
    "hole": ("Found hole", edited(SUBSTITUTE, "substitute v d = fmap _")),
    "unknown name": ("not in scope", edited(SUBSTITUTE, "substitute v d = fmap (sett v d)")),
    "unknown module": ("M.map", edited(SUBSTITUTE, "substitute v d = M.map (set v d)")),
    "unknown type": ("Digt", edited("substitute :: Int -> Digit", "substitute :: Int -> Digt")),
    "unknown constructor": ("a.lhs:60:19: Not in scope", {"a.lhs": BIRDS}),
    "bare signature": ("Next: write substitute.", edited(SUBSTITUTE, "")),
    "bare helper": ("lacks an", edited(SUBSTITUTE, "substitute = (%%)\n(%%) :: a")),
    "undefined": ("undefined at a.hs:60", edited(SUBSTITUTE, "substitute v d = fmap undefined")),
    "exception": ("exception: todo", edited(SUBSTITUTE, 'substitute = error $ "\\ESC[1mtodo"')),
    "exported and missing": ("Next: write substitute.", edited(
        HEADER, "module Sudoku (solver, substitute) where\n", SUBSTITUTE, "", "substitute ::", "--"
    )),
    "shared signature": ("gives a wrong answer", edited(
        "substitute ::", "replace = substitute\nreplace, substitute ::", text=WRONG
    )),
    "general signature": ("gives a wrong answer", edited(
        "substitute :: Int -> Digit -> Board Hole -> Board Hole",
        "other = substitute 0 D1 []\nsubstitute :: Functor f => Int -> Digit -> f Hole -> f Hole",
        text=WRONG,
    )),
    "macros": ("gives a wrong answer", edited(
        PRAGMA, "{-# LANGUAGE CPP #-}\n#define ONE fmap (set v D1)\n",
        SUBSTITUTE, "substitute v _ =\n#if 1\n  ONE\n#else\n  undefined\n#endif",
    )),
}  # fmt: skip


@pytest.mark.parametrize("name", tiered(IN_SUBSTITUTE, "unknown constructor"))
def test_an_error_costs_its_own_item(name):
    cause, files = IN_SUBSTITUTE[name]
    report = mark(files, quick=True, only=["substitute", "solver", "sudoku"])
    assert (report.error, report.marks) == ("", 7)
    assert (items(report, "fail"), items(report, "skip")) == ({"substitute"}, {"solver", "sudoku"})
    assert cause in as_text(report, full=False)
    assert "  solver              5/5  needs substitute;" in as_text(report, full=False)


ELSEWHERE = {
    "unused helper": (21, PLAIN + "helper :: Intt\nhelper = 1\nother :: Int\nother = True\n"),
    "import": (21, edited(IMPORT, "import Control.Monad (app, ap, liftM, liftN)\n")),
    "deriving": (21, edited("Hole deriving (Eq, Ord, Show)", "Hole deriving (Eq, Ord, Shwo)")),
    "method": (20, edited("where traverse f (Board", "where travers f (Board")),
    "no instance": (20, edited("instance Functor Board", "-- instance Functor Board")),
    "empty instance": (20, edited(" where fmap f (Board b) = Board (fmap (fmap f) b)", "")),
    "misnamed": (19, edited("sudoku ::", "solve ::", "sudoku puzzle", "solve puzzle")),
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ELSEWHERE)
def test_an_error_elsewhere(name):
    report = mark(ELSEWHERE[name][1], quick=True)
    assert (report.status, report.marks) == ("fail", ELSEWHERE[name][0])
    assert len({failure.part for failure in failures(report)}) == (report.marks < 21)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN.replace("NotEqual", "NotEquals"), "`data Constraint = NotEqual Hole Hole`"),
        (
            PLAIN.replace("instantiate v d", "instantiate d v")
            .replace("instantiate :: Int -> Digit", "instantiate :: Digit -> Int"),
            "the assignment's type, Int -> Digit -> Constraint -> Constraint, but Digit -> Int",
        ),
    ],
    ids=["constructor", "arguments"],
)  # fmt: skip
def test_nothing_of_the_harness_shows(text, cause):
    report = mark(text, quick=True)
    assert cause in next(each.cause for each in failures(report) if each.part == "instantiate")
    assert report.score("sudoku") == 2
    for word in ("P'", "Json", "FpPuzzles", "interactive", "Ghci", "fp-puzzles"):
        assert word not in as_text(report, full=True) + as_json(report)


@pytest.mark.exhaustive
def test_the_types_alone_are_told_where_to_start():
    report = mark(TYPES)
    assert (report.status, report.marks) == ("fail", 0)
    assert "12 not written" in as_text(report, full=False)
    assert as_text(report, full=False).endswith("Next: write Functor Four.")


UNMARKED = {
    "a.hs:60:23: error:\n  parse error on input": edited(
        SUBSTITUTE, "substitute v d = fmap ) (set v d)"
    ),
    "It has curly quotes": PLAIN + "frame = “/--\\\\”\n",
    "Name one file of: a.hs, old/a.hs": {"a.hs": PLAIN, "old/a.hs": WRONG},
    "Name one file of: a.hs, b.hs": {"a.hs": PLAIN, "b.hs": f"{PLAIN})"},
    "imports Data.Sudoku.Extra": edited(IMPORT, f"{IMPORT}import Data.Sudoku.Extra\n"),
    "Types.hs:2:1: error": {"a.hs": f"import Types\n{REST}", "Types.hs": "module Types where\n)"},
    "not look like this assignment": "data Board = Board [[Int]]\nsudoku :: Int\nsudoku = 9\n",
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("words", UNMARKED)
def test_what_cannot_be_marked_says_why(words):
    report = mark(UNMARKED[words], quick=True)
    assert as_text(report, full=False).startswith("a: not marked\n")
    assert words in report.error
