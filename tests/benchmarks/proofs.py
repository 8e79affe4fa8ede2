"""Is any unlawful mutant of the option, the result or the state called proved?

python -m tests.benchmarks.proofs

It also times the terms of the port's own laws, without the checks that go with them.
"""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from fp_puzzles.laws import LawViolation, NoProof
from fp_puzzles.laws.proof.free import FOR_EVERY_APPLICATIVE
from fp_puzzles.laws.proof.verdict import compare_terms
from fp_puzzles.laws.run.results import Finding
from tests.benchmarks.mutants.instances import SHAPES
from tests.benchmarks.mutants.loading import LAWFUL, crashes, laws_about, load, mutants_of
from tests.laws.test_proofs import PORT_LAWS


def has_one_term(law):
    equation = FOR_EVERY_APPLICATIVE.get(law._equation, law._equation)
    return not isinstance(compare_terms(law._subject, equation), Finding)


def verdict(mutant):
    module = load(mutant)
    kind = "crash" if crashes(mutant, module) else "lawful" if str(mutant) in LAWFUL else "unlawful"
    laws = laws_about(mutant.cls, module)
    if not all(map(has_one_term, laws)):
        return kind, "stopped by the terms"
    try:
        for law in laws:
            law.prove()
    except (LawViolation, NoProof, TypeError):
        return kind, "stopped by the check"
    return kind, "proved"


def main():
    start = time.process_time()
    assert all(map(has_one_term, PORT_LAWS))
    print(f"The terms of {len(PORT_LAWS)} laws take {time.process_time() - start:.2f} s.")
    with ProcessPoolExecutor() as pool:
        counts = Counter(pool.map(verdict, mutants_of(list(SHAPES))))
    for (kind, outcome), count in sorted(counts.items()):
        print(f"{count:4} {kind:9}{outcome}")
    return counts["unlawful", "proved"] + counts["crash", "proved"] > 0


if __name__ == "__main__":
    sys.exit(main())
