"""Any type, as it is: operations as keywords, and those that follow from them."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Optional

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from fp_puzzles import laws
from fp_puzzles.laws import Subject, applicative_laws, functor_laws, monad_laws, state_laws
from fp_puzzles.laws.strategies import STATES, on_states
from tests.laws.gallery import law_of, monads
from tests.laws.lawful import Seq
from tests.laws.support import FEW, presumed_laws, report

LISTS = Subject(
    list, st.lists, pure=lambda a: [a], bind=lambda xs, k: [b for a in xs for b in k(a)]
)
DICTS = Subject(
    dict[str, object],
    lambda items: st.dictionaries(st.text(), items),
    map=lambda x, f: {key: f(a) for key, a in x.items()},
    foldr=lambda x, f, initial: Seq(x.values()).foldr(f, initial),
    empty=dict,
    plus=lambda x, y: x | y,
)


@dataclass
class Just:
    value: object

    def flat_map(self, k):
        return k(self.value)


OPTIONS = Subject(
    Just | None,
    lambda items: st.none() | items.map(Just),
    pure=Just,
    bind=lambda x, k: x and x.flat_map(k),
)


def functions_first(fs, xs):
    return [f(a) for f in fs for a in xs]


def names(some):
    return [f"{law.family}-{law.name}" for law in some]


@pytest.mark.parametrize(
    "subject",
    [LISTS, DICTS, OPTIONS, replace(LISTS, ap=functions_first, bind=None)],
    ids=["list", "dict", "union", "pure and ap"],
)
def test_a_type_needs_no_wrapper(subject):
    for law in presumed_laws(subject):
        law.check(FEW)


def test_a_union_may_be_spelled_either_way():
    assert OPTIONS.name == "Just|NoneType"
    assert replace(OPTIONS, cls=Optional[Just]).classes == OPTIONS.classes  # noqa: UP045


def test_a_derived_operation_is_not_tested_against_its_definition():
    three = ["Monad-left_identity", "Monad-right_identity", "Monad-associativity"]
    assert names(monad_laws(LISTS)) == three
    assert names(functor_laws(LISTS)) == ["Functor-identity", "Functor-composition"]
    assert "Applicative-agrees_with_map" not in names(applicative_laws(LISTS))
    mapped = names(monad_laws(replace(LISTS, map=lambda xs, f: [*map(f, xs)])))
    assert mapped == ["Functor-identity", "Functor-composition", *three, "Monad-agrees_with_map"]


def test_a_keyword_replaces_the_method_and_none_hides_it():
    subject = monads.MapReverses.subject()
    for mended in replace(subject, map=Seq.map), replace(subject, map=None):
        functor_laws(mended)[0].check(FEW)
    assert "left:  [0]" in report(replace(LISTS, bind=lambda xs, k: xs[:1]), "Monad-right_identity")


def test_ap_has_haskells_order():
    law_of(replace(LISTS, ap=functions_first), "Monad-agrees_with_apply").check(
        settings(max_examples=45)
    )


@pytest.mark.parametrize(
    ("subject", "fix"),
    [
        (monads.ApplyRunsTheFunctionsFirst.subject(), "ap=lambda fs, x: x.apply(fs)"),
        (replace(LISTS, apply=functions_first), "ap=lambda fs, x: apply(fs, x)"),
        (
            replace(LISTS, ap=lambda fs, xs: [f(a) for a in xs for f in fs]),
            "apply=lambda x, fs: ap(fs, x)",
        ),
        (monads.ApplyKeepsTheFirstFunction.subject(), None),
    ],
    ids=["method", "arguments", "ap", "neither order"],
)
def test_the_other_order_is_suggested_only_if_it_passes(subject, fix):
    text = report(subject, "Monad-agrees_with_apply", settings(max_examples=45))
    assert ("The other order would pass" in text) == (fix is not None)
    assert fix is None or fix in text


@pytest.mark.parametrize("unit", [(), None, 0])
def test_the_unit_is_an_empty_tuple_or_none(unit):
    subject = Subject(
        Callable,
        lambda items: on_states(st.tuples(items, st.sampled_from(STATES))),
        lambda run: [run(s) for s in STATES],
        pure=lambda a: lambda s: (a, s),
        bind=lambda run, k: lambda s: k(run(s)[0])(run(s)[1]),
        get=lambda: lambda s: (s, s),
        put=lambda s: lambda _: (unit, s),
    )
    with pytest.raises(laws.LawViolation, match="get_put") if unit == 0 else nullcontext():
        for law in state_laws(subject)[3:]:
            law.check(FEW)


def test_errors_replace_the_kits_own():
    def fail(error):
        assert isinstance(error, str)
        return (False, error)

    subject = replace(
        monads.Either.subject(), from_failure=lambda e: monads.Either(*fail(e)), errors=st.text()
    )
    law_of(subject, "MonadError-agrees_with_alt").check(FEW)
    assert "AssertionError" in report(replace(subject, errors=None), "MonadError-catches")


def test_comparisons_are_presumed_only_of_a_class_that_writes_them():
    @dataclass(frozen=True)
    class Record:
        items: object

    def families(cls, make):
        subject = Subject(cls, lambda items: st.lists(items).map(make), plus=max)
        return {law.family for law in presumed_laws(subject)} - {"Semigroup"}

    assert families(frozenset, frozenset) == set()
    assert families(Record, Record) == {"Eq"}
    assert families(Record, lambda items: Record(tuple(items))) == {"Eq", "Hash"}
