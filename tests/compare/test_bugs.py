"""Each planted bug is charged to the item that has it, and to no other."""

import subprocess

import pytest

from fp_puzzles.compare.scheme import MARKS
from tests.compare.support import SUBSTITUTE, edited, failures, items, mark, write
from tests.support import needs_ghc

pytestmark = needs_ghc

DIGITS, SOLVE = "choose [D1, D2, D3, D4]", "solver (generateConstraints holes) holes"
BUGS = {
    "generateConstraints": {
        "no_squares": ("[row, column, square]", "[row, column]"),
        "four_wrong": ("peers i j]", "peers i j /= ((i, j) `elem` swapped)]", "    cells = ",
            "    swapped = [(a, a + b) | a <- [0, 1, 2, 3], b <- [8, 12]]\n    cells = "),
        "drops_clashes": ("i < j,", "i < j, x /= y,"),
    },
    "cellToHole": {
        "one_variable": ("n + 1", "n"),
        "resets": ("pure (Concrete d)", "State (\\_ -> (Concrete d, 0))"),
        "wrong_digit": ("pure (Concrete d)", "pure (Concrete (min d D3))"),
    },
    "substitute": {
        "always_one": (SUBSTITUTE, "substitute v _ = fmap (set v D1)"),
        "todo": (SUBSTITUTE, 'substitute = error "\\ESC[31mto\\ado"'),
        "bare_signature": (SUBSTITUTE, ""),
    },
    "instantiate": {
        "left_only": ("(set v d y)", "y"),
        "right_only": ("(set v d x)", "x"),
        "small_variables": ("(set v d y)", "(if v > 9 then y else set v d y)"),
    },
    "solver": {
        "three_digits": (DIGITS, "choose [D1, D2, D3]"),
        "repeats": ("pure (fmap (\\(Concrete d) -> d) board)",
            "choose (replicate 2 (fmap (\\(Concrete d) -> d) board))"),
        "own_rules": ("not (holds rules)", "not (holds (generateConstraints board))"),
    },
    "sudoku": {
        "full_board": (SOLVE, f"if Unknown `elem` puzzle then {SOLVE} else solver [] holes"),
        "first_only": (SOLVE, f"choose (take 1 (answers ({SOLVE})))"),
        "misnamed": ("sudoku ::", "solve ::", "sudoku puzzle", "solve puzzle"),
    },
    "instances": {
        "traverse_swaps": ("Board <$> traverse",
            "(\\(Four w x y z) -> Board (Four x w y z)) <$> traverse"),
        "bind_forgets_state": ("in n t)", "in n s)"),
        "only_a_law": ("  pure a = choose [a]\n", "  pure a = choose [a]\n  _ *> n = n\n"),
        "no_instance": ("instance Traversable Board", "-- instance Traversable Board"),
    },
}  # fmt: skip
PLANTED = [(item, name) for item in BUGS for name in BUGS[item]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("bugs")


@pytest.fixture(scope="module")
def reports(folder):
    files = {name: edited(*BUGS[item][name]) for item, name in PLANTED}
    files["two"] = edited(*BUGS["substitute"]["todo"], *BUGS["solver"]["three_digits"])
    # The spare has the assignment's type, so this use of a more general one does not compile.
    general = edited("Board Hole -> Board Hole", "f Hole -> f Hole", *BUGS["substitute"]["todo"])
    files["no_spare"] = edited("substitute ::", "substitute :: Functor f =>", text=general)
    files["no_spare"] += "other = substitute 0 D1 []\n"
    write(folder, files)
    return mark(folder, list(files))


@pytest.mark.parametrize(("item", "name"), PLANTED)
def test_a_bug_costs_its_own_item(reports, item, name):
    report = reports[name]
    assert (report["status"], items(report, "fail", "error")) == ("fail", {item})
    assert 21 - MARKS[item] <= report["marks"] < 21


def test_what_needs_a_broken_part_says_so(reports):
    skipped = [check for check in reports["todo"]["checks"] if check["status"] == "skip"]
    assert {check["item"] for check in skipped} == {"solver", "sudoku"}
    assert all(check["actual"].startswith("needs substitute;") for check in skipped)
    assert failures(reports["todo"])[0]["actual"].startswith("exception: todo\n")


def test_one_bug_does_not_hide_another(reports):
    assert items(reports["two"], "fail") == {"substitute", "solver"}


def test_what_cannot_be_checked_gets_no_marks(reports):
    report = reports["no_spare"]
    assert (items(report, "fail"), items(report, "skip")) == ({"substitute"}, {"solver", "sudoku"})
    assert report["marks"] == 14  # Of solver and sudoku, only the full boards pass.


def test_constraints_are_named_by_their_cells(reports):
    actual = failures(reports["four_wrong"])[0]["actual"]
    assert (actual.count("-- missing:"), actual.count("-- extra:")) == (4, 4)
    assert "missing: r1c1 and r3c1," in actual
    assert "extra: r1c1 and r3c3," in actual


def test_the_input_is_shrunk(reports):
    assert failures(reports["drops_clashes"])[0]["input"].count("Concrete") == 2


@pytest.mark.parametrize("name", ["resets", "always_one", "repeats", "only_a_law"])
def test_the_input_can_be_pasted_into_ghci(folder, reports, name):
    failure = failures(reports[name])[0]
    command = ["ghc", "-ignore-dot-ghci", "-e", failure["input"], "-x", "hs", name]
    printed = subprocess.check_output(command, cwd=folder, text=True)
    assert printed.strip() == failure["actual"].splitlines()[0]
