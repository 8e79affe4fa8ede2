"""Other people's types, as they are: Expression, PyMonad and pyrsistent."""

import operator
from dataclasses import replace

import pytest
from expression import Error, Nothing, Ok, Option, Result, Some
from expression.collections import Block, Seq
from hypothesis import strategies as st
from pymonad.either import Either, Left, Right
from pymonad.list import ListMonad, _List
from pymonad.maybe import Just, Maybe
from pymonad.maybe import Nothing as NoJust
from pymonad.state import State
from pymonad.writer import Writer
from pyrsistent import PDeque, PList, PMap, PSet, PVector, pdeque, plist, pmap, pset, pvector

from fp_puzzles import laws
from fp_puzzles.laws import Subject
from fp_puzzles.laws.strategies import STATES, on_states
from tests.laws.support import ENOUGH, FEW, lists_of, report


def sequence(cls, make, plus):
    return Subject(
        cls,
        lists_of(make),
        pure=lambda a: make([a]),
        bind=lambda xs, k: make(b for a in xs for b in k(a)),
        empty=lambda: make([]),
        plus=plus,
    )


def pymonad(cls, containers, **others):
    return Subject(cls, containers, pure=cls.insert, ap=cls.amap, **others)


WRITER = pymonad(
    Writer,
    lambda items: st.builds(Writer, items, st.text("ab", max_size=2)),
    observe=lambda x: (x.value, x.monoid + ""),
)
MONAD, PLUS, HASH = laws.monad_laws, laws.monad_plus_laws, laws.hash_laws
LAWFUL = [
    (Subject(Option, lambda items: st.just(Nothing) | items.map(Some), pure=Some), [MONAD, HASH]),
    (
        Subject(
            Result,
            lambda items: items.map(Ok) | st.text().map(Error),
            pure=Ok,
            ap=lambda fs, x: x.apply(fs),  # Its apply runs the functions first.
            from_failure=Error,
            alt=Result.map_error,
            lash=Result.or_else_with,
        ),
        [laws.monad_error_laws, laws.bifunctor_laws],
    ),
    (
        Subject(
            Block, lists_of(Block), pure=Block.singleton, bind=Block.collect, plus=Block.append
        ),
        [PLUS, laws.eq_laws],
    ),
    (Subject(Seq, lists_of(Seq), list, pure=Seq.of, bind=Seq.collect), [MONAD]),
    (pymonad(Maybe, lambda items: st.just(NoJust) | items.map(Just)), [MONAD]),
    (pymonad(Either, lambda items: st.text().map(Left) | items.map(Right)), [MONAD]),
    (pymonad(_List, lists_of(lambda items: ListMonad(*items))), [MONAD]),
    (
        pymonad(
            State,
            lambda items: on_states(st.tuples(items, st.sampled_from(STATES))).map(State),
            observe=lambda x: [x.run(s) for s in STATES],
        ),
        [MONAD],
    ),
    (replace(WRITER, ap=None), [MONAD]),
    (sequence(PVector, pvector, operator.add), [PLUS, HASH]),
    (sequence(PDeque, pdeque, PDeque.extend), [PLUS, laws.ord_laws]),
    (sequence(PList, plist, lambda x, y: y.mcons(reversed(list(x)))), [PLUS]),
    (Subject(PSet, lists_of(pset), empty=pset, plus=PSet.union), [laws.monoid_laws, HASH]),
    (
        Subject(
            PMap,
            lambda items: st.dictionaries(st.integers(), items).map(pmap),
            empty=pmap,
            plus=operator.add,
        ),
        [laws.monoid_laws, HASH],
    ),
]


@pytest.mark.exhaustive
@pytest.mark.parametrize(("subject", "families"), LAWFUL, ids=[each.name for each, _ in LAWFUL])
def test_a_lawful_type_passes(subject, families):
    for law in {str(law): law for family in families for law in family(subject)}.values():
        law.check(ENOUGH)


@pytest.mark.parametrize(("subject", "families"), LAWFUL, ids=[each.name for each, _ in LAWFUL])
def test_a_lawful_type_passes_its_last_law(subject, families):
    families[0](subject)[-1].check(FEW)


def test_pymonads_writer_loses_the_log_of_its_function():
    text = report(WRITER, "Monad-agrees_with_apply")
    assert "left:  (0, '')\n  right: (0, 'a')" in text
    assert "other order" not in text
