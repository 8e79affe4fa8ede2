"""How many mutants of six lawful instances the kit kills, and how many returns' checker does.

python -m tests.benchmarks.mutants [CLASS]...

A mutant that raises on the first few well-typed calls is left out, as any test would find it. Those
in ``lawful.txt`` were read, and keep every law. Any other that survives is printed.
returns' checker takes seconds a mutant, so it gets one in six, unless classes are named.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from returns.contrib.hypothesis.laws import check_all_laws
from returns.primitives.hkt import KindN

from fp_puzzles.laws import LawViolation
from fp_puzzles.laws.law import EXAMPLES
from tests.benchmarks.mutants.loading import LAWFUL, crashes, laws_about, load, mutants_of

# Which of returns' interfaces have laws that can come to call each method.
THEIR_LAWS = {
    "map": ["mappable", "applicative", "failable"],
    "from_value": ["container", "applicative", "failable"],
    "apply": ["applicative", "failable"],
    "bind": ["container", "failable"],
    "alt": ["altable", "failable"],
    **dict.fromkeys(["lash", "from_failure"], ("failable",)),
}


class AnyKind(KindN[*map(TypeVar, "FABC")]):
    """A type to register a container under, for returns' laws that ask for a ``KindN``."""


def breaks(law, examples):
    try:
        law.check(settings(max_examples=examples, phases=[Phase.generate]))
    except LawViolation:
        return True
    except TypeError:  # It could not tell, which is no kill.
        pass
    return False


def we_kill(mutant, module):
    """At default settings. A short run first finds the laws that are likeliest to fail."""
    laws = sorted(laws_about(mutant.cls, module), key=lambda law: not mentions(law, mutant.method))
    if any(breaks(law, 15) and breaks(law, EXAMPLES) for law in laws):
        return True
    return str(mutant) not in LAWFUL and any(breaks(law, EXAMPLES) for law in laws)


def mentions(law, method):
    return {"from_value": "pure"}.get(method, method) in law._equation.sides.__code__.co_names


def they_kill(mutant, module):
    """At Hypothesis's default of 100 examples. It adds its tests to the module that calls it."""
    containers = module.CONTAINERS[mutant.cls](st.integers())
    check_all_laws(
        getattr(module, mutant.cls),
        container_strategy=containers,
        type_strategies={AnyKind: lambda _: containers},
        settings_kwargs={
            "phases": [Phase.generate],
            "derandomize": True,
            "deadline": None,
            "suppress_health_check": list(HealthCheck),
        },
    )
    tests = [globals().pop(name) for name in list(globals()) if name.startswith("test_")]
    assert len(tests) >= 9
    tests = [test for name in THEIR_LAWS[mutant.method] for test in tests if name in test.__name__]
    try:
        for test in tests:
            test()
    except Exception:
        return True
    return False


def verdict(mutant, sampled):
    module = load(mutant)
    if crashes(mutant, module):
        return None
    compared = sampled and mutant.method in THEIR_LAWS and str(mutant) not in LAWFUL
    return we_kill(mutant, module), they_kill(mutant, module) if compared else None


def main(names):
    every = mutants_of(names)
    sampled = [bool(names) or n % 6 == 0 for n in range(len(every))]
    rows, faults = {}, 0
    with ProcessPoolExecutor() as pool:
        for mutant, kills in zip(every, pool.map(verdict, every, sampled), strict=True):
            row = rows.setdefault(mutant.cls, Counter())
            row["made"] += 1
            if kills is None:
                row["crash"] += 1
                continue
            ours, theirs = kills
            lawful = str(mutant) in LAWFUL
            if ours == lawful:
                faults += ours
                print("accused, but lawful:" if ours else "survived:", mutant, flush=True)
            row.update({"lawful": 1} if lawful else {"unlawful": 1, "killed": int(ours)})
            if theirs is not None:
                row.update({"shared": 1, "by us": int(ours), "by returns": int(theirs)})
    total = rows["All"] = sum(rows.values(), Counter())
    columns = ["made", "crash", "lawful", "unlawful", "killed", "shared", "by us", "by returns"]
    print(" " * 6, *(f"{column:>10}" for column in columns))
    for name, row in rows.items():
        print(f"{name:6}", *(f"{row[column]:10}" for column in columns))
    print(f"The kit kills {total['killed'] / total['unlawful']:.1%} of the unlawful mutants.")
    ours, theirs = (total[column] / total["shared"] for column in ("by us", "by returns"))
    print(f"Of those shared with check_all_laws: the kit {ours:.1%}, returns {theirs:.1%}.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
