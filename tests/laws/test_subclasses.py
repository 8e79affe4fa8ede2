"""A subject whose methods are only on its subclasses is told to give their union."""

from dataclasses import dataclass

import pytest
from hypothesis import strategies as st

from fp_puzzles.laws import Subject, foldable_laws, functor_laws
from tests.laws.support import FEW
from tests.support import ROOT, run


class Option:
    pass


class Present(Option):
    """A layer that has no method either."""


@dataclass(slots=True)
class Just(Present):
    value: object

    def map(self, f):
        return Just(f(self.value))

    def foldr(self, f, initial):
        return f(self.value, initial)


@dataclass
class Empty(Option):
    def map(self, f):
        return self


class AlsoEmpty(Empty):
    pass


def options(items):
    return items.map(Just) | st.builds(Empty)


def test_the_union_is_named_and_works():
    with pytest.raises(TypeError, match=r"have map: .* union, as in Subject\(Just \| Empty, "):
        functor_laws(Subject(Option, options))
    functor_laws(Subject(Just | Empty, options))[0].check(FEW)


def test_no_union_is_named_if_a_subclass_lacks_the_method_too():
    with pytest.raises(TypeError, match=r"lacks: foldr$"):
        foldable_laws(Subject(Option, options))


@dataclass
class Comparable:
    """Its ``==`` gives the command some laws to check, so that the command does not refuse it."""


class Mappable(Comparable):
    def map(self, f):
        return self


option = Subject(Option, options)
comparable = Subject(Comparable, lambda _: st.builds(Mappable))


@pytest.mark.parametrize(
    ("name", "options", "union", "status"),
    [
        ("option", [], "Just | Empty", 2),
        ("option", ["--family", "Functor"], "Just | Empty", 2),
        ("comparable", ["--examples", "2"], "Mappable", 0),
    ],
)
def test_the_command_names_the_union(name, options, union, status):
    done = run("laws", f"{__name__}:{name}", *options, cwd=ROOT)
    assert done.returncode == status
    assert f"as in Subject({union}, ...)" in done.stdout + done.stderr
