"""``Logic`` against Haskell's logict: random programs, written in both languages."""

import shutil
import subprocess
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fp_puzzles import Logic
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
    ("Logic.empty()", "(empty :: Logic Int)"),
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


def programs(depth):
    @st.composite
    def compound(draw):
        templates = draw(st.sampled_from(OPERATORS))
        parts = [draw(programs(depth - 1)) for _ in range(templates[0].count("{}"))]
        return [t.format(*(f"({part[n]})" for part in parts)) for n, t in enumerate(templates)]

    return st.sampled_from(LEAVES) | compound() | compound() if depth else st.sampled_from(LEAVES)


@pytest.fixture(scope="module")
def logict():
    with ghci() as evaluate:
        evaluate(":module Control.Applicative Control.Monad.Logic Data.Foldable\nlet x = 0 :: Int")
        yield evaluate


@settings(max_examples=300)
@given(programs(3))
def test_finite_programs(logict, program):
    python, haskell = program
    assert logict(f"observeAll ({haskell}) :: [Int]") == show(eval(python, SCOPE).observe_all())


def test_fairness_on_infinite_searches(logict):
    def upward(n):
        return Logic.from_iterable(count(n))

    fair = upward(0).fair_bind(lambda n: upward(100 * n)).interleave(upward(-50))
    logict("let up n = asum (map pure [n ..]) :: Logic Int")
    haskell = "observeMany 60 (interleave (up 0 >>- \\n -> up (100 * n)) (up (-50)))"
    assert logict(haskell) == show(fair.observe_many(60))
