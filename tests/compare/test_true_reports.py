"""Right work keeps its marks, a cause is true, and the reference reaches no report."""

import pytest

from fp_puzzles.compare.ghc.process import Process
from fp_puzzles.compare.reports.data import as_csv, as_json
from fp_puzzles.compare.reports.text import for_the_student
from tests.compare.support import IMPORT, PLAIN, edited, failures, items, mark, tiered
from tests.compare.test_bugs import planted
from tests.support import needs_ghc

pytestmark = needs_ghc
exhaustive = pytest.mark.exhaustive


def with_part(head, code, text=PLAIN):
    """The text, with other code in place of the paragraph that starts so."""
    start = text.index(head)
    return text[:start] + code + text[text.index("\n\n", start) :]


# The reference

SPIES = {
    "throws": "sudoku _ = error (unsafePerformIO copy)",
    "keeps it for later": (
        'sudoku _ = unsafePerformIO (copy >>= appendFile "kept" >> readFile "kept" >>= '
        "\\text -> length text `seq` error text)"
    ),
    "dies with it": (
        "sudoku _ = unsafePerformIO (copy >>= putStr >> hFlush stdout >> quit 1 >> undefined)"
    ),
}


@pytest.mark.parametrize("name", tiered(SPIES, "throws"))
def test_a_program_that_reads_its_own_copy_never_gets_the_reference(name):
    spy = edited(
        IMPORT,
        IMPORT + "import System.IO\nimport System.IO.Unsafe\n",
        text=PLAIN[: PLAIN.index("solver ::")],
    ) + (
        f"solver = undefined\n{SPIES[name]}\n"
        "copy = unlines . filter (elem '{') . lines <$> readFile \"fp-puzzles-copy/a.hs\"\n"
        'foreign import ccall "exit" quit :: Int -> IO ()\n'
    )
    report = mark(spy, only=["sudoku"], quick=True)
    assert (report.error, report.score("sudoku")) == ("", 0)
    everything = for_the_student(report, full=True) + as_json(report) + as_csv(report)
    assert "narrowed" not in everything
    assert "search given" not in everything


@exhaustive
def test_a_failure_beside_the_reference_shows_its_input_but_not_its_answer():
    report = mark(planted("same_constraint", "repeats"), only=["solver"])
    [failure, *_] = failures(report)
    assert "more than once" in failure.cause
    assert (bool(failure.input), failure.actual) == (True, "")
    assert "tried with the reference's version of instantiate" in for_the_student(report, full=True)


@exhaustive
def test_the_parts_for_which_the_reference_stood_in_are_named():
    report = mark(planted("same_constraint"), only=["solver"])
    assert report.findings == ["the reference stood in for these parts of yours: instantiate"]


# Free choices

CELLS = "(Board (Four (Four a b e f) (Four c d g h) (Four i j m n) (Four k l o p)))"
BY_ROWS = (
    f"instance Traversable Board where\n  traverse fn {CELLS} =\n"
    f"    (\\[a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p] -> {CELLS})\n"
    "      <$> traverse fn [a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p]\n"
    f"instance Foldable Board where\n  foldr fn z {CELLS} = FOLD\n"
    "generateConstraints :: Board Hole -> [Constraint]\n"
    "generateConstraints board = [NotEqual x y | (i, x) <- cells, (j, y) <- cells, i < j,\n"
    "    any (\\key -> key i == key j) [(`div` 4), (`mod` 4), square]]\n"
    "  where cells = zip [0 :: Int ..] (foldr (:) [] board)\n"
    "        square k = k `div` 8 * 2 + k `mod` 4 `div` 2\n"
)


REPLACED = ("instance Foldable Board", "instance Traversable Board", "generateConstraints")


def going_by_rows(fold, traverse_too=False):
    kept = [
        paragraph
        for paragraph in PLAIN.replace("\ninstance", "\n\ninstance").split("\n\n")
        if not paragraph.strip().startswith(REPLACED)
    ]
    own = BY_ROWS.replace("FOLD", fold)
    if traverse_too:
        own = own.replace("<$> traverse fn", "<$> undefined")
    return "\n\n".join([*kept, own])


@exhaustive
def test_a_second_try_keeps_the_order_that_the_student_chose():
    report = mark(going_by_rows("foldr fn z [b,a,c,d,e,f,g,h,i,j,k,l,m,n,o,p]"))
    [failure] = failures(report)[:1]
    assert {each.part for each in failures(report)} == {"Foldable Board"}
    assert failure.expected == "[1,2,5,6,3,4,7,8,9,10,13,14,11,12,15,16]"


@exhaustive
def test_if_no_order_can_be_seen_either_will_do():
    report = mark(going_by_rows("undefined", traverse_too=True), only=["generateConstraints"])
    assert report.score("generateConstraints") == 4


# Causes


def test_a_function_under_another_name_is_pointed_out():
    report = mark(PLAIN.replace("substitute", "subst"), only=["substitute"], quick=True)
    finding = "substitute is not written, but subst has its type. If that is it, rename it"
    assert finding in for_the_student(report, full=False)
    assert finding in report.notes


@exhaustive
def test_a_helper_that_the_failing_parts_share_is_named():
    text = with_part("set ", "set :: Int -> Digit -> Hole -> Hole\nset _ _ hole = hole")
    report = mark(text, only=["substitute", "instantiate"], quick=True)
    assert [each.partition(".")[0] for each in report.findings] == [
        "instantiate and substitute fail, and share set"
    ]


@exhaustive
def test_a_program_that_solves_nothing_keeps_its_marks_and_is_said_not_to_work():
    report = mark(planted("left_only"))
    assert items(report, "fail", "error") == {"instantiate"}
    assert "it does not work as handed in" in for_the_student(report, full=False)
    assert any("it does not work as handed in" in note for note in report.notes)
    assert mark(planted("only_a_law")).findings == []


@exhaustive
def test_the_constraint_that_a_board_breaks_is_shown():
    [failure, *_] = failures(mark(planted("own_rules"), only=["solver"]))
    assert ", which breaks NotEqual (Variable 0) (Concrete D4)" in failure.notes[0]


@exhaustive
def test_the_cause_of_a_lost_mark_is_not_said_to_cost_none():
    unchecked = edited(
        "  | not (holds rules) = choose []\n",
        "",
        "        solver (map",
        "        () <- choose [() | holds (map (instantiate v d) rules)]\n        solver (map",
    )
    report = mark(unchecked)
    [full_board] = [each for each in failures(report) if each.part == "sudoku"]
    assert "solver does not reject a full board" in full_board.notes[0]
    assert not any("full board" in each for each in report.differences)


LOOPS = {
    "pure = return": ("pure a = choose [a]", "pure = return", "Applicative Logic", "pure"),
    "no allocation": ("pure a = choose [a]", "pure a = return a", "Applicative Logic", "pure"),
    "a shadowed state": (
        "t) = m s; State n = f a } in n t",
        "s) = m s; State n = f a } in n s",
        "Monad State",
        ">>=",
    ),
}


@pytest.mark.parametrize("name", tiered(LOOPS, "pure = return"))
def test_a_method_that_loops_is_named_and_waits_for_no_time_limit(name, monkeypatch):
    old, new, part, method = LOOPS[name]
    starts = []
    start = Process.__init__
    monkeypatch.setattr(Process, "__init__", lambda *given: starts.append(start(*given)))
    report = mark(edited(old, new), quick=True)
    assert {each.part for each in failures(report)} == {part}
    assert failures(report)[0].cause.startswith(f"has a method, {method}, that never returns")
    assert len(starts) < 8  # GHC is started again after each broken limit.
