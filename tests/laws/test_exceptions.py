"""Exceptions compare by class and arguments, wherever they are in a value."""

from collections import deque
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import pytest
from hypothesis import strategies as st
from pyrsistent import pmap, pvector
from returns.maybe import Some
from returns.result import Failure, Result, Success

from fp_puzzles.laws import Subject, bifunctor_laws, monad_error_laws
from fp_puzzles.laws.definition.sameness import same
from tests.laws.support import FEW, report

END = object()


class Link:
    """Its ``==`` needs ``END`` to stay the object that it is."""

    __slots__ = ("head", "rest")

    def __init__(self, head):
        self.head, self.rest = head, END

    def __eq__(self, other):
        return self.head == other.head and self.rest is END and other.rest is END


@dataclass(frozen=True)
class Stamped:
    error: object
    stamp: object = field(default_factory=object, compare=False)


def raised(error):
    try:
        raise error
    except Exception as caught:
        return caught


PLACES = {
    "bare": lambda e: e,
    "raised": raised,
    "Failure": Failure,
    "nested": lambda e: [Some((1, {"key": Failure(e)}))],
    "key": lambda e: {e: 1},
    "set": lambda e: frozenset({e, 1}),
    "deque": lambda e: deque([e]),
    "namespace": lambda e: SimpleNamespace(error=e, handler=print),
    "pyrsistent": lambda e: pmap({1: pvector([e])}),
    "argument": lambda e: RuntimeError("wrapped", e),
    "group": lambda e: ExceptionGroup("many", [e]),
    "slots and a sentinel": Link,
    "beside what == ignores": Stamped,
}


@pytest.mark.parametrize("put", PLACES.values(), ids=PLACES)
def test_class_and_arguments_decide(put):
    assert same(put(ValueError("x")), put(ValueError("x")))
    assert not same(put(ValueError("x")), put(ValueError("y")))
    assert not same(put(ValueError("x")), put(UnicodeError("x")))


def test_the_rest_of_a_value_still_counts():
    assert not same((ValueError("x"), 1), (ValueError("x"), 2))


def test_an_exception_with_its_own_equality_keeps_it():
    @dataclass
    class Refused(Exception):
        code: int

    assert not same(Failure(Refused(code=1)), Failure(Refused(code=2)))


ERRORS = st.builds(ValueError, st.text())
RESULTS = Subject(Result, lambda items: items.map(Success) | ERRORS.map(Failure), errors=ERRORS)


def test_a_result_that_holds_exceptions_is_lawful():
    for law in [*monad_error_laws(RESULTS), *bifunctor_laws(RESULTS)]:
        law.check(FEW)


def test_an_eq_of_the_users_gets_exceptions_that_compare():
    bifunctor_laws(replace(RESULTS, eq=lambda a, b: a == b))[0].check(FEW)


def test_a_report_names_exceptions_that_print_alike():
    subject = replace(RESULTS, map=lambda x, f: x.map(f).alt(lambda e: Exception(*e.args)))
    text = report(subject, "Functor-identity", FEW)
    assert "left:  <Failure: >, which holds Exception('')" in text
    assert "right: <Failure: >, which holds ValueError('')" in text
