"""Which laws each function gives, and what it says of a class that lacks a method."""

import pkgutil
from collections import Counter
from importlib import import_module

import pytest
from hypothesis import strategies as st
from returns.maybe import Maybe

from fp_puzzles import Four, laws
from fp_puzzles.laws import Subject, equations, strategies
from fp_puzzles.laws.definition.equation import Equation
from fp_puzzles.laws.families import ALL_FAMILIES
from fp_puzzles.laws.instances import maybes
from tests.laws.lawful import Either, Name, Seq, Stateful, Total

APPLICATIVE = {"Functor": 2, "Applicative": 5}
MONAD = {**APPLICATIVE, "Monad": 5}
MONAD_PLUS = {**MONAD, "Alternative": 5, "MonadPlus": 3}


@pytest.mark.parametrize(
    ("family", "cls", "counts"),
    [
        (laws.functor_laws, Seq, {"Functor": 2}),
        (laws.applicative_laws, Seq, APPLICATIVE),
        (laws.monad_laws, Seq, MONAD),
        (laws.alternative_laws, Seq, {**APPLICATIVE, "Alternative": 5}),
        (laws.monad_plus_laws, Seq, MONAD_PLUS),
        (laws.foldable_laws, Seq, {"Foldable": 1}),
        (laws.traversable_laws, Seq, {"Functor": 2, "Foldable": 1, "Traversable": 5}),
        (laws.semigroup_laws, Total, {"Semigroup": 1}),
        (laws.monoid_laws, Total, {"Semigroup": 1, "Monoid": 3}),
        (laws.bifunctor_laws, Either, {"Functor": 2, "Bifunctor": 3}),
        (laws.monad_error_laws, Either, {**MONAD, "MonadError": 6}),
        (laws.eq_laws, Name, {"Eq": 4}),
        (laws.ord_laws, Name, {"Eq": 4, "Ord": 6}),
        (laws.hash_laws, Name, {"Eq": 4, "Hash": 1}),
        (laws.state_laws, Stateful, {**MONAD, "State": 7}),
        (laws.logic_laws, Seq, {**MONAD_PLUS, "Logic": 6}),
    ],
)
def test_a_family_has_its_parents_laws_once_each(family, cls, counts):
    assert Counter(law.family for law in family(cls.subject())) == counts


def test_iteration_and_length_are_checked_where_they_exist():
    names = [law.name for law in laws.foldable_laws(Subject(Four, strategies.fours))]
    assert names[1:] == ["iteration_agrees", "length_agrees"]


def test_no_equation_is_left_out_of_its_family():
    names = [module.name for module in pkgutil.iter_modules(equations.__path__)]
    modules = [import_module(f"{equations.__name__}.{name}") for name in names]
    written = {v for module in modules for v in vars(module).values() if isinstance(v, Equation)}
    assert written == {each for family in ALL_FAMILIES for each in family.equations}


def test_a_law_describes_itself():
    law = laws.functor_laws(Subject(Seq, Seq.subject().containers, name="Mine"))[0]
    assert str(law) == "Mine-Functor-identity"
    assert repr(law) == "<Law Mine-Functor-identity: fmap id x == x>"


def test_missing_methods_are_named():
    with pytest.raises(
        TypeError, match=r"the Logic laws .* Either lacks: empty, plus, msplit, ifte$"
    ):
        laws.logic_laws(Either.subject())


def test_an_attribute_is_no_method():
    with pytest.raises(TypeError, match=r"lacks: empty, plus$"):
        laws.alternative_laws(Subject(Maybe, maybes))


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: Subject(Seq([]), st.lists), "takes a class"),
        (lambda: Subject(Seq, st.builds(Seq)), "function from a strategy to a strategy"),
        (lambda: Subject(Seq, st.lists, observe="items"), "observe must be a function"),
        (lambda: Subject(Seq, st.lists, elements=[1]), "elements must be a strategy"),
        (lambda: Subject(Seq, st.lists, bind="flat_map"), r"called as bind\(x, k\)"),
        (lambda: Subject(Seq, st.lists, foldr=lambda x, f: x), r"as foldr\(x, f, initial\)"),
        (lambda: Subject(Seq, st.lists, ap=Seq.apply, apply=Seq.apply), "not both"),
        (lambda: Subject(Seq, st.lists, fmap=Seq.map), "unexpected keyword argument 'fmap'"),
        (lambda: laws.hash_laws(Seq.subject()), "lacks: __hash__"),
        (lambda: laws.ord_laws(Seq.subject()), "lacks: __lt__"),
        (lambda: laws.monad_laws(Seq), "expected a Subject"),
    ],
)
def test_misuse_is_explained(misuse, message):
    with pytest.raises(TypeError, match=message):
        misuse()
