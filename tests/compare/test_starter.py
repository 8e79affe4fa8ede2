"""The starter: its examples are true, it earns nothing, and reports lead through it in order."""

import re
from pathlib import Path

import pytest

from fp_puzzles.compare.haskell import packaged, reference_part
from fp_puzzles.compare.reports.report import NOT_WRITTEN, Report, Result
from fp_puzzles.compare.reports.text import as_text
from fp_puzzles.compare.scheme import FUNCTIONS, INSTANCES, MARKS, PARTS_IN_ORDER
from tests.compare.support import PLAIN, edited, mark, write
from tests.ghc import ghci
from tests.support import needs_ghc, run

STARTER = packaged("Starter.hs")
STARTERS = {"new": STARTER, "old": (Path(__file__).parent / "BareStarter.hs").read_text("utf-8")}
AIDS = STARTER.partition("-- Part 1:")[0]
PARTS = dict(re.findall(r"(?m)^-- Part \d+: (.*)\n((?:.+\n)+)", STARTER))
REFERENCE = {part: reference_part(part) for part in PARTS}

# Right too, but it takes the other way wherever the marker leaves a choice.
CONTRARY = REFERENCE | {
    "Foldable Board": """instance Foldable Board where
  foldr f end board = foldr f end (concatMap (foldr (:) []) (byRows board))
byRows (Board (Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p))) =
  Four (Four a b c d) (Four e f g h) (Four i j k l) (Four m n o p)""",
    "Traversable Board": """instance Traversable Board where
  traverse f board = Board . byRows . Board <$> traverse (traverse f) (byRows board)""",
    "instantiate": """instantiate v d (NotEqual x y) = NotEqual (set y) (set x)
  where set hole = if hole == Variable v then Concrete d else hole""",
    "generateConstraints": f"""generateConstraints board =
  reverse [NotEqual y x | NotEqual x y <- everyRule board, not (isTrue x y)]
isTrue (Concrete x) (Concrete y) = x /= y
isTrue _ _ = False
{REFERENCE["generateConstraints"].replace("generateConstraints", "everyRule")}""",
    "cellToHole": """cellToHole Unknown = State (\\n -> (Variable (n + 7), n + 2))
cellToHole (Known d) = State (\\n -> (Concrete d, n + 1))""",
    "solver": edited("D1, D2, D3, D4", "D4, D3, D2, D1", text=REFERENCE["solver"]),
}


def filled(bodies):
    """The starter, with these parts written."""
    text = "{-# OPTIONS_GHC -w #-}\n" + STARTER
    for part, body in bodies.items():
        stub = re.search(r"(?m)^(instance .*\n(  .*\n)+|\w+ = undefined\n)", PARTS[part])[0]
        text = edited(stub, body + "\n", text=text)
    return text.replace("P'.", "")


def examples(text):
    found = re.findall(r"(?m)^-- >>> (.*)\n((?:-- (?!>>>).*\n)*)", text)
    return [(line, re.sub(r"(?m)^-- ", "", shown).removesuffix("\n")) for line, shown in found]


def check_examples(wanted, source, folder):
    write(folder, {"Sudoku.hs": source})
    with ghci(folder / "Sudoku.hs") as evaluate:
        assert [(line, evaluate(line)) for line, _ in wanted] == wanted


def test_every_part_stands_in_order_and_has_an_example():
    assert list(PARTS) == PARTS_IN_ORDER
    assert sorted(PARTS) == sorted(FUNCTIONS + INSTANCES)
    assert all(map(examples, PARTS.values()))
    assert len(examples(STARTER)) == STARTER.count("-- >>>")


@needs_ghc
def test_the_aids_need_no_part(tmp_path):
    assert len(examples(AIDS)) == 4
    check_examples(examples(AIDS), STARTER, tmp_path)


@needs_ghc
@pytest.mark.parametrize("bodies", [REFERENCE, CONTRARY], ids=["reference", "contrary"])
def test_every_example_holds_for_a_right_solution(bodies, tmp_path):
    check_examples(examples(STARTER), filled(bodies), tmp_path)


@needs_ghc
@pytest.mark.exhaustive
def test_the_contrary_solution_is_right():
    assert mark(filled(CONTRARY)).status == "pass"


@needs_ghc
@pytest.mark.exhaustive
@pytest.mark.parametrize("part", PARTS)
def test_an_example_needs_no_later_part(part, tmp_path):
    so_far = PARTS_IN_ORDER[: PARTS_IN_ORDER.index(part) + 1]
    source = filled({each: REFERENCE[each] for each in so_far})
    check_examples(examples(PARTS[part]), source, tmp_path)


@needs_ghc
@pytest.mark.parametrize("age", ["new", pytest.param("old", marks=pytest.mark.exhaustive)])
def test_no_part_of_a_starter_is_written(age):
    report = mark(STARTERS[age], quick=True)
    assert (report.marks, list(report.compile_errors)) == (0, [])
    assert {(each.part, each.cause) for each in report.results} == {
        (part, NOT_WRITTEN) for part in PARTS
    }
    text = as_text(report, full=False)
    assert "Not written yet" not in text
    assert text.endswith("\n\nNext: write Functor Four.")


@needs_ghc
@pytest.mark.exhaustive
@pytest.mark.parametrize("age", STARTERS)
def test_a_starter_is_no_rival_to_a_solution(age):
    report = mark({"Sudoku.hs": STARTERS[age], "mine.hs": PLAIN}, only=["substitute"], quick=True)
    assert (report.status, report.used, report.unused) == ("pass", ["mine.hs"], ["Sudoku.hs"])


@pytest.mark.parametrize("full", [False, True])
def test_the_next_part_is_the_first_in_the_starter_that_needs_work(full):
    results = [
        Result("Functor Logic", "behaviour", "fail", cause="is wrong"),
        Result("Functor State", "behaviour", "skip", cause="needs Monad State"),
        Result("Monad State", "behaviour", "fail", cause="is wrong"),
        Result("solver", "rules", "fail", cause=NOT_WRITTEN),
    ]
    weights = {item: MARKS[item] for item in ("solver", "instances")}
    text = as_text(Report("a", weights, "9.0.2", True, results), full=full)
    assert re.findall("FAIL (.*) is wrong", text)[0] == "Monad State"
    assert text.endswith("\nNext: mend Monad State.")


@needs_ghc
@pytest.mark.exhaustive
def test_one_instance_is_checked_and_gets_no_mark(tmp_path):
    write(tmp_path, {"a.hs": filled({"Functor Four": REFERENCE["Functor Four"]})})
    done = run("compare", "a.hs", "--only=Functor Four", cwd=tmp_path)
    assert done.returncode == 0
    assert done.stdout.startswith("a.hs: pass\n  Functor Four        -  passes\n  Checked")
    assert done.stdout.endswith("Next: leave out --only, to see what is left to do.\n")

    done = run("compare", "a.hs", "--only=Monad State", "--only=solver", cwd=tmp_path)
    assert done.returncode == 1
    assert done.stdout.startswith("a.hs: 0 of 5 marks; needs work on solver, Monad State\n")
    assert done.stdout.endswith("Next: write Monad State.\n")


@pytest.mark.parametrize("option", ["--out=marks", "--class=.", "--format=csv", "--format=json"])
def test_one_instance_reaches_no_gradebook(option, tmp_path):
    done = run("compare", "a.hs", "--only=Functor Four", option, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert "one instance has no mark" in done.stderr
