"""How long the monad laws take: on ``Maybe`` against returns' ``check_all_laws``, and on a list.

python -m tests.benchmarks.laws [CHECKOUT]

Given a checkout of another version, it also times a default run on a list monad against that one.
"""

import sys
from pathlib import Path

from hypothesis import settings
from returns.contrib.hypothesis.laws import check_all_laws
from returns.maybe import Maybe

from fp_puzzles.laws import Subject, monad_laws
from fp_puzzles.laws.instances import maybes
from tests.benchmarks.timing import best, cpu, process, report

ON_A_LIST = """
import sys; sys.path.insert(0, sys.argv[1])
from hypothesis import strategies as st
from fp_puzzles.laws import Subject, monad_laws

class List(list):
    def map(self, f): return List(map(f, self))
    @classmethod
    def from_value(cls, value): return List([value])
    def apply(self, fs): return List(f(a) for a in self for f in fs)
    def bind(self, k): return List(b for a in self for b in k(a))

for law in monad_laws(Subject(List, lambda items: st.lists(items).map(List), list)):
    law.check()
"""


def their_checks():
    """``check_all_laws`` adds its tests to the module that calls it."""
    check_all_laws(Maybe, settings_kwargs={"database": None, "deadline": None})
    return {name: test for name, test in globals().items() if name.startswith("test_maybe_")}


def ours(options):
    return cpu(lambda: [law.check(options) for law in monad_laws(Subject(Maybe, maybes))])


def main(checkouts):
    checks = their_checks()
    # It has laws for more of Maybe than its monad, so those nine are timed on their own too.
    interfaces = {"mappablen", "applicativen", "containern"}
    monadic = [test for name, test in checks.items() if name.split("_")[2] in interfaces]
    by_default, at_100, theirs, their_monad = best(
        ours(None),
        ours(settings(max_examples=100)),
        cpu(lambda: [test() for test in checks.values()]),
        cpu(lambda: [test() for test in monadic]),
        rounds=3,
    )
    print("The 12 monad laws on Maybe, as fast as check_all_laws, in CPU time:")
    report(f"each at its defaults, against its {len(checks)} laws", theirs / by_default)
    report(f"at 100 examples a law, against its {len(checks)} laws", theirs / at_100)
    report(f"at 100 examples a law, against its {len(monadic)} for monads", their_monad / at_100)
    for checkout in checkouts:
        roots = Path(__file__).parents[2], checkout
        runs = [process([sys.executable, "-c", ON_A_LIST, root]) for root in roots]
        here, there = best(*runs, rounds=2)
        print(f"A default run on a list monad takes {here:.1f} s of CPU time:")
        report("as long as in the other checkout", here / there)


if __name__ == "__main__":
    main(sys.argv[1:])
