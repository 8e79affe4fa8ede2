"""On how many seeds of 20 the kit catches each bug of the gallery, at default settings.

python -m tests.benchmarks.gallery
"""

import sys

from fp_puzzles.laws import LawViolation
from tests.laws.gallery import BROKEN

SEEDS = range(20)


def caught(law, seed):
    try:
        law.check(seed=seed)
    except LawViolation:
        return True
    return False


def main():
    always = 0
    for law in BROKEN:
        times = sum(caught(law, seed) for seed in SEEDS)
        always += times == len(SEEDS)
        print(f"{times:2} of {len(SEEDS)}  {law}", flush=True)
    print(f"{always} of {len(BROKEN)} broken laws were caught on every seed")
    return always < len(BROKEN)


if __name__ == "__main__":
    sys.exit(main())
