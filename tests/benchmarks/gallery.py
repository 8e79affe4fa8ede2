"""On how many seeds the kit catches each bug of the gallery, at default settings.

python -m tests.benchmarks.gallery [SEEDS]
"""

import sys
from concurrent.futures import ProcessPoolExecutor

from hypothesis import Phase, settings

from fp_puzzles.laws import LawViolation
from fp_puzzles.laws.law import EXAMPLES
from tests.laws.gallery import BROKEN

UNSHRUNK = settings(max_examples=EXAMPLES, phases=[Phase.generate])


def caught(law, seed):
    try:
        law.check(UNSHRUNK, seed=seed)
    except LawViolation:
        return True
    return False


def times_caught(number, seeds):
    return sum(caught(BROKEN[number], seed) for seed in range(seeds))


def main(seeds=10):
    with ProcessPoolExecutor() as pool:
        counts = list(pool.map(times_caught, range(len(BROKEN)), [seeds] * len(BROKEN)))
    for law, times in zip(BROKEN, counts, strict=True):
        if times < seeds:
            print(f"{times:2} of {seeds}  {law}")
    print(f"{counts.count(seeds)} of {len(BROKEN)} broken laws were caught on all {seeds} seeds")
    return min(counts) < seeds


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
