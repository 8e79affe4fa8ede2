"""``Logic`` and ``StateLogic`` against Haskell's logict, on random programs in both languages."""

import shutil
import subprocess
from itertools import count
from random import Random

import pytest

from fp_puzzles import Logic
from fp_puzzles.effects import StateLogic
from fp_puzzles.sudoku import show
from fp_puzzles.typeclasses import ap
from tests.ghc import ghci


def has_logict():
    probe = ["ghc", "-ignore-dot-ghci", "-e", "import Control.Monad.Logic"]
    return shutil.which("ghc") and subprocess.run(probe, capture_output=True).returncode == 0


pytestmark = pytest.mark.skipif(
    not has_logict(), reason="needs GHC and logict: apt-get install ghc libghc-logict-dev"
)

SCOPE = {"Logic": Logic, "ap": ap, "count": count, "pure": Logic.from_value, "x": 0}
# Each `{}` is a smaller program, and `x` is the value last bound.
LEAVES = [
    ("Logic.empty()", "x <$ empty"),
    ("pure(x)", "pure x"),
    ("Logic.from_iterable([x + 1, 2 * x, 7])", "asum (map pure [x + 1, 2 * x, 7])"),
    ("Logic.from_iterable(range(x % 3))", "asum (map pure [0 .. mod x 3 - 1])"),
    ("Logic.from_iterable(count(x)).once()", "once (asum (map pure [x ..]))"),
]
OPERATORS = [
    ("{} | {}", "{} <|> {}"),
    ("{}.interleave({})", "interleave {} {}"),
    ("{}.bind(lambda x: {})", "{} >>= \\x -> {}"),
    ("{}.fair_bind(lambda x: {})", "{} >>- \\x -> {}"),
    ("{}.ifte(lambda x: {}, {})", "ifte {} (\\x -> {}) {}"),
    ("{}.filter(lambda n: n % 2)", "mfilter odd {}"),
    ("{}.once()", "once {}"),
    ("{}.lnot().map(lambda _: 9)", "9 <$ lnot {}"),
    ("{}.map(lambda n: 3 * n + 1)", "(\\n -> 3 * n + 1) <$> {}"),
    ("ap({}.map(lambda a: lambda b: a - b), {})", "(-) <$> {} <*> {}"),
    ("{}.apply({}.map(lambda a: lambda b: a - b))", "{} <**> ((-) <$> {})"),
    (
        "{}.msplit().bind(lambda m: m.map(lambda p: p[1] | pure(p[0])).value_or(pure(-1)))",
        "msplit {} >>= maybe (pure (-1)) (\\(a, rest) -> rest <|> pure a)",
    ),
]


STATEFUL = [
    ("Logic.get()", "get"),
    ("Logic.put(x + 1).map(lambda _: 5)", "5 <$ put (x + 1)"),
    ("Logic.modify(lambda s: 2 * s + x).map(lambda _: x)", "x <$ modify (\\s -> 2 * s + x)"),
    ("down.many().map(sum)", "sum <$> many down"),
    ("down.some().map(sum)", "sum <$> some down"),
]
DOWN = "get >>= \\s -> guard (mod s 3 > 0) >> put (s - 1) >> pure s :: StateT Int Logic Int"
down = StateLogic(lambda s: Logic.from_iterable([(s, s - 1)] if s % 3 else []))


def program(random, leaves, depth=3):
    if depth == 0 or random.random() < 0.2:
        return random.choice(leaves)
    templates = random.choice(OPERATORS)
    parts = [program(random, leaves, depth - 1) for _ in range(templates[0].count("{}"))]
    return [t.format(*(f"({part[n]})" for part in parts)) for n, t in enumerate(templates)]


@pytest.fixture(scope="module")
def logict():
    with ghci() as evaluate:
        evaluate(":module Control.Applicative Control.Monad Data.Foldable")
        evaluate(":module + Control.Monad.Logic Control.Monad.State.Strict")
        assert evaluate(f"let x = 0 :: Int; down = {DOWN}") == ""
        yield evaluate


sizes = pytest.mark.parametrize("size", [100, pytest.param(1000, marks=pytest.mark.exhaustive)])


@sizes
def test_logic(logict, size):
    for seed in range(size):
        python, haskell = program(Random(seed), LEAVES)
        ours = eval(python, SCOPE).observe_all()
        assert logict(f"observeAll ({haskell}) :: [Int]") == show(ours), python


@sizes
def test_state_logic(logict, size):
    scope = SCOPE | {"Logic": StateLogic, "pure": StateLogic.from_value, "down": down}
    for seed in range(size):
        python, haskell = program(Random(seed), LEAVES + STATEFUL)
        ours = eval(python, scope).run(2).observe_all()
        assert logict(f"observeAll (runStateT ({haskell}) 2) :: [(Int, Int)]") == show(ours), python


def test_fairness_on_infinite_searches(logict):
    def upward(n):
        return Logic.from_iterable(count(n))

    fair = upward(0).fair_bind(lambda n: upward(100 * n)).interleave(upward(-50))
    logict("let up n = asum (map pure [n ..]) :: Logic Int")
    haskell = "observeMany 60 (interleave (up 0 >>- \\n -> up (100 * n)) (up (-50)))"
    assert logict(haskell) == show(fair.observe_many(60))
