"""A mistake is named only if the answers single it out."""

import pytest

from tests.compare.support import SUBSTITUTE, edited, failures, mark
from tests.support import needs_ghc

pytestmark = [needs_ghc, pytest.mark.exhaustive]

RECURSE = "solver (map (instantiate v d) rules) (substitute v d board)"
SOLVED = "Board (Four (Four D4 D3 D2 D1) (Four D2 D1 D4 D3) (Four D3 D4 D1 D2) (Four D1 D2 D3 D4))"


def solver(*edits):
    return mark(edited(*edits), only=["solver"], timeout=3)


def counting(first, step, *edits):
    """Its solver takes the variables in the order in which its own sudoku numbers them."""
    return solver(
        "solver rules board\n", f"solver = go ({first})\ngo next rules board\n",
        "v : _ -> do\n", "_ -> if Variable next `notElem` board then choose [] else do\n"
        "        let v = next\n",
        RECURSE, RECURSE.replace("solver", f"go (next + ({step}))"),
        *edits,
    )  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "numbers"),
    [
        ((0, 1), "0, 1, 2"),
        ((1, 1, "number 0", "number 1"), "1, 2, 3"),
        ((1, 1, "(Variable n, n + 1)", "(Variable (n + 1), n + 1)"), "1, 2, 3"),
        ((0, -1, "n + 1", "n - 1"), "0, -1, -2"),
    ],
)
def test_a_solver_is_tried_on_its_own_numbering(arguments, numbers):
    report = counting(*arguments)
    assert 3 <= report.marks < 5
    assumption = f"assumes that the variables are numbered {numbers} and so on"
    assert {failure.cause for failure in failures(report)} == {assumption}


def test_a_solver_that_fails_on_its_own_numbering_too_is_not_excused():
    report = counting(1, 1, "number 0", "number 1", "x /= y | Not", "x == y | Not")
    assert report.marks == 0
    assert not any("assumes" in failure.cause for failure in failures(report))
    assert report.notes == [
        "solver is written but earns nothing: look at it, as one slip can do that"
    ]


def test_a_constant_is_called_that():
    report = solver("solver rules board\n", f"solver _ _ = pure ({SOLVED})\nunused rules board\n")
    assert "always the same" in failures(report)[0].cause


def test_a_call_that_never_ends_is_not_called_slow():
    report = solver("(substitute v d board)", "board")
    assert failures(report)[0].cause.endswith("so the call may never end")
    assert [note.split(":")[0] for note in report.notes] == ["solver is written but earns nothing"]


def test_a_solver_that_never_instantiates_is_not_called_brute_force():
    report = solver("(map (instantiate v d) rules)", "rules")
    assert failures(report)[0].cause == "emits a board that is no solution"
    assert report.notes == []


@pytest.mark.parametrize(
    ("condition", "cause"),
    [("True", "replaces every variable"), ("v == 5", "gives a wrong answer")],
)
def test_a_mistake_must_explain_every_answer(condition, cause):
    every = "(\\h -> case h of { Variable _ -> Concrete d; _ -> h })"
    text = edited(SUBSTITUTE, f"substitute v d = fmap (if {condition} then {every} else set v d)")
    assert failures(mark(text, only=["substitute"]))[0].cause.startswith(cause)
