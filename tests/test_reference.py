"""``docs/reference.md`` has every public name, and no other."""

import inspect
import re
from importlib import import_module

import pytest

import fp_puzzles
from tests.support import ROOT

TOP, *PARTS = re.split(r"^## `(.*)`\n", (ROOT / "docs/reference.md").read_text("utf-8"), flags=re.M)
SECTIONS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))


def rows(section):
    lines = [line for line in section.splitlines() if line.startswith("| `")]
    return [re.split(r"(?<!\\)\|", line)[1:-1] for line in lines]


def listed(section):
    """The names in the first column. ``.map`` belongs to the class named before it."""
    for first_cell, *_ in rows(section):
        for name in re.findall(r"`([\w.]+)[^`]*`", first_cell):
            if not name.startswith("."):
                owner = name.split(".")[0]
            yield owner + name if name.startswith(".") else name


def public(module):
    """Its ``__all__``, and the methods and properties that each class there defines."""
    for name in module.__all__:
        yield name
        if inspect.isclass(cls := getattr(module, name)):
            for member, value in vars(cls).items():
                is_method = inspect.isroutine(value) or isinstance(value, property)
                if is_method and not member.startswith("_"):
                    yield f"{name}.{member}"


def public_modules(module):
    yield module.__name__
    for name in module.__all__:
        if inspect.ismodule(member := getattr(module, name)):
            yield from public_modules(member)


def test_every_public_module_has_a_section():
    folders = (ROOT / "fp_puzzles").glob("*/__init__.py")
    packages = [import_module(f"fp_puzzles.{init.parent.name}") for init in folders]
    names = {name for package in packages if package.__all__ for name in public_modules(package)}
    assert names - {"fp_puzzles.cli"} == set(SECTIONS)  # The command line has pages of its own.
    assert [name for name in fp_puzzles.__all__ if f"`{name}`" not in TOP] == []


@pytest.mark.parametrize("name", SECTIONS)
def test_a_section_lists_its_module_s_names_and_says_what_each_does(name):
    assert set(listed(SECTIONS[name])) == set(public(import_module(name)))
    assert [row for row in rows(SECTIONS[name]) if not row[-1].strip()] == []
