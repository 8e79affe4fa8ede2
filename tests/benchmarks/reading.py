"""The reader's speed on long files, and how its time and memory grow on awkward ones.

python -m tests.benchmarks.reading            # under a minute
python -m tests.benchmarks.reading 100000     # only the outcomes of that many cluttered files
"""

import json
import sys
import tracemalloc
from collections import Counter, deque
from random import Random

from fp_puzzles.grids import Grid, read_puzzles, to_line
from tests.benchmarks.timing import best, cpu
from tests.grids.puzzles import solvable
from tests.reading.clutter import outcome
from tests.reading.forms import FORMS

AWKWARD = {
    "a JSON list, one number a line": lambda n: json.dumps([0] * (n // 4), indent=1),
    "a line of digits": lambda n: "1" * n,
    "a line of commas": lambda n: "1," * (n // 2),
    "a line of words": lambda n: "ab 1 " * (n // 5),
    "lists that never close": lambda n: "[1,\n" * (n // 4),
    "a sheet with no gap": lambda n: "1,,,2,,,3,,\n" * (n // 108 * 9),
}


def read(text):
    deque(read_puzzles(text), maxlen=0)


def unchecked(lines):
    """The peer: it makes a grid of each line, and checks nothing."""
    for line in lines:
        Grid((3, 3), tuple(None if char == "." else int(char) for char in line))


def peak(text):
    data = text.encode()
    tracemalloc.start()
    read(data)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def speed():
    puzzles = [solvable((3, 3), 0.35, Random(seed)) for seed in range(1000)]
    lines = list(map(to_line, puzzles))
    print("1,000 9×9 puzzles: CPU time for each, and against a loop that checks nothing")
    for form in ("line", "line with id and rating", "block", "frame", "csv", "json", "python"):
        tables = ([[n or 0 for n in row] for row in puzzle.rows()] for puzzle in puzzles)
        text = "\n\n".join(FORMS[form](rows, (3, 3)) for rows in tables)
        ours, peer = best(
            cpu(lambda text=text: read(text)), cpu(lambda: unchecked(lines)), rounds=3
        )
        print(f"  {form:32} {ours * 1000:6.0f} µs {ours / peer:6.1f}×", flush=True)


def growth():
    print("From 10 kB to 40 kB: time and peak memory, where linear is 4×")
    for name, make in AWKWARD.items():
        small, large = make(10_000), make(40_000)
        times = best(*(cpu(lambda text=text: read(text)) for text in (small, large)), rounds=2)
        print(
            f"  {name:32} {times[1] / times[0]:6.1f}× {peak(large) / peak(small):6.1f}×", flush=True
        )
    print(f"A line of 10,000,000 digits peaks at {peak('1' * 10**7) / 1e6:.0f} MB")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(dict(Counter(map(outcome, range(int(sys.argv[1]))))))
    else:
        speed()
        growth()
