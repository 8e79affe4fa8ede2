"""What docs/input.md shows is read as it says, and each error that it lists can be had."""

import json
import re

import pytest

from tests.reading.support import BLOCK, FOUR, NINE, read
from tests.support import ROOT

PAGE = (ROOT / "docs/input.md").read_text("utf-8")
EXAMPLES = re.findall(r"^```text\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE)
ERRORS = re.findall(r"^\| `(.*?)` \|", PAGE.split("## Errors")[1], re.MULTILINE)

BAD_TEXTS = [
    FOUR[1:],
    BLOCK.replace("314.", "314"),
    BLOCK[10:],
    "2030\n4000\n2003\n0010\n1004",
    "4 . . 3 . 1",
    "1 2345 6 789 2 3 4578 5 9\n" * 9,
    "4...\n2 . . 3\n..1.\n1..4",
    "1: 4...\n2: 2..3\n2: ..1.\n4: 1..4",
    ",".join(map(str, range(81))) + "\n" + ",".join(NINE[1:]),
    "4###\n2##3\n##1#\n1##4",
    "4,0,0,0\n2,0,,3\n0,0,1,0\n1,0,0,4",
    "3...1..2..0.0..3",
    "id,puzzle\n1,4340000000020",
    "quizzes\n6.04080E+80",
    "530070000600195".ljust(81, "0"),
    json.dumps({f"c{n}": [4, 0, 0, 0] for n in range(4)}),
    "4...  .3.1\n2..3  .1..\n..1.  3..2\n1..4  ..3.\n" * 2,
    (",".join(FOUR) + "\n") * 4,
    ("1" + "." * 15 + "\n") * 16,
    ",,,\n1,,,\n,,2,\n,3,,\n,,,",
    "1,2,3,4\n,,2,\n,3,,\n4,,,\n,,,",
    "----\n4---\n2--3\n1--4\n----",
    "4...\n2..3\n\n" + "..1.\n1..4\n4...\n2..3\n\n" + "..1.\n1..4",
    '{"puzzle": [[4, 0, 0, 0]',
    "grid = [[4, 0, 0, 0], [2, 0",
    "1" * 36 * 36,
    "\0",
    "Dear all",
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[:12])
def test_each_example_is_the_same_puzzle(example):
    assert read(example) == [FOUR]


@pytest.mark.parametrize(("says", "text"), list(zip(ERRORS, BAD_TEXTS, strict=True)), ids=ERRORS)
def test_each_error(says, text):
    [error] = read(text)
    assert says in error
