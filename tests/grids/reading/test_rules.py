"""Every rule of the reader is needed: rules.toml has a text that is read wrongly without it.

A rule is a function that answers yes or no, or that may give an error.
"""

import inspect
import pkgutil
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from fp_puzzles.grids.reading.forms import side_by_side

from fp_puzzles.grids import ReadError, reading
from fp_puzzles.sudoku import tokens
from tests.grids.reading.support import read

EXAMPLES = tomllib.loads(Path(__file__).with_name("rules.toml").read_text("utf-8"))["example"]
EXAMPLE_FOR = {name: example for example in EXAMPLES for name in example["rules"]}


def all_rules():
    inside = pkgutil.walk_packages(reading.__path__, f"{reading.__name__}.")
    for module in [tokens, reading, *(import_module(each.name) for each in inside)]:
        for name, function in inspect.getmembers(module, inspect.isfunction):
            returns = function.__annotations__.get("return")
            is_its_own = function.__module__ == module.__name__
            if is_its_own and returns in ("bool", bool, ReadError | None):
                path = f"{module.__name__}.{name}"
                yield (
                    path.removeprefix(f"{reading.__name__}.").removeprefix("fp_puzzles."),
                    function,
                )


RULES = dict(all_rules())


def never(*_arguments, **_keywords):
    return False


def is_read_rightly(example):
    side_by_side._groups.cache_clear()
    results = read(example["text"])
    side_by_side._groups.cache_clear()
    same_count = len(results) == len(example["reads"])
    return same_count and all(map(str.startswith, results, example["reads"]))


def test_every_rule_has_an_example():
    assert set(RULES) == set(EXAMPLE_FOR)


def test_every_rule_has_a_sentence():
    assert [name for name, rule in RULES.items() if not rule.__doc__] == []


@pytest.mark.parametrize("name", EXAMPLE_FOR)
def test_a_text_is_read_wrongly_without_the_rule(name, monkeypatch):
    assert is_read_rightly(EXAMPLE_FOR[name])
    monkeypatch.setattr(RULES[name], "__code__", never.__code__)  # Wherever it was imported.
    assert not is_read_rightly(EXAMPLE_FOR[name])
