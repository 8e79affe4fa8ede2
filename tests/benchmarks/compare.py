"""How long ``compare`` takes on a correct submission, as a multiple of GHCi's time to load it.

Run it with ``python -m tests.benchmarks.compare``. It exits with 1 if a ratio is over 20.
"""

import subprocess
import sys
import time
from statistics import median

from tests.compare.support import SOLUTIONS
from tests.support import PROGRAM, TWIN

ROUNDS, MOST = 3, 20


def seconds(command):
    began = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return time.perf_counter() - began


def ratio(path):
    commands = ["ghc", "--interactive", "-ignore-dot-ghci", path], [*PROGRAM, "compare", path]
    rounds = [[seconds(command) for command in commands] for _ in range(ROUNDS)]
    load, compare = map(median, zip(*rounds, strict=True))
    print(f"{path.name:<12} GHCi {load:.2f} s, compare {compare:.2f} s: {compare / load:.1f} times")
    return compare / load


if __name__ == "__main__":
    sys.exit(max(map(ratio, [TWIN, *sorted(SOLUTIONS.glob("*.hs"))])) > MOST)
