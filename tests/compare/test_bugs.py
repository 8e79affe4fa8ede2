"""Each planted bug is charged to the item that has it, with its cause and a fair share of marks."""

import subprocess
from functools import cache

import pytest

from fp_puzzles.compare.checks.inputs import parse, puzzles, solutions
from fp_puzzles.compare.reports.text import as_text
from fp_puzzles.compare.scheme import MARKS
from fp_puzzles.sudoku import sudoku
from tests.compare.support import SUBSTITUTE, edited, failures, items, mark, tiered
from tests.support import needs_ghc

pytestmark = needs_ghc

DIGITS, SOLVE = "choose [D1, D2, D3, D4]", "solver (generateConstraints holes) holes"
EMIT, BOTH = "pure (fmap (\\(Concrete d) -> d) board)", "NotEqual (set v d x) (set v d y)"
SWAPPED = "    swapped = [(a, a + b) | a <- [0, 1, 2, 3], b <- [8, 12]]\n    cells = "

# Each bug's item, the marks that it leaves, words of its cause, and the edits that plant it.
BUGS = {
    "no_squares": ("generateConstraints", 3, "leaves out the squares",
        "[row, column, square]", "[row, column]"),
    "four_missing": ("generateConstraints", 3, "leaves out some pairs",
        "i < j,", "i < j, i + 8 /= j || i `mod` 4 > 1,"),
    "four_wrong": ("generateConstraints", 3, "pairs the wrong cells",
        "peers i j]", "peers i j /= ((i, j) `elem` swapped)]", "    cells = ", SWAPPED),
    "drops_clashes": ("generateConstraints", 3, "two equal digits", "i < j,", "i < j, x /= y,"),
    "four_rows": ("generateConstraints", 3, "as four rows", "[row, column, square]",
        "[(`div` 4), (`mod` 4), \\k -> 2 * (k `div` 8) + k `mod` 4 `div` 2]"),
    "itself": ("generateConstraints", 2, "from itself", "i < j,", "i <= j,"),
    "no_constraints": ("generateConstraints", 0, "no constraints", "i < j,", "False,"),
    "one_variable": ("cellToHole", 1, "one variable", "n + 1", "n"),
    "resets": ("cellToHole", 1, "one variable",
        "pure (Concrete d)", "State (\\_ -> (Concrete d, 0))"),
    "wrong_digit": ("cellToHole", 1, "digit", "pure (Concrete d)", "pure (Concrete (min d D3))"),
    "one_hole": ("cellToHole", 0, "digit", "n + 1", "n", "pure (Concrete d)", "pure (Variable 0)"),
    "always_one": ("substitute", 0, "wrong answer", SUBSTITUTE, "substitute v _ = fmap (set v D1)"),
    "same_board": ("substitute", 0, "as it was", SUBSTITUTE, "substitute _ _ = id"),
    "left_only": ("instantiate", 0, "on the right", "(set v d y)", "y"),
    "right_only": ("instantiate", 0, "on the left", "(set v d x)", "x"),
    "not_both": ("instantiate", 1, "stops at one side",
        "(set v d y)", "(if x == y then y else set v d y)"),
    "small_variables": ("instantiate", 1, "on the right",
        "(set v d y)", "(if v > 9 then y else set v d y)"),
    "same_constraint": ("instantiate", 0, "as it was", BOTH, "NotEqual x y"),
    "three_digits": ("solver", 2, "no solution", DIGITS, "choose [D1, D2, D3]"),
    "repeats": ("solver", 2, "more than once", EMIT, f"choose [(), ()] >> {EMIT}"),
    "own_rules": ("solver", 3, "is no solution",
        "not (holds rules)", "not (holds (generateConstraints board))"),
    "no_search": ("solver", 0, "no solution", DIGITS, "choose []"),
    "full_board": ("sudoku", 1, "is no solution",
        SOLVE, f"if Unknown `elem` puzzle then {SOLVE} else solver [] holes"),
    "first_only": ("sudoku", 1, "stops at one", SOLVE, f"choose (take 1 (answers ({SOLVE})))"),
    "no_answers": ("sudoku", 0, "no solution", SOLVE, "choose []"),
    "traverse_swaps": ("instances", 3, "wrong answer",
        "Board <$> traverse", "(\\(Four w x y z) -> Board (Four x w y z)) <$> traverse"),
    "bind_forgets_state": ("instances", 3, "pass the state on", "in n t)", "in n s)"),
    "only_a_law": ("instances", 3, "the *> law",
        "  pure a = choose [a]\n", "  pure a = choose [a]\n  _ *> n = n\n"),
}  # fmt: skip


def planted(*names):
    return edited(*(piece for name in names for piece in BUGS[name][3:]))


@cache
def report_on(name):
    return mark(planted(name), only=[BUGS[name][0]])


@pytest.mark.parametrize("name", tiered(BUGS, "four_missing", "not_both"))
def test_marks_and_cause(name):
    item, marks, cause, *_ = BUGS[name]
    report = report_on(name)
    assert (report.status, report.score(item)) == ("fail", marks)
    assert cause in failures(report)[0].cause


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "names",
    [
        ["bind_forgets_state"],
        ["traverse_swaps", "no_squares", "resets", "left_only"],
        ["always_one", "three_digits"],
    ],
    ids="+".join,
)
def test_bugs_cost_their_own_items_and_hide_no_other(names):
    report = mark(planted(*names))
    assert items(report, "fail", "error") == {BUGS[name][0] for name in names}
    assert report.marks == 21 - sum(MARKS[BUGS[name][0]] - BUGS[name][1] for name in names)
    [skipped, *_] = [each for each in report.results if each.part == "sudoku" and each.cause]
    assert skipped.status == "skip"
    assert skipped.actual.endswith("; passes with the reference's")
    lines = as_text(report, full=False).splitlines()
    assert len(lines) <= 40
    assert max(map(len, lines)) <= 100


def test_constraints_are_named_by_their_cells():
    notes = failures(report_on("four_missing"))[0].notes
    assert [note.split(",")[0] for note in notes] == [
        f"missing: {pair}"
        for pair in ("r1c1 and r3c1", "r1c2 and r3c2", "r1c3 and r3c3", "r1c4 and r3c4")
    ]


@pytest.mark.exhaustive
def test_the_input_is_shrunk_and_stays_meaningful():
    assert failures(report_on("drops_clashes"))[0].input.count("Concrete") == 2
    for name in ("three_digits", "repeats", "no_search"):
        failure = failures(report_on(name))[0]
        assert 1 <= failure.input.count("NotEqual") <= 6
        assert failure.input.partition("(Board")[2].count("Variable") == 1
        assert failure.notes[0].split(",")[0].split(": ")[1] == "4321 2143 3412 1234"


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["resets", "always_one", "repeats", "only_a_law"])
def test_the_input_can_be_pasted_into_ghci(tmp_path, name):
    failure = failures(report_on(name))[0]
    (tmp_path / "a.hs").write_text(planted(name))
    command = ["ghc", "-ignore-dot-ghci", "-e", failure.input, "a.hs"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True).strip() == failure.actual


@pytest.mark.exhaustive
def test_the_expected_solutions_are_the_references():
    assert parse("." * 16) in puzzles()
    for puzzle in puzzles():
        assert solutions(puzzle) == list(sudoku(puzzle))
