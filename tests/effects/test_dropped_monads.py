"""A monad that is written as Haskell's ``do`` would have it, with no step, is refused."""

import sys

import pytest

from fp_puzzles import Logic
from fp_puzzles.typeclasses import guard
from tests.effects.test_blocks import every_monad, line_of, values


@every_monad
def test_a_call_whose_monad_is_dropped(monad):
    def note(letter):
        return monad.from_value(letter)

    def block():
        print(end="")
        yield from note("A").step()
        note(letter="B")

    for _ in range(2):
        with pytest.raises(TypeError) as caught:
            values(monad, monad.block(block)())
        assert str(caught.value).startswith(f"{line_of(block, 3)}: this step is never taken")
    assert sys.getprofile() is None


def test_a_guard_that_is_first_reached_late_in_the_search():
    @Logic.block
    def block():
        n = yield from Logic.from_iterable(range(200)).step()
        if n == 199:
            guard(False, Logic)

    with pytest.raises(TypeError, match="never taken"):
        list(block())


def test_a_name_by_itself():
    fail = Logic.empty()

    def block():
        if (yield from Logic.from_value(1).step()):
            fail  # noqa: B018

    with pytest.raises(TypeError) as caught:
        list(Logic.block(block)())
    assert str(caught.value).startswith(f"{line_of(block, 2)}: this step is never taken")


@every_monad
def test_a_monad_that_is_returned(monad):
    @monad.block
    def block():
        yield from monad.from_value(1).step()
        return monad.from_value(2)

    with pytest.raises(TypeError, match=r"returns a .*`return \(yield from m.step\(\)\)`"):
        values(monad, block())


@every_monad
def test_a_statement_may_make_monads_and_keep_them(monad):
    def keep(steps, m):
        steps.append(m)

    @monad.block
    def block():
        steps = []
        steps.append(monad.from_value(1))
        steps.extend(monad.from_value(n) for n in [2])
        keep(steps, monad.from_value(3))
        total = 0
        for m in steps:
            total += yield from m.step()
        return total

    assert values(monad, block()) == [6]


def test_a_profiler_is_left_in_place():
    def profiler(frame, event, argument):
        pass

    @Logic.block
    def block():
        print(end="")
        yield from Logic.from_value(1).step()
        return sys.getprofile()

    sys.setprofile(profiler)
    try:
        assert list(block()) == [profiler]
    finally:
        sys.setprofile(None)
