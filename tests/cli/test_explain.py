"""``fp-puzzles explain``. The whole story of the assignment's square is in ``docs/commands.md``."""

import re

import pytest

from fp_puzzles import Four
from fp_puzzles.typeclasses import lift
from tests.cli.support import invoke
from tests.support import DATA

PUZZLE = "4...2..3..1.1..4"


@pytest.mark.parametrize("words", [["4", "X", "2", "Y"], ["4.2."], ["/–\\\n|4X|\n|2Y|\n\\–/"]])
def test_ways_to_give_a_square(words):
    assert invoke("explain", *words).stdout == invoke("explain", "-", stdin="4X\n2Y").stdout != ""


def test_a_board_has_72_constraints_and_its_solution():
    story = invoke("explain", DATA / "formats/assignment-frame-pasted.txt").stdout
    variables, constraints, search, total = story.split("\n\n")
    assert "is Variable 8" in variables
    assert constraints.count(" is not ") == 72
    assert re.findall(r"\|\d\d\|\|\d\d\|", search) == [
        "|43||21|",
        "|21||43|",
        "|34||12|",
        "|12||34|",
    ]
    assert total == "Solutions: 1\n"


def test_givens_that_clash():
    result = invoke("explain", "1123")
    assert 'the givens already break "1 is not 1"' in result.stdout
    assert result.returncode == 1


def test_the_tree_has_a_node_for_each_digit_tried_and_each_solution():
    story, dot = invoke("explain", PUZZLE).stdout, invoke("explain", PUZZLE, "--format=dot").stdout
    edges = [tuple(map(int, edge)) for edge in re.findall(r"(\d+) -> (\d+)", dot)]
    assert len(edges) == len({child for _, child in edges}) == story.count(" try ") + 1
    assert sum(parent == 0 for parent, _ in edges) == 4
    assert dot.count("mistyrose") == story.count("breaks")


def test_a_limit_stops_the_story_and_closes_the_graph():
    story = invoke("explain", "." * 16, "--limit", 5).stdout
    assert story.count(" try ") == 5
    assert "Stopped after 5 steps" in story
    assert "\n}\n// Stopped" in invoke("explain", "." * 16, "--limit", 5, "--format=dot").stdout


def numbering(*words):
    """The lines of the table, each split into its six columns; and the last line."""
    result = invoke("explain", *words, "--numbering")
    assert result.returncode == 0
    _, *lines, ending = filter(None, result.stdout.splitlines())
    return [re.split(r"  +", line) for line in lines], ending


def test_the_numbering_of_a_board_goes_square_by_square():
    table, ending = numbering(PUZZLE)
    places = " ".join(row + column for row, column, *_ in table)
    assert places == "11 12 21 22 13 14 23 24 31 32 41 42 33 34 43 44"
    assert table[7] == ["2", "4", "Known D3", "5", "Concrete D3", "5"]
    assert table[14] == ["4", "3", "Unknown", "9", "Variable 9", "10"]
    assert ending == "Variables: 10"


def test_the_numbering_follows_a_change_to_the_real_traversal(monkeypatch):
    def backwards(four, f):
        return lift(lambda d, c, b, a: Four(a, b, c, d), f(four.d), f(four.c), f(four.b), f(four.a))

    monkeypatch.setattr(Four, "_traverse", backwards)
    table, _ = numbering("4X2Y")
    assert table[0] == ["2", "2", "Unknown", "0", "Variable 0", "1"]


def test_givens_that_clash_are_numbered_like_any_others():
    assert numbering("11.3")[1] == "Variables: 1"


def test_a_limit_stops_the_numbering():
    table, ending = numbering(PUZZLE, "--limit", 5)
    assert (len(table), ending) == (5, "Stopped after 5 steps. Variables so far: 3")
    assert numbering("4X2Y", "--limit", 4)[1] == "Variables: 2"


def test_the_numbering_s_arrows_carry_the_counter():
    dot = invoke("explain", PUZZLE, "--numbering", "--format=dot").stdout
    table, _ = numbering(PUZZLE)
    arrows = re.findall(r'-> r(\d)c(\d) \[label=" (\d+) "', dot)
    assert arrows == [(row, column, before) for row, column, _, before, *_ in table[1:]]


@pytest.mark.parametrize("text", ["4X2", "5X2Y", "." * 81, "no-such-file.txt"])
def test_the_numbering_has_the_usual_errors(text):
    plain, numbered = invoke("explain", text), invoke("explain", text, "--numbering")
    assert (numbered.returncode, numbered.stdout) == (2, "")
    assert numbered.stderr == plain.stderr != ""
