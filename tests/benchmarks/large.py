"""100 random 25×25 puzzles with 30 to 60% givens, beside pycosat given only the open options.

Each side runs in a fresh process, so ours pays for its tables and for loading the SAT solver.
A number on the command line is the seed.
"""

import re
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import process_time

from fp_puzzles.grids import solutions
from tests.benchmarks.peers import open_options_by_pycosat
from tests.benchmarks.timing import report
from tests.grids.puzzles import at_random, solves


def timed(solve, puzzles, wanted):
    answers, seconds = [], []
    for puzzle in puzzles:
        began = process_time()
        answers.append(list(islice(solve(puzzle), wanted)))
        seconds.append(process_time() - began)
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    return answers, seconds, peak / 1024


def afresh(work):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work).result()


def race(puzzles, wanted):
    """For each side: its answers, each puzzle's better time of two rounds, and its peak memory."""
    sides = [partial(timed, f, puzzles, wanted) for f in (solutions, open_options_by_pycosat)]
    rounds = [list(map(afresh, sides)) for _ in range(2)]
    for (answers, first, peak), (again, second, _) in zip(*rounds, strict=True):
        assert answers == again
        assert all(solves(a, p) for p, found in zip(puzzles, answers, strict=True) for a in found)
        yield answers, list(map(min, first, second)), peak


def main(seed=0):
    random = Random(seed)
    # Every other puzzle gets three givens that are picked with no regard to its solution.
    puzzles = [at_random((5, 5), 0.3 + 0.3 * n / 99, random, 3 * (n % 2)) for n in range(100)]
    for wanted, task in [(1, "A first solution"), (2, "None, unique or multiple")]:
        (found, ours, peak), (expected, theirs, _) = race(puzzles, wanted)
        assert list(map(len, found)) == list(map(len, expected))
        print(f"{task}: {found.count([])} of {len(puzzles)} have no solution")
        print(f"  ours    {sum(ours):5.2f} s in all, slowest {max(ours):.2f} s, {peak:.0f} MB")
        print(f"  pycosat {sum(theirs):5.2f} s in all, slowest {max(theirs):.2f} s")
        report("as fast as pycosat, in total", sum(theirs) / sum(ours))
        report("the time of pycosat's slowest, for our slowest", max(ours) / max(theirs))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
