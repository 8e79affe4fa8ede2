"""``fp-puzzles explain``. The whole story of the assignment's square is in ``docs/commands.md``."""

import re

import pytest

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
