"""The worst cases: hard inputs under 200 symmetries each, and empty grids, beside pycosat."""

from functools import partial
from itertools import islice
from random import Random

import pycosat

from fp_puzzles.grids import Grid, count_solutions
from fp_puzzles.sizes import BOXES
from tests.benchmarks.peers import sat_problem
from tests.benchmarks.timing import cpu
from tests.grids.puzzles import hard_inputs, shuffled


def classify_by_pycosat(puzzle):
    return len(list(islice(pycosat.itersolve(sat_problem(puzzle)), 2)))


def main():
    print("First solution of an empty grid: with the tables to build, and then without")
    for box in BOXES:
        solve = cpu(partial(count_solutions, Grid(box, (None,) * (box[0] * box[1]) ** 2), 1))
        print(f"  box {box[0]}×{box[1]} {solve() * 1e3:8.1f} ms {solve() * 1e3:8.1f} ms")
    print("Slowest of 200 symmetries to be classed as none, unique or multiple")
    for kind, puzzle, _ in hard_inputs():
        random = Random(kind)
        assert count_solutions(puzzle, 2) == classify_by_pycosat(puzzle)
        copies = [shuffled(puzzle, random) for _ in range(200)]
        ours = max(cpu(partial(count_solutions, copy, 2))() for copy in copies)
        theirs = max(cpu(partial(classify_by_pycosat, copy))() for copy in copies)
        print(
            f"  {kind:32} {ours * 1e3:6.2f} ms, {theirs / ours:5.0f}× as fast as pycosat's slowest"
        )


if __name__ == "__main__":
    main()
