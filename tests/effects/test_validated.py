import pickle

import pytest
from returns.maybe import Some
from returns.result import Failure, Success

from fp_puzzles import Four
from fp_puzzles.effects import Invalid, Valid, Validated
from fp_puzzles.typeclasses import ap, fold_m, lift, traverse


def even(n):
    return Invalid(n) if n % 2 else Valid(n)


@pytest.mark.parametrize("length", range(2, 7))
def test_lift_gathers_every_error_in_order(length):
    assert lift(lambda *ns: ns, *map(Valid, range(length))) == Valid(tuple(range(length)))
    assert lift(print, *map(even, range(length))).errors == tuple(range(1, length, 2))


def test_traversals_do_not_stop_at_an_error():
    assert Four(1, 2, 3, 5).traverse(even) == Invalid(1, 3, 5)
    assert traverse(even, list(range(20_000))).errors == tuple(range(1, 20_000, 2))


def test_errors_come_in_the_order_of_the_effects():
    assert ap(Invalid("f"), Invalid("x")) == Invalid("f", "x")
    assert Invalid("x").apply(Invalid("f")) == Invalid("x", "f")
    assert Invalid(("one", "error")).errors == (("one", "error"),)


def test_and_then_goes_on_from_a_value():
    assert [Valid(n).and_then(even) for n in (2, 3)] == [Valid(2), Invalid(3)]


def test_and_then_stops_at_errors_and_keeps_them_all():
    assert Invalid("a", "b").and_then(pytest.fail) == Invalid("a", "b")


def test_lift_gathers_the_errors_of_each_stage():
    assert lift(max, Valid(1).and_then(even), Invalid("x").and_then(even)) == Invalid(1, "x")


def test_both_kinds_can_be_read_without_a_match():
    assert [(v.value_or(0), v.errors) for v in (Valid(1), Invalid(2))] == [(1, ()), (0, (2,))]


def test_to_and_from_result():
    assert [Validated.from_result(r) for r in (Success(1), Failure(2))] == [Valid(1), Invalid(2)]
    assert [v.to_result() for v in (Valid(1), Invalid(2, 3))] == [Success(1), Failure((2, 3))]


@pytest.mark.parametrize("value", [Valid("a"), Invalid("a", 1)])
def test_values_are_plain_data(value):
    assert eval(repr(value)) == pickle.loads(pickle.dumps(value)) == value
    assert len({value, value.map(str)}) == 1


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: fold_m(lambda _, n: even(n), 0, [2], Valid), "no `bind`"),
        (lambda: lift(max, Valid(1), Success(2)), "cannot mix"),
        (lambda: lift(max, Valid(1), 2), "got int"),
        (lambda: Validated.from_result(Some(1)), "expected a Result"),
        (lambda: Valid(1).and_then(str), "expected a Validated, got str; .* use map"),
        (lambda: Valid(1).and_then(lambda n: [n]), "got list; wrap a plain value"),
        (lambda: Valid(1).and_then(Success), "cannot mix"),
        (lambda: Valid(1).and_then(lambda _: None), r"`return` missing\?\n.*test_validated"),
    ],
)
def test_misuse_names_its_cause(misuse, cause):
    with pytest.raises(TypeError, match=cause):
        misuse()


def test_alt_changes_each_error_and_no_value():
    assert (Invalid("a", "b").alt(str.upper), Valid("a").alt(str.upper)) == (
        Invalid("A", "B"),
        Valid("a"),
    )


def test_an_invalid_is_false_and_any_valid_is_true():
    assert [bool(Invalid("bad")), bool(Valid(0)), bool(Valid(1))] == [False, True, True]
