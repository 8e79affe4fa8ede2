"""Counting queens against a plain recursive search on bit masks; and how one placement scales."""

from fp_puzzles.queens import count_placements, one_placement
from tests.benchmarks.timing import COMMAND, best, cpu, process, report


def plain(full, columns=0, left=0, right=0):
    if columns == full:
        return 1
    total, safe = 0, full & ~(columns | left | right)
    while safe:
        bit = safe & -safe
        safe ^= bit
        total += plain(full, columns | bit, (left | bit) << 1, (right | bit) >> 1)
    return total


def main():
    assert count_placements(12) == plain(2**12 - 1)
    ours, theirs = best(cpu(lambda: count_placements(12)), cpu(lambda: plain(2**12 - 1)))
    report("as fast as the plain search, counting N = 12", theirs / ours)
    count = [COMMAND, "queens", 14, "--count", "--jobs"]
    one, two = best(*(process([*count, jobs], figure="wall") for jobs in (1, 2)), rounds=2)
    report("as fast with --jobs 2, counting N = 14", one / two)
    small, large = best(cpu(lambda: one_placement(10_000)), cpu(lambda: one_placement(100_000)))
    report("the time for one placement of 100,000 as of 10,000", large / small)


if __name__ == "__main__":
    main()
