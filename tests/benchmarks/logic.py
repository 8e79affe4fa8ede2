"""``Logic`` beside a plain generator and logict under ``runghc``; and how long runs scale."""

import gc
import subprocess
import tempfile
from functools import partial, reduce
from pathlib import Path

from fp_puzzles import Logic, State
from fp_puzzles.effects import StateLogic
from fp_puzzles.typeclasses import traverse
from tests.benchmarks.timing import best, cpu, process, report

pure, choose = Logic.from_value, Logic.from_iterable
SIDE, LIMIT = 9, 150

HASKELL = f"""import Control.Applicative
import Control.Monad.Logic
import Data.Foldable (asum)
import System.Environment (getArgs)
choose = asum . map pure :: [Int] -> Logic Int
attacked rows y = or [y == other || abs (y - other) == d | (d, other) <- zip [1 ..] rows]
queens rows | length rows == {SIDE} = pure rows
queens rows = choose [1 .. {SIDE}] >>= \\y -> if attacked rows y then empty else queens (y : rows)
from n = choose [n .. {LIMIT}]
triples = from 1 >>= \\a -> from a >>= \\b -> from b >>= \\c ->
  if a * a + b * b == c * c then pure [a, b, c] else empty
search name = if name == "queens" then queens [] else triples
main = getArgs >>= mapM_ (print . observeAll . search)
"""


def attacked(rows, y):
    for distance, other in enumerate(rows, start=1):
        if y == other or abs(y - other) == distance:
            return True
    return False


LINES = range(1, SIDE + 1)


def queens(rows):
    if len(rows) == SIDE:
        return pure(rows)
    return choose(LINES).bind(lambda y: Logic.empty() if attacked(rows, y) else queens([y, *rows]))


def plain_queens(rows):
    if len(rows) == SIDE:
        yield rows
        return
    for y in LINES:
        if not attacked(rows, y):
            yield from plain_queens([y, *rows])


def upward(n):
    return range(n, LIMIT + 1)


def triples():
    def last(a, b):
        return choose(upward(b)).bind(
            lambda c: pure([a, b, c]) if a * a + b * b == c * c else Logic.empty()
        )

    return choose(upward(1)).bind(lambda a: choose(upward(a)).bind(partial(last, a)))


def plain_triples():
    return (
        [a, b, c] for a in upward(1) for b in upward(a) for c in upward(b) if a * a + b * b == c * c
    )


SEARCHES = {
    "queens": (lambda: list(queens([])), lambda: list(plain_queens([]))),
    "triples": (lambda: list(triples()), lambda: list(plain_triples())),
}


def number(item):
    return State(lambda n: ((n, item), n + 1))


countdown = StateLogic(lambda n: pure((n, n - 1)) if n else Logic.empty())
LONG_RUNS = {
    "fair_bind": (40_000, lambda n: sum(choose(range(n)).fair_bind(pure))),
    "a chain of interleave": (40_000, lambda n: sum(reduce(Logic.interleave, map(pure, range(n))))),
    "many": (100_000, lambda n: countdown.many().run(n).observe()),
    "traverse in State": (1_000_000, lambda n: traverse(number, range(n)).run(0)),
}


def afresh(run, n):
    """The collector paces itself by what it last saw, so one run must not set another's pace."""
    gc.collect()
    return cpu(partial(run, n))()


def main():
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "Main.hs")
        program.write_text(HASKELL)
        runghc = ["runghc", program]
        for name, (ours, plain) in SEARCHES.items():
            assert ours() == plain() == eval(subprocess.check_output([*runghc, name]))
            sides = cpu(ours), cpu(plain), process([*runghc, name]), process(runghc)
            logic, generator, logict, start = best(*sides)
            print(f"{name}: Logic takes {logic:.2f} s")
            report("as long as a plain generator", logic / generator)
            report("as long as logict under runghc, less its start-up", logic / (logict - start))
    print("times as long, for ten times the work")
    for name, (n, run) in LONG_RUNS.items():
        for collector, switch in [("on", gc.enable), ("off", gc.disable)]:
            switch()
            small, large = best(partial(afresh, run, n // 10), partial(afresh, run, n), rounds=3)
            report(f"{name}, {n:,} in {large:.1f} s, collector {collector}", large / small)


if __name__ == "__main__":
    main()
