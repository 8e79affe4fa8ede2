"""The guide's plain ``Logic`` and ``State`` agree with the real ones on any program."""

import sys
import types

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fp_puzzles import Logic, State
from tests.test_docs import GUIDE, files

numbers = st.integers(-3, 3)


def programs(leaves, *binary):
    """A program is a tuple, such as ``("bind", first, second)``."""

    def larger(program):
        mapped = st.tuples(st.just("map"), program, numbers)
        return mapped | st.tuples(st.sampled_from(binary), program, program)

    return st.recursive(st.tuples(st.just("pure"), numbers) | leaves, larger, max_leaves=10)


def build(monad, program, x):
    """``x`` is the value of the nearest bind, so that a later step depends on an earlier one."""
    match program:
        case "pure", n:
            return monad.from_value(2 * x + n)
        case "map", first, n:
            return build(monad, first, x).map(lambda a: 3 * a + n)
        case "bind", first, second:
            return build(monad, first, x).bind(lambda a: build(monad, second, a))
        case "plus", first, second:
            return build(monad, first, x).plus(build(monad, second, x))
        case "multiple of", n:
            return monad.empty() if x % n else monad.from_value(x)
        case "step", n:
            return monad(lambda s: (s - x, 2 * s + x + n))


@pytest.fixture(scope="module")
def plain():
    """Each of the guide's files as a module, by its name."""
    modules = {name: types.ModuleType(name) for name in files(*GUIDE)}
    with pytest.MonkeyPatch.context() as patch:
        for name, code in files(*GUIDE).items():
            patch.setitem(sys.modules, name, modules[name])
            exec(code, vars(modules[name]))
    return modules


@given(programs(st.tuples(st.just("multiple of"), st.integers(1, 3)), "plus", "bind"), numbers)
def test_logic(plain, program, x):
    guide = plain["plain_logic.py"]
    assert guide.answers(build(guide.Logic, program, x)) == list(build(Logic, program, x))


@given(programs(st.tuples(st.just("step"), numbers), "bind"), numbers, numbers)
def test_state(plain, program, x, start):
    guide = plain["plain_state.py"]
    assert build(guide.State, program, x).run(start) == build(State, program, x).run(start)
