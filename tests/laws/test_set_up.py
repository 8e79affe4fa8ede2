"""No empty pass and no wrong blame: a subject that is set up badly gets a ``TypeError``."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from hypothesis import strategies as st

from fp_puzzles.laws import Subject, eq_laws, functor_laws, monad_laws, monoid_laws
from tests.laws.gallery import law_of
from tests.laws.lawful import Either, Name, Seq, Stateful, Total
from tests.laws.support import FEW, lists_of

SEQ = Seq.subject()
ARRAYS = Subject(np.ndarray, lists_of(np.array), map=lambda x, f: np.array([f(a) for a in x]))


@dataclass
class Wrapped(Stateful):
    """It has an ``==``, but that compares functions."""

    run: object


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        (Subject(Seq, lists_of(Seq)), "cannot compare .* Give the Subject an observe"),
        (replace(SEQ, observe=lambda x: iter(x.items)), "cannot compare"),
        (Subject(Wrapped, Wrapped.subject().containers), "cannot compare"),
        (replace(SEQ, observe=lambda x: x.itmes), "observe of Seq fails .* 'itmes'"),
        (replace(SEQ, observe=lambda x: exit()), "observe of Seq fails .* SystemExit"),
        (replace(Either.subject(), observe=lambda x: x.value if x.ok else x.eror), "'eror'"),
        (replace(SEQ, containers=st.lists, observe=list), r"gave \[.*, which is no Seq"),
        (ARRAYS, "give the Subject an eq"),
        (replace(SEQ, eq=lambda a, b: a.same(b)), "cannot compare .* 'same'"),
        (replace(SEQ, observe=lambda x: None), "its observe .* must tell"),
        (replace(SEQ, observe=lambda x: len(x.items)), "its observe .* must tell"),
        (replace(SEQ, eq=lambda a, b: True), "its observe .* must tell"),
        (replace(SEQ, containers=lambda _: st.builds(Seq)), "containers must draw them"),
        (replace(SEQ, containers=lambda _: lists_of(Seq)(st.integers())), "must draw them"),
        (
            replace(Either.subject(), containers=lambda _: st.text().map(Either.from_failure)),
            "must draw them",
        ),
        (replace(SEQ, containers=lambda items: [1, 2]), "cannot draw .* SearchStrategy"),
        (replace(SEQ, containers=lambda items: st.nothing()), "cannot draw .* none came"),
        (replace(SEQ, containers=lambda items: items.map(lambda a: 1 // 0)), "ZeroDivision"),
        (replace(SEQ, containers=lambda: st.builds(Seq)), "cannot draw .* positional argument"),
    ],
)
def test_a_bad_subject_is_neither_accused_nor_passed(subject, message):
    for law in functor_laws(subject):
        with pytest.raises(TypeError, match=message):
            law.check(FEW)


def test_a_monoid_needs_no_elements_but_its_values_must_differ():
    subject = replace(Total.subject(), containers=lambda _: st.integers().map(Total))
    monoid_laws(subject)[0].check(FEW)
    with pytest.raises(TypeError, match="every Total that was drawn looks like 0"):
        monoid_laws(replace(subject, observe=lambda x: 0))[0].check(FEW)


def test_equality_is_not_checked_on_the_wrong_type():
    with pytest.raises(TypeError, match="which is no Name"):
        eq_laws(Subject(Name, lambda _: st.text()))[0].check(FEW)


def test_equality_needs_no_observe():
    for law in eq_laws(replace(Name.subject(), observe=lambda x: None)):
        law.check(FEW)


def test_functions_from_hypothesis_may_be_used():
    def containers(items):
        pairs = st.tuples(items, st.integers(0, 3))
        return st.functions(like=lambda s: None, returns=pairs, pure=True).map(Stateful)

    for law in monad_laws(replace(Stateful.subject(), containers=containers))[-5:-2]:
        law.check(FEW)


def test_a_result_that_cannot_be_compared_is_not_accused():
    subject = replace(SEQ, map=lambda x, f: Seq([object()]))
    with pytest.raises(TypeError, match="cannot compare"):
        law_of(subject, "Functor-composition").check(FEW)
