"""How long ``compare`` takes on a correct submission, as a multiple of GHCi's time to load it.

Run it with ``python -m tests.benchmarks.compare``. It measures by the clock, start-up included.
"""

from tests.benchmarks.timing import COMMAND, best, process, report
from tests.compare.support import SOLUTIONS
from tests.support import TWIN

if __name__ == "__main__":
    for path in [TWIN, SOLUTIONS / "Plain.hs"]:
        commands = ["ghc", "--interactive", "-ignore-dot-ghci"], [COMMAND, "compare"]
        load, compare = best(
            *(process([*each, path], figure="wall") for each in commands), rounds=3
        )
        report(f"{path.name}: {compare:.1f} s, where GHCi loads it in {load:.2f} s", compare / load)
