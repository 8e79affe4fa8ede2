"""Is any unlawful mutant of the option, the result or the state called proved?

python -m tests.benchmarks.proofs

It also times the proofs of the port's own laws.
"""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from hypothesis import settings

from fp_puzzles.laws import NoProof
from tests.benchmarks.mutants import instances
from tests.benchmarks.mutants.instances import SHAPES
from tests.benchmarks.mutants.loading import LAWFUL, crashes, laws_about, load, mutants_of
from tests.laws.test_proofs import PORT_LAWS


def verdict(mutant):
    module = load(mutant)
    kind = "crash" if crashes(mutant, module) else "lawful" if str(mutant) in LAWFUL else "unlawful"
    try:
        for law in laws_about(mutant.cls, module):
            law.prove(settings(max_examples=1))
    except (NoProof, TypeError):
        return kind, "not proved"
    return kind, "proved"


def main():
    start = time.process_time()
    for law in PORT_LAWS:
        law.prove()
    print(f"The proofs of {len(PORT_LAWS)} laws take {time.process_time() - start:.1f} s.")
    for name in SHAPES:  # With no mutation, each is proved.
        for law in laws_about(name, instances):
            law.prove()
    with ProcessPoolExecutor() as pool:
        counts = Counter(pool.map(verdict, mutants_of(list(SHAPES))))
    for (kind, outcome), count in sorted(counts.items()):
        print(f"{count:4} {kind:9}{outcome}")
    return counts["unlawful", "proved"] + counts["crash", "proved"] > 0


if __name__ == "__main__":
    sys.exit(main())
