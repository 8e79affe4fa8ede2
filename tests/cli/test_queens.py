"""``fp-puzzles queens``"""

import json
from xml.etree import ElementTree

import pytest

from fp_puzzles.queens import is_good
from tests.cli.support import invoke
from tests.support import DATA, run


def test_all_92_lines_are_ghc_s():
    expected = (DATA / "vectors/queens.txt").read_text().split("n=8\n")[1]
    assert invoke("queens", 8, "--all", "--format", "haskell").stdout == expected


@pytest.mark.parametrize("method", ["permutations", "logic", "fast"])
def test_each_method(method):
    assert invoke("queens", 6, "--count", "--method", method).stdout == "4\n"
    lines = invoke(
        "queens", 6, "--limit", 3, "--format=json", "--method", method
    ).stdout.splitlines()
    assert len(set(lines)) == 3
    assert all(is_good(json.loads(line)) for line in lines)


def test_pictures():
    assert invoke("queens", 4).stdout == ".Q..\n...Q\nQ...\n..Q.\n"
    picture = ElementTree.fromstring(invoke("queens", "--format=svg").stdout)
    assert sum(shape.get("class") == "queen" for shape in picture.iter()) == 8


def test_small_boards():
    assert invoke("queens", 0, "--format=haskell").stdout == "[]\n"
    none, counted = invoke("queens", 3), invoke("queens", 3, "--count")
    assert (none.stdout, none.returncode, counted.stdout, counted.returncode) == ("", 1, "0\n", 0)


def test_large_boards():
    assert run("queens", 10, "--count", "--jobs", 2).stdout == "724\n"
    assert len(json.loads(invoke("queens", 100_000, "--format=json").stdout)) == 100_000
