"""A law is called proved if it holds for all values, and never otherwise."""

import re
from dataclasses import dataclass, replace
from functools import partial

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from returns.maybe import Maybe, Nothing, Some
from returns.result import Failure

from fp_puzzles import Four, State
from fp_puzzles.laws import NoProof, Subject, monad_laws, traversable_laws
from fp_puzzles.laws.instances import INSTANCES, maybes
from fp_puzzles.laws.strategies import on_states, outcomes, states
from fp_puzzles.typeclasses import lift
from tests.laws.gallery import law_of
from tests.laws.lawful import Either, Seq, Stateful
from tests.laws.support import ENOUGH, FEW
from tests.support import run

PORT = {subject.name: subject for subject in INSTANCES if subject.shapes}
PORT_LAWS = [
    *monad_laws(PORT["Logic"]),
    *monad_laws(PORT["State"]),
    *traversable_laws(PORT["Four"]),
    *traversable_laws(PORT["Board"]),
]


@dataclass(frozen=True)
class Pair:
    first: object
    second: object

    def map(self, f):
        return Pair(f(self.first), f(self.second))


@dataclass(frozen=True)
class Reader:
    run: object


PAIR = Subject(Pair, lambda a: st.builds(Pair, a, a), shapes=lambda a, b: [Pair(a, b)])
MAYBE = Subject(Maybe, maybes, shapes=lambda value: [Some(value), Nothing])
EITHER = replace(Either.subject(), shapes=lambda a, e: [Either(True, a), Either(False, e)])
STATEFUL = replace(Stateful.subject(), shapes=lambda a, t: [Stateful(lambda s: (a(s), t(s)))])
READER = Subject(
    Reader,
    lambda items: on_states(items).map(Reader),
    observe=lambda reader: [reader.run(n) for n in range(4)],
    shapes=lambda run: [Reader(run)],
    pure=lambda a: Reader(lambda _: a),
    bind=lambda x, k: Reader(lambda context: k(x.run(context)).run(context)),
)


def proof(subject, name, options=ENOUGH):
    return law_of(subject, name).prove(options)


def no_proof(subject, name="Functor-identity", options=ENOUGH):
    with pytest.raises(NoProof, match=" has no proof of the ") as caught:
        proof(subject, name, options)
    return str(caught.value)


@pytest.mark.parametrize("law", PORT_LAWS, ids=str)
def test_a_law_of_the_port_is_proved(law):
    assert f"law {law.name} is proved\n" in law.prove(ENOUGH)


@pytest.mark.parametrize(
    ("subject", "name", "term"),
    [
        (PORT["State"], "Monad-left_identity", "State(lambda s: (k(a).value(s), k(a).state(s)))"),
        (PORT["Logic"], "Monad-right_identity", "Logic(x.fold)"),
        (PORT["Four"], "Traversable-naturality", "lambda r, r2, r3, r4: Four(r, r2, r3, r4))"),
        (PAIR, "Functor-composition", "Pair(g(f(x.a)), g(f(x.b)))"),
        (READER, "Monad-right_identity", "Reader(x.run)"),
        (STATEFUL, "State-put_get", "Stateful(lambda s2: (s, s))"),
    ],
)
def test_a_proof_shows_its_term(subject, name, term):
    assert proof(subject, name).endswith(term)


def test_a_function_is_tried_at_each_shape():
    lines = proof(MAYBE, "Monad-associativity").splitlines()[4:]
    assert [line.strip() for line in lines[1::2]] == [
        "both sides: Some(h(k(x.value).value).value)",
        *["both sides: _Nothing(None)"] * 3,
    ]
    assert lines[4] == "  if x = Some(x.value) and k(x.value) = _Nothing(None),"


def test_a_bug_in_only_the_last_case_is_found():
    def forgets_the_error(x, k):
        return k(x.value) if x.ok else Either(False, "a")

    text = no_proof(replace(EITHER, bind=forgets_the_error), "Monad-right_identity")
    assert (
        "x = Either(False, x.e)\n\n  left:  Either(False, 'a')\n  right: Either(False, x.e)" in text
    )


def test_a_stale_state_gives_two_terms():
    def stale(x, k):
        return State(lambda s: k(x.eval(s)).run(s))

    text = no_proof(replace(PORT["State"], bind=stale), "Monad-right_identity")
    assert "left:  State(lambda s: (x.value(s), s))\n" in text
    assert "right: State(lambda s: (x.value(s), x.state(s)))\n" in text


def test_a_traversal_in_the_wrong_order_has_no_proof():
    def backwards(x, f, _):
        return lift(lambda d, c, b, a: Four(a, b, c, d), f(x.d), f(x.c), f(x.b), f(x.a))

    subject = replace(PORT["Four"], traverse=backwards)
    assert "Concat((x.d, x.c, x.b, x.a))" in no_proof(subject, "Traversable-agrees_with_fold_map")


@pytest.mark.exhaustive
@pytest.mark.every_python
def test_an_effect_that_runs_twice_has_no_proof():
    def twice(x, f, _):
        return lift(lambda _, *four: Four(*four), f(x.a), *map(f, x))

    no_proof(replace(PORT["Four"], traverse=twice), "Traversable-composition")


def tagged(tag):
    def function(a):
        return a

    function.tag = tag
    return function


def matches_a_list(a):
    match a:
        case ["error", 404]:
            return True


def matches_a_dict(a):
    match a:
        case {"status": 404}:
            return True


def matches_a_pattern(a):
    try:
        return re.fullmatch("ERR-404", a)
    except TypeError:
        return False


@pytest.mark.parametrize("is_special", [matches_a_list, matches_a_dict, matches_a_pattern])
def test_a_look_that_only_asks_for_the_type_is_no_proof(is_special):
    subject = replace(PAIR, map=lambda x, f: x if is_special(x.first) else x.map(f))
    assert f", in {is_special.__name__}\n" in no_proof(subject)


def test_a_look_at_a_function_or_an_effect_is_no_proof():
    subject = replace(MAYBE, bind=lambda x, k: x if isinstance(k, partial) else x.bind(k))
    assert "looked at: k" in no_proof(subject, "Monad-left_identity")

    def stops(x, f, _):
        return f(x.a) if f(x.a) == Failure("fatal") else x.traverse(f)

    subject = replace(PORT["Four"], traverse=stops)
    assert "look at an effect" in no_proof(subject, "Traversable-naturality")


def test_a_change_in_place_is_no_proof():
    def resets(x, f):
        object.__setattr__(x, "second", 0)
        return x.map(f)

    assert "x, after: Pair(x.a, 0)" in no_proof(replace(PAIR, map=resets))


def test_a_subclass_of_state_is_read_whole():
    class Labelled(State):
        def __init__(self, run, label="old"):
            super().__init__(run)
            self.label = label

        def map(self, f):
            return Labelled(lambda s: (f(self.eval(s)), self.exec(s)), "new")

    subject = Subject(
        Labelled,
        lambda items: states(items).map(lambda x: Labelled(x.run)),
        outcomes,
        shapes=lambda a, t: [Labelled(lambda s: (a(s), t(s)))],
    )
    assert "'new'" in no_proof(subject)


def swallows_the_look(a):
    try:
        return a + 1 == 987_655
    except BaseException:
        return False


@pytest.mark.parametrize(
    "is_special",
    [
        lambda a: a == 987_654,
        lambda a: 987_654 in {a},
        lambda a: isinstance(a, complex),
        lambda a: hasattr(a, "rare"),
        lambda a: not a and False,
        lambda a: f"{a}" == "987654",
        lambda a: Pair(a, 0) == Pair(987_654, 0),
        swallows_the_look,
    ],
)
def test_a_look_is_no_proof_and_names_its_line(is_special):
    def picky(x, f):
        return Pair(0 if is_special(x.first) else f(x.first), f(x.second))

    text = no_proof(replace(PAIR, map=picky))
    line = is_special.__code__.co_firstlineno + 2 * (is_special is swallows_the_look)
    assert f"looked at: x.a\n  at:        test_proofs.py, line {line}, in " in text


def test_where_the_sides_differ_the_message_says_whether_the_law_is_broken():
    swaps = replace(PAIR, map=lambda x, f: Pair(f(x.second), f(x.first)))
    assert "Pair breaks the Functor law identity" in no_proof(swaps)
    hides_it = replace(swaps, eq=lambda x, y: x in (y, Pair(y.second, y.first)))
    assert "breaks" not in no_proof(hides_it)


def test_the_verdict_names_the_shapes_whatever_the_seed_or_the_number_of_examples():
    law = law_of(MAYBE, "Functor-identity")
    [report] = {law.prove(FEW, seed=1), law.prove(settings(max_examples=1), seed=2), law.prove()}
    assert "\n  for any Some(x.value) or _Nothing(None)\n" in report


@pytest.mark.parametrize("make", [lambda n: iter([n]), bytearray, tagged])
def test_parts_that_cannot_be_read_are_never_taken_for_equal(make):
    def numbered(x, f):
        return Pair(f(x.first), make(0))

    assert "different terms" in no_proof(replace(PAIR, map=numbered), "Functor-composition")


@pytest.mark.parametrize(
    ("subject", "message"),
    [
        (Seq.subject(), "Seq can be tested but not proved"),
        (replace(Seq.subject(), shapes=lambda a: [Seq([]), Seq([a])]), r"for Seq.items=\[.+, "),
        (replace(MAYBE, shapes=lambda a: [Some(a)]), "none of them stands for <Nothing>"),
        (replace(MAYBE, shapes=list), "cannot make the shapes of Maybe"),
        (replace(MAYBE, shapes=lambda _: []), "not the most general"),
        (replace(PAIR, shapes=lambda a: [Pair(a, a)]), "not the most general"),
        (replace(PAIR, shapes=lambda a, b: Pair(a, b)), "must return a list"),
        (replace(PAIR, observe=lambda x: x.first, shapes=lambda a: [Pair(a, 0)]), "most general"),
        (replace(PAIR, observe=repr), "observe must give plain data"),
        (replace(STATEFUL, shapes=lambda a: [Stateful(lambda s: (a(s), s))]), "most general"),
    ],
)
def test_shapes_must_stand_for_every_container(subject, message):
    with pytest.raises(TypeError, match=message):
        proof(subject, "Functor-identity")


@pytest.mark.exhaustive
@pytest.mark.every_python
def test_the_command_proves_the_twelve_instances():
    done = run("laws", "--prove")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count(" is proved\n") == len(PORT_LAWS) == 44
    assert done.stdout.endswith("\n44 of 44 laws are proved.\n")
    assert max(map(len, done.stdout.splitlines())) < 260


def test_the_command_refuses_a_subject_with_no_shapes(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from hypothesis import strategies as st\n"
        "from fp_puzzles.laws import Subject\n"
        "subject = Subject(list, st.lists, map=lambda xs, f: [*map(f, xs)])"
    )
    done = run("laws", "mine:subject", "--prove", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "list can be tested but not proved" in done.stderr
