"""Strict mypy enforces the laws: each instance's real body fits its signature in ``laws/``."""

import ast

import pytest

from tests.types.sharp import METHODS, objections, real_method

# One unlawful change to each method: what the body says, and what is put in its place.
MISTAKES = {
    ("Four", "map"): ("f(self.a), f(self.b)", "f(self.b), f(self.a)"),
    ("Four", "foldr"): ("f(self.d, initial)", "initial"),
    ("Four", "_traverse"): ("f(self.d)", "f(self.c)"),
    ("Four", "traverse"): ("until_failure(f)", "f"),
    ("Board", "map"): ("square.map(f)", "square"),
    ("Board", "foldr"): ("foldr(f, rest)", "foldr(f, initial)"),
    ("Board", "_traverse"): (".map(Board)", ""),
    ("Board", "traverse"): ("until_failure(f)", "f"),
    ("State", "map"): ("(f(a), after)", "(a, after)"),
    ("State", "from_value"): ("(value, s)", "(s, s)"),
    ("State", "apply"): (
        "self.bind(lambda a: _as_state(fs).map(lambda f: f(a)))",
        "_as_state(fs).bind(lambda f: self.map(f))",
    ),
    ("State", "bind"): ("_as_state(f(a))._run(after)", "Now((a, after))"),
    ("Logic", "map"): ("cons(f(a), rest)", "cons(f(a), nil)"),
    ("Logic", "from_value"): ("cons(value, nil)", "cons(value, cons(value, nil))"),
    ("Logic", "apply"): ("f(a)", "f(f)"),
    ("Logic", "bind"): ("_run(cons, rest)", "_run(cons, nil)"),
    ("Logic", "empty"): ("return nil", "return cons"),
    ("Logic", "plus"): ("lambda: other._run(cons, nil)", "nil"),
}


def with_mistake(cls, name):
    right, wrong = MISTAKES[cls, name]
    source = ast.unparse(real_method(cls, name))
    assert right in source
    return ast.parse(source.replace(right, wrong)).body[0]


@pytest.fixture(scope="module")
def said(tmp_path_factory):
    """What mypy says of each real body, and of each mistake, in one run."""
    bodies = {("real", cls, name): (cls, real_method(cls, name)) for cls, name in METHODS}
    bodies |= {("wrong", cls, name): (cls, with_mistake(cls, name)) for cls, name in METHODS}
    found = objections(bodies.values(), tmp_path_factory.mktemp("laws"))
    return dict(zip(bodies, found, strict=True))


@pytest.mark.parametrize(("cls", "name"), METHODS)
def test_the_real_body_has_the_sharp_type(said, cls, name):
    assert said["real", cls, name] == ""


@pytest.mark.parametrize(("cls", "name"), METHODS)
def test_an_unlawful_body_does_not(said, cls, name):
    assert said["wrong", cls, name] != ""
