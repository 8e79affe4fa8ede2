"""The fast engine against qqwing, pycosat and CP-SAT, on the files named or on made puzzles.

Each file takes about half a minute.
"""

import sys
import tempfile
from collections import deque
from pathlib import Path
from random import Random

from fp_puzzles.grids import Grid, count_solutions, read_puzzles, solutions, to_line
from tests.benchmarks.peers import by_cp_sat, by_pycosat
from tests.benchmarks.timing import COMMAND, best, cpu, process, report
from tests.grids.puzzles import solvable, solves

QQWING = ["qqwing", "--solve", "--one-line"]


def made(box, fewest, random):
    """A puzzle with one solution, from which givens are taken while that lasts."""
    cells = list(first(solvable(box, 0.2, random)))
    for place in random.sample(range(len(cells)), len(cells) - fewest):
        given, cells[place] = cells[place], None
        if count_solutions(Grid(box, tuple(cells)), 2) > 1:
            cells[place] = given
    return Grid(box, tuple(cells))


def first(puzzle):
    return solutions(puzzle).observe().value_or(None)


def each(solve, puzzles):
    return cpu(lambda: deque(map(solve, puzzles), maxlen=0))


def against_general_solvers(puzzles):
    sample = puzzles[:: max(len(puzzles) // 100, 1)]
    for puzzle in sample[:10]:
        answers = [solve(puzzle) for solve in (first, by_pycosat, by_cp_sat)]
        assert answers == [None] * 3 or all(solves(answer, puzzle) for answer in answers)
    ours, sat, cp = best(*(each(f, sample) for f in (first, by_pycosat, by_cp_sat)), rounds=3)
    if puzzles[0].side == 9:
        report("as fast as pycosat", sat / ours)
    report("as fast as CP-SAT", cp / ours)


def against_qqwing(puzzles, file):
    text = "".join(to_line(puzzle) + "\n" for puzzle in puzzles)
    file.write_text(text)
    start, once = best(process(QQWING), process(QQWING, file), rounds=3)
    copies = int(1 / max(once - start, 1e-4)) + 1  # Enough to take qqwing a second.
    file.write_text(text * copies)
    ours, theirs, our_count, their_count = best(
        each(first, puzzles * copies),
        process(QQWING, file),
        each(count_solutions, puzzles * copies),
        process([*QQWING, "--count-solutions"], file),
        rounds=3,
    )
    report("as fast as qqwing, first solution", (theirs - start) / ours)
    report("as fast as qqwing, counting", (their_count - start) / our_count)
    # Our pretty format also says whether a solution is the only one, so there qqwing counts.
    framed = ["qqwing", "--solve", "--count-solutions"]
    for ours_with, theirs_with in [("--format=line", QQWING), ("--format=pretty", framed)]:
        command = [COMMAND, "sudoku", ours_with]
        ours, theirs = best(
            process(command, file, "wall"), process(theirs_with, file, "wall"), rounds=3
        )
        report(f"as fast as qqwing, whole command, {ours_with}", theirs / ours)


def main(names):
    random = Random(0)
    sets = {name: [result.unwrap() for result in read_puzzles(Path(name))] for name in names} or {
        "made, 9×9": [made((3, 3), 0, random) for _ in range(200)],
        "made, 16×16": [made((4, 4), 40, random) for _ in range(20)],
    }
    for name, puzzles in sets.items():
        [ours] = best(each(first, puzzles))
        print(f"{Path(name).name}: {len(puzzles)} puzzles, {ours / len(puzzles) * 1e3:.3f} ms each")
        if puzzles[0].side == 9:
            with tempfile.TemporaryDirectory() as folder:
                against_qqwing(puzzles, Path(folder, "puzzles.txt"))
        against_general_solvers(puzzles)


if __name__ == "__main__":
    main(sys.argv[1:])
