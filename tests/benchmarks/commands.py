"""The command as a whole: start-up, memory on long files, and ``--jobs``, on a file if named."""

import compileall
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from fp_puzzles.grids import read_puzzles, to_line
from tests.benchmarks.timing import COMMAND, best, process, report
from tests.grids.puzzles import hard_inputs, shuffled, solvable
from tests.reading.support import FOUR, NINE
from tests.support import ROOT

SOLVE = [COMMAND, "sudoku", "--format=line"]
FIRST_RELEASE = "92aa0ea"


def write(file, puzzles, total):
    text = "".join(to_line(puzzle) + "\n" for puzzle in puzzles)
    with file.open("w") as out:
        out.writelines(text for _ in range(max(total // len(puzzles), 1)))


def peak_memory(file):
    """The command reports its own peak: the one that a parent is told includes the parent's."""
    program = (
        "import atexit, sys; from fp_puzzles.cli import main; "
        "atexit.register(lambda: sys.stderr.write(open('/proc/self/status').read())); main()"
    )
    command = [sys.executable, "-c", program, *SOLVE[1:], file]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(re.search(rb"VmHWM:\s*(\d+)", done.stderr)[1])


def start_up(folder):
    """Against the first release, which is unpacked into the folder."""
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", FIRST_RELEASE, "fp_puzzles"])
    subprocess.run(["tar", "-xC", folder], input=archive, check=True)
    for root in (ROOT, folder):
        compileall.compile_dir(root / "fp_puzzles", quiet=1)  # As an install does.

    program = (
        "import sys; sys.path.insert(0, sys.argv.pop(1)); import fp_puzzles.cli as c; c.main()"
    )
    for what, puzzle in [("an easy 9×9", NINE), ("a 4×4, by the port", FOUR)]:
        commands = ([sys.executable, "-c", program, r, "sudoku", puzzle] for r in (ROOT, folder))
        now, first = best(*(process(command, figure="wall") for command in commands), rounds=40)
        report(f"as long as the first release, for {what}", now / first)


def main(names):
    with tempfile.TemporaryDirectory() as folder:
        start_up(Path(folder))

    random = Random(0)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "puzzles.txt")
        hard = [result.unwrap() for name in names for result in read_puzzles(Path(name))]
        hard = hard or [shuffled(hard_inputs()[6][1], random) for _ in range(1000)]
        write(file, hard, 25_000)
        one, two = best(*(process([*SOLVE, "--jobs", n], file, "wall") for n in (1, 2)), rounds=3)
        report("as fast with --jobs 2", one / two)

        easy, peaks = [solvable((3, 3), 0.7, random) for _ in range(1000)], []
        for total in (50_000, 500_000):
            write(file, easy, total)
            peaks.append(peak_memory(file))
        report("the memory for 500,000 puzzles as for 50,000", peaks[1] / peaks[0])


if __name__ == "__main__":
    main(sys.argv[1:])
