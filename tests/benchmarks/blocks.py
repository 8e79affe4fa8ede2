"""Blocks beside the same programs written with ``bind``; and how deep ones scale."""

from functools import partial

from fp_puzzles import Logic, State
from tests.benchmarks import logic
from tests.benchmarks.logic import LINES, SIDE, afresh, attacked, choose, upward
from tests.benchmarks.timing import best, cpu, report
from tests.effects.test_blocks import RESULTS, loop, nest, tick, values

TICKETS = 100_000


@State.block
def tickets():
    total = 0
    for _ in range(TICKETS):
        total += yield from tick.step()
    return total


def bound_tickets(left=TICKETS, total=0):
    if not left:
        return State.from_value(total)
    return tick.bind(lambda n: bound_tickets(left - 1, total + n))


@Logic.block
def triples_by_if():
    a = yield from choose(upward(1)).step()
    b = yield from choose(upward(a)).step()
    c = yield from choose(upward(b)).step()
    if a * a + b * b != c * c:
        yield from Logic.empty().step()
    return [a, b, c]


@Logic.block
def triples_by_filter():
    a = yield from choose(upward(1)).step()
    b = yield from choose(upward(a)).step()
    c = yield from choose(upward(b)).filter(lambda c: a * a + b * b == c * c).step()
    return [a, b, c]


@Logic.block
def queens():
    rows = []
    for _ in range(SIDE):
        y = yield from choose(LINES).step()
        if attacked(rows, y):
            yield from Logic.empty().step()
        rows = [y, *rows]
    return rows


PAIRS = {
    "100,000 steps in State": (lambda: tickets().run(0), lambda: bound_tickets().run(0)),
    "triples, with a filter": (lambda: list(triples_by_filter()), lambda: list(logic.triples())),
    "triples, with an if": (lambda: list(triples_by_if()), lambda: list(logic.triples())),
    "queens, as one loop with an if": (lambda: list(queens()), lambda: list(logic.queens([]))),
}


def main():
    print("times as long as with bind")
    for name, (block, bound) in PAIRS.items():
        assert block() == bound()
        with_block, with_bind = best(cpu(block), cpu(bound), rounds=3)
        report(name, with_block / with_bind)
    print("times as long, for 100,000 steps as for 10,000")
    for monad in RESULTS:
        for shape in loop, nest:

            def run(n, monad=monad, shape=shape):
                return values(monad, shape(monad, n))

            sides = partial(afresh, run, 10_000), partial(afresh, run, 100_000)
            small, large = best(*sides, rounds=3)
            report(f"{shape.__name__} in {monad.__name__}, {large:.1f} s", large / small)


if __name__ == "__main__":
    main()
