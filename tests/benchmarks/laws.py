"""The monad laws on ``Maybe``, against returns' ``check_all_laws`` at as many examples a law.

python -m tests.benchmarks.laws
"""

import sys
import time
from statistics import median

from hypothesis import settings
from returns.contrib.hypothesis.laws import check_all_laws
from returns.maybe import Maybe

from fp_puzzles.laws import Subject, monad_laws
from fp_puzzles.laws.instances import maybes

EXAMPLES, ROUNDS = 100, 5


def their_checks():
    """``check_all_laws`` adds its tests to the module that calls it."""
    options = {"max_examples": EXAMPLES, "database": None, "deadline": None}
    check_all_laws(Maybe, settings_kwargs=options)
    return {name: test for name, test in globals().items() if name.startswith("test_maybe_")}


def our_checks():
    options = settings(max_examples=EXAMPLES)
    return [lambda law=law: law.check(options) for law in monad_laws(Subject(Maybe, maybes))]


def seconds(checks):
    began = time.process_time()
    for check in checks:
        check()
    return time.process_time() - began


def main():
    theirs = their_checks()
    # It has laws for more of Maybe than its monad, so those nine are timed on their own too.
    monadic = [
        test
        for name, test in theirs.items()
        if name.split("_")[2] in {"mappablen", "applicativen", "containern"}
    ]
    suites = {
        "monad_laws": our_checks(),
        "check_all_laws": list(theirs.values()),
        "check_all_laws, monad only": monadic,
    }
    rounds = [[seconds(checks) for checks in suites.values()] for _ in range(ROUNDS)]
    ours, peer, _ = times = [median(column) for column in zip(*rounds, strict=True)]
    print(f"CPU time at {EXAMPLES} examples a law, median of {ROUNDS} rounds")
    for (name, checks), taken in zip(suites.items(), times, strict=True):
        print(f"{name:27} {len(checks):2} laws {taken:6.2f} s  {taken / ours:4.1f}×")
    return ours > peer


if __name__ == "__main__":
    sys.exit(main())
