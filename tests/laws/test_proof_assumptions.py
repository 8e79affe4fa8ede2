"""What a proof takes for granted is checked: looks, exceptions, purity and the shapes."""

import copy
import linecache
import operator
import random
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Generic, NamedTuple, TypeVar

import pytest
from hypothesis import strategies as st
from returns.result import Failure

from fp_puzzles import Four
from fp_puzzles.laws import NoProof, Subject
from tests.laws.test_proofs import MAYBE, PAIR, PORT, READER, Pair, Reader, no_proof, proof

A = TypeVar("A")
kind_of = type
MISSING = object()


def picky(is_special):
    return replace(PAIR, map=lambda x, f: x if is_special(x.first) else x.map(f))


# Looks


def case_none(a):
    match a:
        case None:
            return True


def case_deep_inside(a):
    pair = Pair(0, a)
    match {"k": [0, 0, pair]}:
        case {"k": [*_, Pair(_, True)]}:
            return True


def over_several_lines(a):
    return bool(
        [
            0  # The element is not on the line of the test.
            for each in [a]
            if each is None
        ]
    )


def by_a_local_name(a):
    test = callable
    return test(a)


@pytest.mark.parametrize(
    "is_special",
    [
        lambda a: a is None,
        lambda a: 1 if a is not MISSING else 0,
        lambda a: None is [a][0],
        lambda a: (b := a) is None and b,
        lambda a: type(a) is float,
        lambda a: kind_of(a) in (int, float),
        lambda a: id(a) == 0,
        lambda a: callable(a),
        lambda a: operator.is_(a, None),
        lambda a: copy.copy(a) and False,
        lambda a: {"kind": type}.get("kind")(a) is str,
        case_none,
        case_deep_inside,
        over_several_lines,
        by_a_local_name,
    ],
)
def test_a_silent_look_is_no_proof_and_names_its_line(is_special):
    text = no_proof(picky(is_special))
    assert "looked at: x.a\n  at:        test_proof_assumptions.py, line " in text
    assert f", in {is_special.__name__}\n" in text or ", in <listcomp>\n" in text


@pytest.mark.parametrize(
    "is_special",
    [
        lambda a: float in map(type, [a]),
        lambda a: next(iter([a])) is None,
        lambda a: [a].pop() is None,
        lambda a: (lambda: type)()(a) == float,  # noqa: E721
        lambda a: max([a], key=id) is None,
    ],
)
def test_a_look_that_cannot_be_followed_is_no_proof(is_special):
    assert "that the proof cannot see" in no_proof(picky(is_special))


def test_a_silent_function_may_be_handed_to_a_helper_or_a_partial():
    for is_special in callable, partial(operator.is_, None):
        assert "looked at: x.a" in no_proof(picky(is_special))


def test_two_containers_that_may_be_one_object_are_no_proof():
    subject = replace(MAYBE, bind=lambda x, k: x.bind(lambda a: x if k(a) is x else k(a)))
    assert "are one object" in no_proof(subject, "Monad-associativity")


@pytest.mark.parametrize(
    "is_special",
    [
        lambda effect: isinstance(effect, Failure),
        lambda effect: hasattr(effect, "failure"),
        lambda effect: type(effect) is Failure,
    ],
)
def test_a_look_at_an_effect_s_class_is_no_proof(is_special):
    def stops(x, f, _):
        return f(x.a) if is_special(f(x.a)) else x.traverse(f)

    subject = replace(PORT["Four"], traverse=stops)
    assert "looks at an effect" in no_proof(subject, "Traversable-naturality")


SOURCE = """
def careful(x, f):
    return x.map(f)

def tests_none(x, f):
    return x if x.first is None else x.map(f)

def tests_type(x, f):
    return x if type(x.first) == float else x.map(f)
"""


@pytest.mark.parametrize(("file", "cause"), [("<cell 1>", "looked at: x.a"), ("", "cannot see")])
def test_code_in_a_notebook_is_read_and_code_with_no_source_is_not_trusted(
    file, cause, monkeypatch
):
    monkeypatch.setitem(linecache.cache, "<cell 1>", (0, None, SOURCE.splitlines(True), "<cell 1>"))
    scope = {}
    exec(compile(SOURCE, file, "exec"), scope)
    assert "is proved" in proof(replace(PAIR, map=scope["careful"]), "Functor-identity")
    for name in "tests_none", "tests_type":
        assert cause in no_proof(replace(PAIR, map=scope[name]))


# Exceptions


def catches(f, a):
    try:
        return f(a)
    except ZeroDivisionError:
        return a


def suppresses(f, a):
    with suppress(KeyError):
        return f(a)


def catches_further_out(f, a):
    try:
        return [f(each) for each in [a]][0]  # noqa: RUF015
    except Exception as error:
        raise RuntimeError from error


def has_a_default(f, a):
    return next(map(f, [a]), None)


@pytest.mark.parametrize("call", [catches, suppresses, catches_further_out, has_a_default])
def test_a_method_that_may_catch_its_function_s_exception_has_no_proof(call):
    subject = replace(PAIR, map=lambda x, f: x.map(partial(call, f)))
    text = no_proof(subject, "Functor-composition")
    assert "may catch what the function raises" in text
    assert f", in {call.__name__}\n" in text


# Purity

CALLS = 0
SEEN = []


def counts_in_a_global(x, f):
    global CALLS
    CALLS += 1
    return x.map(f)


def keeps_its_values(x, f):
    SEEN[:] = [x.first]
    return x.map(f)


def fills_a_default(x, f, calls=[]):  # noqa: B006
    calls.append(1)
    return x.map(f)


def fills_a_keyword(x, f, *, calls=[]):  # noqa: B006
    calls.append(1)
    return x.map(f)


def reads_an_iterator():
    calls = count()
    return lambda x, f: x.map(f) if next(calls) < 10**9 else x


@pytest.mark.parametrize(
    ("method", "cause"),
    [
        (counts_in_a_global, "changed: CALLS"),
        (keeps_its_values, "changed: SEEN"),
        (fills_a_default, "changed: a default of fills_a_default"),
        (fills_a_keyword, "changed: a default of fills_a_keyword"),
        (reads_an_iterator(), "changed: calls"),
        (lambda x, f: x.map(f) if random.random() < 2 else x, "draws at random"),
        (lambda x, f: x.map(f) if time.time() > 0 else x, "reads a clock"),
    ],
)
def test_a_method_that_is_not_pure_has_no_proof(method, cause):
    for name in "Functor-identity", "Functor-composition":
        assert cause in no_proof(replace(PAIR, map=method), name)


def remembers_its_first_answer(x, f):
    memo = []

    def run(context):
        if not memo:
            memo.append(f(x.run(context)))
        return memo[0]

    return Reader(run)


def uses_up_an_iterator(x, f):
    functions = iter([f] * 1_000)
    return Reader(lambda context: next(functions)(x.run(context)))


@pytest.mark.parametrize("method", [remembers_its_first_answer, uses_up_an_iterator])
def test_a_function_that_keeps_state_has_no_proof(method):
    assert "a second call may give something else" in no_proof(replace(READER, map=method))


def test_a_traverse_whose_branches_share_a_list_has_no_proof():
    def appending(item):
        return lambda items: items.append(item) or items

    def shares(x, f, pure):
        so_far = pure([])
        for a in x:
            so_far = so_far.apply(f(a).map(appending))
        return so_far.map(lambda items: Four(*items[:4]))

    subject = replace(PORT["Four"], traverse=shares)
    assert "share one list" in no_proof(subject, "Traversable-composition")


def test_a_function_that_cannot_be_read_or_shown_is_no_proof():
    def composed(g, f, *arguments):
        return g(f(*arguments))

    subject = replace(READER, map=lambda x, f: Reader(partial(composed, f, x.run)))
    assert "left:  Reader(<partial>)" in no_proof(subject)


@pytest.mark.parametrize("wrong", [lambda a: lambda b: a(b), lambda a: (a(), a)[1]])
def test_a_method_that_takes_an_element_for_a_function_has_no_proof(wrong):
    subject = replace(PAIR, map=lambda x, f: x.map(lambda a: wrong(f(a))))
    assert "fails on plain values" in no_proof(subject)


# Shapes


@dataclass(frozen=True)
class Writer:
    value: object
    log: tuple = ()

    @classmethod
    def from_value(cls, a):
        return Writer(a)

    def bind(self, k):
        after = k(self.value)
        return Writer(after.value, self.log + after.log)


def test_what_a_method_returns_must_fit_the_shapes():
    subject = Subject(
        Writer,
        lambda items: st.builds(Writer, items, st.sampled_from([(), ("a",)])),
        shapes=lambda value, message: [Writer(value), Writer(value, (message,))],
    )
    text = no_proof(subject, "Monad-right_identity")
    assert "bind gives: Writer(k(x.value).value, (x.message, k(x.value).message))" in text


@dataclass
class Noted:
    value: object
    notes: list = field(default_factory=list)


class Tagged(NamedTuple):
    value: object
    notes: str = ""


class Renamed:
    def __init__(self, value, *, notes=None):
        self.value, self._kept = value, notes


@pytest.mark.parametrize("cls", [Noted, Tagged, Renamed])
def test_a_parameter_may_not_be_left_at_its_default_by_every_shape(cls):
    subject = Subject(
        cls,
        lambda items: items.map(cls),
        observe=lambda x: x.value,
        shapes=lambda value: [cls(value)],
        map=lambda x, f: cls(f(x.value)),
    )
    with pytest.raises(NoProof, match=f"left out: `notes`, of {cls.__name__}"):
        proof(subject, "Functor-identity")


# Ordinary Python that looks at no unknown keeps its proof.


@dataclass
class Option(Generic[A]):
    value: object
    present: bool = True

    def map(self, f):
        if f is None or not callable(f):
            raise TypeError("map needs a function")
        if self is NOTHING or type(self) is not Option:
            return self
        return Option[A](f(self.value))

    @classmethod
    def from_value(cls, a):
        return replace(copy.copy(NOTHING), value=a, present=True)

    def bind(self, k):
        if not self.present:
            return self
        try:
            match k(self.value):
                case Option(value, True):
                    return type(self)(value)
                case _:
                    return NOTHING
        finally:
            assert self.present is True


NOTHING = Option(None, False)


@pytest.mark.parametrize("name", ["Functor-composition", "Monad-associativity"])
def test_a_look_at_anything_else_is_no_obstacle(name):
    subject = Subject(
        Option,
        lambda items: items.map(Option) | st.just(NOTHING),
        shapes=lambda value: [Option(value), NOTHING],
    )
    assert "is proved" in proof(subject, name)
